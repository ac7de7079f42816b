package art

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

func TestRowsBreakBetweenWords(t *testing.T) {
	for _, test := range []struct{ line, row, rest string }{
		{"ten in all", "ten in all", ""},
		{"ten in all and more", "ten in all", "and more"},
		{"não é você que manda", "não é você", "que manda"},
		{"unpronounceable and more", "unpronounceable", "and more"},
	} {
		if row, rest := breakAt(test.line, 10); row != test.row || rest != test.rest {
			t.Errorf("%q breaks into %q and %q", test.line, row, rest)
		}
	}
}

func TestAnAccentTakesNoRoom(t *testing.T) {
	s := newStage(engine.Assists{})
	layout := func(word, sentence string) (boxes [][6]float64) {
		for _, call := range s.record(func(c *engine.Canvas) {
			drawSubtitle(c, sentence)
			DrawLaneKey(c, word, geom.V(100, 100))
		}) {
			boxes = append(boxes, call.Args)
		}
		return boxes
	}
	plain := layout("Espaco", "Voce nao tem folego, e o Missil ja esta vindo.")
	accented := layout("Espaço", "Você não tem fôlego, e o Míssil já está vindo.")
	if !slices.Equal(plain, accented) {
		t.Errorf("with accents the layout is\n%v, and without them\n%v", accented, plain)
	}
}
