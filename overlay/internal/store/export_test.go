package store

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// expectExportImports checks that an export of a stored text imports into
// empty storage and back into its own, with every record.
func expectExportImports(t *testing.T, stored string) {
	t.Helper()
	from, _ := holding(ScoresKey, stored)
	file, err := from.Export()
	if _, state := from.parse(stored, repairScores); err != nil && state == later {
		return
	}
	if err != nil || len(file) > LargestFile {
		t.Fatalf("%.200s gave %d bytes and the error %v", stored, len(file), err)
	}
	to, storage := holding("", "")
	for _, s := range []*Store{to, from} {
		if _, err := s.Import(file); err != nil {
			t.Fatalf("%.200s was exported as %.200s, and refused: %v", stored, file, err)
		}
	}
	expectBestOf(t, storage.values[ScoresKey], stored)
}

// oddJSON returns a value that is often nearly a part of a records document.
func oddJSON(r *rand.Rand, depth int) string {
	pick := func(words string) string {
		choices := strings.Fields(words)
		return choices[r.IntN(len(choices))]
	}
	if depth == 0 || r.IntN(5) == 0 {
		return pick(`0 -0 1 1 2 -1 0.5 59 60 7200 9007199254740992 1e300 null true "" "7" "\ud800🥊" "\"[" [] [[1,{}]] {}`)
	}
	members := make([]string, r.IntN(5))
	for i := range members {
		name := pick(`g g h assisted assisted bestScore bestScore longestCombo furthestRound bestAccuracy fastestReactionMs games version __proto__ käfig`)
		members[i] = `"` + name + `":` + oddJSON(r, depth-1)
	}
	return "{" + strings.Join(members, ",") + "}"
}

func TestWhateverExportWritesImportAccepts(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		version := "1"
		if r.IntN(4) == 0 {
			version = oddJSON(r, 0)
		}
		stored := `{"version":` + version + `,"x":` + oddJSON(r, 2) + `,"games":` + oddJSON(r, 3) + "}"
		expectExportImports(t, stored)
		expectExportImports(t, stored[:r.IntN(len(stored))])
	}
}

func TestAHugeOrDeepExportImports(t *testing.T) {
	nested := func(depth, items int) string {
		return strings.Repeat("[", depth) + strings.Repeat("0,", items) + "0" + strings.Repeat("]", depth)
	}
	for _, unknown := range []string{
		`"` + strings.Repeat("★", 400_000) + `"`,
		nested(deepestNesting-1, 130_000), // too large, were it indented
		nested(deepestNesting, 0),
	} {
		expectExportImports(t, `{"version":1,"games":{"g":{"bestScore":5}},"x":`+unknown+"}")
	}
}

func FuzzExport(f *testing.F) {
	addScoreSeeds(f)
	f.Fuzz(expectExportImports)
}
