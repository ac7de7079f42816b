package functable

import (
	"encoding/binary"
	"errors"
	"maps"
	"math"
	"slices"
)

// dataFields has the releases of Go whose runtimes the rewriting has been checked
// against, each with the offset of gofunc in runtime.moduledata. A patch release
// may change the runtime, so each is listed.
var dataFields = map[string]int{"go1.26.8": 40 * 8, "go1.26.12": 40 * 8, "go1.27.5": 43 * 8}

// bucketsField is the offset of findfunctab in runtime.moduledata.
const bucketsField = 19 * 8

// A function's pieces of data, by their places in its record. The first three
// map the pointers in its frame, and the runtime also needs its deferred calls.
// The rest are only for stack traces.
const (
	pointerMaps   = 3
	deferredCalls = 4
	noData        = math.MaxUint32
)

// CheckedReleases returns the versions of Go that [Table.Write] may be given.
func CheckedReleases() []string { return slices.Sorted(maps.Keys(dataFields)) }

// Write replaces the table in memory with one that holds only Funcs and what
// the runtime cannot do without. Each part keeps its address, and what it no
// longer needs is zeroed.
func (t *Table) Write(goVersion string) error {
	dataStart := t.moduleField(dataFields[goVersion]) - uint64(t.start)
	t.clearUnneeded(t.part(dataStart))
	t.coarsen(t.memory[t.moduleField(bucketsField):])

	names, lists := newPool(), newPool()
	index := make([]indexRow, len(t.Funcs)+1) // one more row marks the end
	var records []byte
	for i := range index {
		index[i] = indexRow{Function: uint32(FirstFunction + i), Record: uint32(binary.Size(index) + len(records))}
		if i < len(t.Funcs) {
			records = t.Funcs[i].appendRecord(records, names, lists)
		}
	}
	return errors.Join(
		t.replace(t.header.Names, t.header.Units, names.bytes),
		t.replace(t.header.Values, t.header.Index, lists.bytes),
		t.replace(t.header.Index, dataStart, append(encode(nil, index), records...)),
	)
}

func (f *Func) appendRecord(to []byte, names, lists *pool) []byte {
	addList := func(v Values) uint32 {
		if !slices.ContainsFunc(v, func(value int) bool { return value != NoValue }) {
			return 0
		}
		return lists.add(v.encode())
	}
	r := f.record
	r.Name = names.add(append([]byte(f.Name), 0))
	r.StartLine, r.DeferReturn = uint32(f.StartLine), uint32(f.DeferReturn)
	r.FrameSizes, r.Files, r.Lines = addList(f.FrameSizes), addList(f.Files), addList(f.Lines)
	if r.Files == 0 {
		r.Unit = 0
	}
	moreLists, data := []uint32{stackMapValues: addList(f.StackMaps)}, f.neededData()
	r.ValueCount, r.DataCount = uint32(len(moreLists)), uint8(len(data))
	return encode(encode(to, r), append(moreLists, data...))
}

func (f *Func) neededData() []uint32 {
	needed := slices.Repeat([]uint32{noData}, pointerMaps)
	copy(needed, f.data)
	if len(f.data) > deferredCalls && f.data[deferredCalls] != noData {
		needed = append(needed, noData, f.data[deferredCalls])
	}
	return needed
}

// clearUnneeded takes each piece of data to reach the next, since their sizes
// are not recorded.
func (t *Table) clearUnneeded(data []byte) {
	needed := map[uint32]bool{}
	for _, f := range t.Funcs {
		for _, offset := range f.data {
			needed[offset] = needed[offset] || slices.Contains(f.neededData(), offset)
		}
	}
	delete(needed, noData)
	offsets := slices.Sorted(maps.Keys(needed))
	for i, end := range offsets[1:] {
		if !needed[offsets[i]] {
			clear(data[offsets[i]:end])
		}
	}
}

// coarsen rounds down the buckets that say where in the index to look for a
// program counter, so that they repeat. The runtime searches on from there.
func (t *Table) coarsen(buckets []byte) {
	const bucketSize, bucketsToFunction, step = 20, 16, 16
	for i := range (len(t.Funcs) - 1) * bucketsToFunction {
		bucket := buckets[i*bucketSize:]
		order.PutUint32(bucket, order.Uint32(bucket)/step*step)
	}
}

func (t *Table) replace(start, end uint64, with []byte) error {
	part := t.part(start)[:end-start]
	if len(with) > len(part) {
		return errors.New("part of the runtime's table has outgrown its place")
	}
	clear(part[copy(part, with):])
	return nil
}

// pool lays pieces end to end, each only once.
type pool struct {
	bytes   []byte
	offsets map[string]uint32
}

// newPool puts nothing at offset 0, which means none to the runtime.
func newPool() *pool { return &pool{bytes: []byte{0}, offsets: map[string]uint32{}} }

func (p *pool) add(piece []byte) (offset uint32) {
	offset, known := p.offsets[string(piece)]
	if !known {
		offset = uint32(len(p.bytes))
		p.offsets[string(piece)], p.bytes = offset, append(p.bytes, piece...)
	}
	return offset
}

func encode(to []byte, value any) []byte {
	to, _ = binary.Append(to, order, value) // only a type of no fixed size is an error
	return to
}
