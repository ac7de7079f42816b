package functable

import "encoding/binary"

// NoValue is the value at every pc of an empty list.
const NoValue = -1

// Values has a value for each pc of a function. The last holds from there on.
type Values []int

// At returns the value at a pc.
func (v Values) At(pc int) int {
	if len(v) == 0 {
		return NoValue
	}
	return v[min(pc, len(v)-1)]
}

// readValues reads runs, each a change of value and a length, up to a run with
// no change. Offset 0 stands for an empty list.
func readValues(lists []byte, offset uint32) (v Values) {
	if offset == 0 {
		return nil
	}
	value := NoValue
	for runs := lists[offset:]; len(v) == 0 || runs[0] != 0; {
		change, changeSize := binary.Varint(runs)
		length, lengthSize := binary.Uvarint(runs[changeSize:])
		runs = runs[changeSize+lengthSize:]
		value += int(change)
		for range length {
			v = append(v, value)
		}
	}
	return v
}

// encode gives the last run the same length in every list, so that functions
// of different sizes can share one.
func (v Values) encode() (runs []byte) {
	before, start := NoValue, 0
	for pc, value := range v {
		last := pc == len(v)-1
		if !last && v[pc+1] == value {
			continue
		}
		length := pc + 1 - start
		if last {
			length = 1 << PCBits
		}
		runs = binary.AppendVarint(runs, int64(value-before))
		runs = binary.AppendUvarint(runs, uint64(length))
		before, start = value, pc+1
	}
	return append(runs, 0)
}
