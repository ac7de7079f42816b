package functable

// typesField is the offset of types in runtime.moduledata.
const typesField = 37 * 8

// TypeData returns the address from which the program's type descriptors count
// the offsets of their names.
func (t *Table) TypeData() int { return int(t.moduleField(typesField)) }

// ArgumentsSize returns the bytes that the function's arguments and results take.
func (f *Func) ArgumentsSize() int { return int(f.record.ArgumentsSize) }

// KeptArguments says, for each word of a function's arguments, whether it is a
// pointer that the runtime keeps good during the call at a pc. Any other pointer
// may be left dangling, by a collection or by a move of the stack. It knows
// nothing of a release that is not among [CheckedReleases].
func (t *Table) KeptArguments(f *Func, pc int, goVersion string) (words []bool) {
	field, checked := dataFields[goVersion]
	if !checked || len(f.data) == 0 || f.data[0] == noData {
		return nil
	}
	var maps struct{ Count, Bits uint32 } // runtime.stackmap
	bitmaps := decode(t.memory[t.moduleField(field)+uint64(f.data[0]):], &maps)
	bitmap := bitmaps[max(f.StackMaps.At(pc), 0)*int((maps.Bits+7)/8):]
	for word := range maps.Bits {
		words = append(words, bitmap[word/8]>>(word%8)&1 == 1)
	}
	return words
}
