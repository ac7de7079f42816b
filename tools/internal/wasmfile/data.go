package wasmfile

import "bytes"

// A segment of the data section is: memory 0, i32.const, its address, end, and
// its bytes.
const (
	segmentStart = "\x00\x41"
	addressEnd   = 0x0b
)

// longestGap is the longest run of zeros that [DataFor] writes out.
const longestGap = 64

// InitialMemory is what the data section puts in memory before the program runs.
func InitialMemory(data Cursor) (memory []byte) {
	for count := data.Number(); count > 0 && data.More(); count-- {
		data.Take(len(segmentStart))
		address := data.Number()
		data.Byte() // addressEnd
		segment := data.Sized().Rest()
		memory = append(memory, make([]byte, max(address+len(segment)-len(memory), 0))...)
		copy(memory[address:], segment)
	}
	return memory
}

// DataFor returns the contents of a data section that fills memory.
//
// Go's linker skips even a few zeros by starting a new segment, and makes tens
// of thousands. Zeros compress to almost nothing, but addresses do not.
func DataFor(memory []byte) []byte {
	var segments []byte
	count, gap := 0, make([]byte, longestGap+1)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		segment, after, _ := bytes.Cut(rest, gap)
		segments = AppendSigned(append(segments, segmentStart...), len(memory)-len(rest))
		segments = AppendSized(append(segments, addressEnd), segment)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(AppendNumber(nil, count), segments...)
}
