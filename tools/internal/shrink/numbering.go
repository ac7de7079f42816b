package shrink

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/tools/internal/functable"
)

// noCall is the origin of a pc that the runtime never looks up.
const noCall = -1

// numbering gives a function new pcs: one for each stretch, in order, and then
// one for each line that checks for nil.
type numbering struct {
	f         *functable.Func
	stretches int
	stretchOf functable.Values // by old pc
	origins   []int            // by new pc, the old one that it stands for
}

func newNumbering(resumeTable []int, f *functable.Func) *numbering {
	stretches := slices.Max(resumeTable) + 1
	origins := slices.Repeat([]int{noCall}, stretches)
	return &numbering{f: f, stretches: stretches, stretchOf: resumeTable, origins: origins}
}

func (n *numbering) stretchAt(oldPC int) int { return n.stretchOf.At(oldPC) }

// noteCall takes the old return address of the call that ends a stretch. The
// runtime looks a call up by the pc before that.
func (n *numbering) noteCall(stretch, returnPC int) { n.origins[stretch] = returnPC - 1 }

// noteNilCheck returns the check's new pc. It is never 0, which has no frame.
func (n *numbering) noteNilCheck(oldPC int) (newPC int) {
	line := n.f.Lines.At(oldPC)
	if line == functable.NoValue {
		return 1
	}
	sameLine := func(origin int) bool { return n.f.Lines.At(origin) == line }
	if i := slices.IndexFunc(n.origins[n.stretches:], sameLine); i >= 0 {
		return n.stretches + i
	}
	n.origins = append(n.origins, oldPC)
	return len(n.origins) - 1
}

// apply puts what the runtime knows about the function in the new terms.
func (n *numbering) apply() {
	f := n.f
	f.DeferReturn = n.stretchAt(f.DeferReturn)
	// The frame is made at the first pc, and then keeps its size.
	f.FrameSizes = functable.Values{f.FrameSizes.At(0), f.FrameSizes.At(len(f.FrameSizes))}
	f.StackMaps = resample(f.StackMaps, n.origins[:n.stretches])
	f.Files, f.Lines = resample(f.Files, n.origins), resample(f.Lines, n.origins)
}

// resample gives a pc that has no origin the value of the next, to save a run.
func resample(old functable.Values, origins []int) (values functable.Values) {
	for pc, origin := range origins {
		for origin != noCall && len(values) <= pc {
			values = append(values, old.At(origin))
		}
	}
	return values
}
