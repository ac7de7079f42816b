package art

import "github.com/boxingarcade/boxingarcade/engine"

// Look is a person's appearance. Take one from [Player] or [Person.Look], and
// change its colours at will.
type Look struct {
	Skin, Hair           engine.Color
	Trunks, Trim, Gloves engine.Color
	Top                  engine.Color // of a shirt or sports top; zero for a bare chest

	manner manner
	build  build
	taller float64 // share above the usual height; negative for below
	wider  float64 // the same, for the thickness of the torso and limbs
	hair   hairstyle
	beard  engine.Shape // in the colour of the hair
	extra  engine.Shape // a headband, paint or jewellery, in the colour of the trim
	brow   float64      // pixels thicker than the finest
}

// Person is someone on the roster.
type Person int

// The roster. Every Person before Coach is a contender.
const (
	Volt   Person = iota // a showman with a golden quiff
	Mirage               // a lean out-boxer with a ponytail
	Brick                // a huge, bald slugger
	Duke                 // an old-school gentleman with a moustache
	Ember                // a small, flame-haired swarmer
	Anvil                // a red-bearded giant
	Comet                // a quick youngster with a flat top
	Viper                // a punk with a green crest
	Tank                 // a heavyweight with a topknot
	Frost                // a tall counter-puncher with a white plait
	Jester               // a masked trickster
	Queen                // the champion, in gold
	Coach                // grey-haired, in a shirt
)

// Look returns the person's appearance.
func (p Person) Look() Look { return roster[p].look }

// Name returns the person's ring name.
func (p Person) Name() string { return roster[p].name }

var roster = [...]struct {
	name string
	look Look
}{
	Volt: {"Vince Volt", Look{
		Skin: 0xf5b88c, Hair: 0xffc93a, Trunks: 0xf02d7d, Trim: 0xfff0b8, Gloves: 0xf5283c,
		manner: cocky, hair: quiff, brow: 1.5,
	}},
	Mirage: {"Mina Mirage", Look{
		Skin: 0xd08e5c, Hair: 0x4b2a86, Trunks: 0x9b5cff, Trim: 0x7dffe0, Gloves: 0x19d3a8, Top: 0xf3ecff,
		build: feminine, taller: 0.01, wider: -0.2,
		manner: relaxed, hair: ponytail,
	}},
	Brick: {"Bruno Brick", Look{
		Skin: 0xa3633c, Hair: 0x2a1a22, Trunks: 0xff7a1a, Trim: 0xffe9c9, Gloves: 0xd92121,
		build: heavy, taller: 0.07, wider: 0.26,
		manner: stalking, hair: bald, beard: fullBeard, brow: 4,
	}},
	Duke: {"Duke Dapper", Look{
		Skin: 0xf7c6a5, Hair: 0x5a3020, Trunks: 0x1f8a56, Trim: 0xf6e7c1, Gloves: 0xb3562a,
		taller: 0.03, wider: -0.1,
		manner: relaxed, hair: parted, beard: handlebar, brow: 1,
	}},
	Ember: {"Effie Ember", Look{
		Skin: 0xfbcaa8, Hair: 0xf2501e, Trunks: 0x34304a, Trim: 0xffb02e, Gloves: 0xff6a1f, Top: 0xd6263b,
		build: feminine, taller: -0.05, wider: -0.1,
		manner: stalking, hair: flames, brow: 0.5,
	}},
	Anvil: {"Olaf Anvil", Look{
		Skin: 0xf2b096, Hair: 0xc9531f, Trunks: 0x566b8f, Trim: 0xdfe8f2, Gloves: 0x8e9db8,
		taller: 0.06, wider: 0.26, hair: mane, beard: longBeard, brow: 3.5,
	}},
	Comet: {"Kit Comet", Look{
		Skin: 0x8f5636, Hair: 0x2b1c2c, Trunks: 0xf7f4ff, Trim: 0xff3b4e, Gloves: 0xff3b4e,
		taller: -0.04, wider: -0.14, hair: flatTop, extra: earring, brow: 1,
	}},
	Viper: {"Vera Viper", Look{
		Skin: 0xe9b98f, Hair: 0x5fe83a, Trunks: 0x2f2b45, Trim: 0x9dff4d, Gloves: 0x35b83a, Top: 0x3b3557,
		build: feminine, taller: -0.02, wider: -0.16,
		manner: cocky, hair: crest, extra: earring, brow: 1,
	}},
	Tank: {"Tama Tank", Look{
		Skin: 0xc9854f, Hair: 0x271a26, Trunks: 0xc21f3a, Trim: 0xffe3b0, Gloves: 0x1fa39a,
		build: heavy, wider: 0.32,
		manner: stalking, hair: topknot, beard: goatee, brow: 3,
	}},
	Frost: {"Freya Frost", Look{
		Skin: 0xfad6c3, Hair: 0xe9f4ff, Trunks: 0x3446c9, Trim: 0xc5f1ff, Gloves: 0x8fe0ff, Top: 0x3446c9,
		build: feminine, taller: 0.05, wider: -0.08,
		manner: relaxed, hair: plait,
	}},
	Jester: {"Jojo Jester", Look{
		Skin: 0xe2a878, Hair: 0xb13bea, Trunks: 0x7a2bd1, Trim: 0x3df0c2, Gloves: 0xff5fb4,
		taller: -0.02, wider: -0.18,
		manner: cocky, hair: curls, beard: goatee, extra: mask, brow: 1,
	}},
	Queen: {"Queen Zola", Look{
		Skin: 0x87502f, Hair: 0x2e1a2a, Trunks: 0xe8a81c, Trim: 0xfff3d1, Gloves: 0xa22be0, Top: 0xe8a81c,
		build: feminine, taller: 0.02, wider: 0.02,
		manner: relaxed, hair: afro, extra: tiara, brow: 0.5,
	}},
	Coach: {"Coach Mo", Look{
		Skin: 0xdca07a, Hair: 0xd5d6e0, Trunks: 0x39405e, Trim: 0xe9e4da, Gloves: 0xe2452f, Top: 0xb8323f,
		build: heavy, taller: -0.04, wider: 0.04,
		manner: relaxed, hair: receding, beard: walrus, brow: 3.5,
	}},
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
