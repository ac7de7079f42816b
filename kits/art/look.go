package art

import "github.com/boxingarcade/boxingarcade/engine"

// Look is a person's appearance. Take one from [Player] or [Person.Look] and
// change it at will, or write one in a [Profile].
type Look struct {
	Skin, Hair           engine.Color
	Trunks, Trim, Gloves engine.Color
	Top                  engine.Color // of a shirt or sports top; zero for a bare chest

	Build     Build
	Taller    float64 // share above the usual height, from -0.05 to 0.07
	Wider     float64 // share above the usual thickness, from -0.2 to 0.32
	Manner    Manner
	Hairstyle Hairstyle
	Beard     engine.Shape // such as [Goatee], in the colour of the hair
	Extra     engine.Shape // such as [Headband], in the colour of the trim
	Brow      float64      // pixels thicker than the finest, up to 4
}

// Dimmed returns the look with its colours sunk in darkness, by an amount
// from 0 to 1.
func (l Look) Dimmed(by float64) Look {
	for _, color := range [...]*engine.Color{&l.Skin, &l.Hair, &l.Trunks, &l.Trim, &l.Gloves, &l.Top} {
		if *color != 0 {
			*color = color.Mix(0x070716, by)
		}
	}
	return l
}
