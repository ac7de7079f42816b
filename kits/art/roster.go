package art

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

// Roster returns the twelve contenders, from the greenest to the champion.
func Roster() []Person {
	return []Person{Comet, Volt, Ember, Duke, Anvil, Viper, Mirage, Brick, Jester, Frost, Tank, Queen}
}

// No emblem here is an arrow, a ring or a shield, which are cues.

// Volt is a showman with a golden quiff.
var Volt = NewPerson(Profile{
	Name: "Vince Volt", id: "0",
	Look: Look{
		Skin: 0xf5b88c, Hair: 0xffc93a, Trunks: 0xf02d7d, Trim: 0xfff0b8, Gloves: 0xf5283c,
		Manner: Cocky, Hairstyle: Quiff, Brow: 1.5,
	},
	Line:  "Try not to blink. You'll miss me.",
	Habit: ai.Habit{After: ai.BeingBlocked, Every: 2, Showboats: 1400},
	Hint:  "Block Vince twice and he laughs it off with a dance. Hit him while he does.",
	Signature: Signature{
		Name: "Live Wire", Weakness: combat.WeakToBlock,
		Blows: []ai.Blow{{Punch: combat.Cross}, {Punch: combat.Hook}},
		Hint:  "Live Wire goes high, then low. Block the low one, and Vince is dazed.",
		Sound: Tune{Wave: engine.Sawtooth, Hz: 660, Beat: 55, Notes: []int{0, 12, 0, 12, 0, 12}},
	},
	WhenHurt: ai.Swarm,
	Voice:    Voice{Wave: engine.Sawtooth, Hz: 330, Bend: 1.3},
	Tune:     Tune{Wave: engine.Sawtooth, Hz: 330, Beat: 110, Notes: []int{0, 0, 7, 0, 10, 12, Rest, 12}},
	Quirk: &Quirk{ // twirls his free glove; points to the sky and the floor
		tell:   gesture{hand: geom.V(4, 14), sway: geom.V(15, 15), round: true, tempo: 24, face: Smirking},
		emblem: "M0-22Q3-3 22 0Q3 3 0 22Q-3 3-22 0Q-3-3 0-22Z",
		flourish: [2]Pose{
			posing(Joyful, 0, -0.16, -0.3, geom.V(84, -104), geom.V(-30, 76)),
			posing(Joyful, 10, 0.04, 0.1, geom.V(36, 84), geom.V(-44, 70)),
		},
		tempo: 8, hop: 12,
	},
})

// Mirage is a lean out-boxer with a ponytail.
var Mirage = NewPerson(Profile{
	Name: "Mina Mirage", id: "1",
	Look: Look{
		Skin: 0xd08e5c, Hair: 0x4b2a86, Trunks: 0x9b5cff, Trim: 0x7dffe0, Gloves: 0x19d3a8, Top: 0xf3ecff,
		Build: Feminine, Taller: 0.01, Wider: -0.2,
		Manner: Relaxed, Hairstyle: Ponytail,
	},
	Line:  "Hit me? You'll have to find me.",
	Habit: ai.Habit{After: ai.Throwing, Every: 3, Showboats: 1600},
	Hint:  "Count Mina's punches: she takes a bow after every third.",
	Signature: Signature{
		Name: "Vanishing Act", Weakness: combat.WeakToSlip,
		Blows: []ai.Blow{{Punch: combat.Hook, Feint: true}, {Punch: combat.Cross, Hold: 200, Power: 130}},
		Hint:  "Vanishing Act is a low bluff, then a cross. Slip the cross on the double tick, and Mina is dazed.",
		Sound: Tune{Wave: engine.Sine, Hz: 880, Beat: 60, Notes: []int{12, 8, 4, 0, -4}},
	},
	WhenHurt: ai.Hide,
	Voice:    Voice{Wave: engine.Sine, Hz: 620, Bend: 0.8},
	Tune:     Tune{Wave: engine.Sine, Hz: 587, Beat: 120, Notes: []int{0, 1, 4, 7, 8, 7, 4, 1}},
	Quirk: &Quirk{ // wafts a glove; takes a bow
		tell:   gesture{hand: geom.V(0, 16), sway: geom.V(22, 4), round: true, nod: 0.08, tempo: 13, face: Calm},
		emblem: "M8-19A20 20 0 1 0 19 8A15 15 0 1 1 8-19Z",
		flourish: [2]Pose{
			posing(Calm, 0, -0.1, -0.15, geom.V(60, 70), geom.V(-104, -40)),
			posing(Calm, 14, 0.36, 0.5, geom.V(4, 66), geom.V(-110, -30)),
		},
		tempo: 4.5, hop: 30,
	},
})

// Brick is a huge, bald slugger.
var Brick = NewPerson(Profile{
	Name: "Bruno Brick", id: "2",
	Look: Look{
		Skin: 0xa3633c, Hair: 0x2a1a22, Trunks: 0xff7a1a, Trim: 0xffe9c9, Gloves: 0xd92121,
		Build: Heavy, Taller: 0.07, Wider: 0.26,
		Manner: Stalking, Hairstyle: Bald, Beard: FullBeard, Brow: 4,
	},
	Line:  "I only need one.",
	Habit: ai.Habit{After: ai.Throwing, Of: combat.Uppercut, Showboats: 1500},
	Hint:  "Bruno flexes after every uppercut. That is your time for a heavy punch.",
	Signature: Signature{
		Name: "Wrecking Ball", Weakness: combat.WeakToStepBack,
		Blows: []ai.Blow{{Punch: combat.Uppercut, Hold: 300, Power: 130, Digs: true}},
		Hint: "Wrecking Ball smashes any guard, but is short. " +
			"Step back twice with {left} on the buzz, and Bruno is dazed.",
		Sound: Tune{Wave: engine.Square, Hz: 98, Beat: 120, Notes: []int{0, -2, -5}},
	},
	WhenHurt: ai.Repeat,
	Voice:    Voice{Wave: engine.Square, Hz: 262, Bend: 0.7},
	Tune:     Tune{Wave: engine.Square, Hz: 110, Beat: 220, Notes: []int{0, 0, 3, -2, 0}},
	Quirk: &Quirk{ // thumps his chest; flexes
		tell:   gesture{hand: geom.V(-22, 22), sway: geom.V(20, 0), tempo: 22, face: Fierce},
		emblem: "M-11-15H11V-2H-11ZM-23 2H-2V15H-23ZM2 2H23V15H2Z",
		flourish: [2]Pose{
			posing(Smirking, 4, -0.08, -0.2, geom.V(92, -36), geom.V(-92, -36)),
			posing(Smirking, 14, 0, 0.1, geom.V(70, -56), geom.V(-70, -56)),
		},
		tempo: 7, hop: 4,
	},
})

// Duke is an old-school gentleman with a moustache.
var Duke = NewPerson(Profile{
	Name: "Duke Dapper", id: "3",
	Look: Look{
		Skin: 0xf7c6a5, Hair: 0x5a3020, Trunks: 0x1f8a56, Trim: 0xf6e7c1, Gloves: 0xb3562a,
		Taller: 0.03, Wider: -0.1,
		Manner: Relaxed, Hairstyle: Parted, Beard: Handlebar, Brow: 1,
	},
	Line:  "Shall we? Do mind the moustache.",
	Habit: ai.Habit{After: ai.BeingBlocked, Of: combat.Jab, Throws: combat.Hook},
	Hint:  "Block Duke's jab and a hook always follows, so be ready with {guard-low}.",
	Signature: Signature{
		Name: "Three Cheers", Weakness: combat.WeakToBlock,
		Blows: []ai.Blow{{Punch: combat.Jab}, {Punch: combat.Jab}, {Punch: combat.Hook, Power: 120}},
		Hint:  "Three Cheers is high, high, low. Block the third, and Duke is dazed.",
		Sound: Tune{Wave: engine.Triangle, Hz: 523, Beat: 80, Notes: []int{0, 0, 7}},
	},
	WhenHurt: ai.Hide,
	Voice:    Voice{Wave: engine.Triangle, Hz: 349, Syllables: 2},
	Tune:     Tune{Wave: engine.Triangle, Hz: 392, Beat: 130, Notes: []int{0, Rest, 0, 5, Rest, 9, 7, 12}},
	Quirk: &Quirk{ // rolls his fist like a prize fighter of old; doffs a hat that he has not got
		tell:   gesture{hand: geom.V(10, 24), sway: geom.V(9, 20), round: true, tempo: -15, face: Calm},
		emblem: "M-12-18H12V9H21V16H-21V9H-12Z",
		flourish: [2]Pose{
			posing(Calm, 0, -0.08, -0.15, geom.V(52, -84), geom.V(-44, 70)),
			posing(Calm, 4, 0.18, 0.3, geom.V(104, -20), geom.V(-44, 70)),
		},
		tempo: 4.5,
	},
})

// Ember is a small, flame-haired swarmer.
var Ember = NewPerson(Profile{
	Name: "Effie Ember", id: "4",
	Look: Look{
		Skin: 0xfbcaa8, Hair: 0xf2501e, Trunks: 0x34304a, Trim: 0xffb02e, Gloves: 0xff6a1f, Top: 0xd6263b,
		Build: Feminine, Taller: -0.05, Wider: -0.1,
		Manner: Stalking, Hairstyle: Flames, Brow: 0.5,
	},
	Line:  "Hope you like it hot!",
	Habit: ai.Habit{After: ai.Throwing, Of: combat.Hook, Throws: combat.Hook},
	Hint:  "Effie's hooks come in pairs. Stay on {guard-low}, and answer the second.",
	Signature: Signature{
		Name: "Wildfire", Weakness: combat.WeakToBlock,
		Blows: []ai.Blow{
			{Punch: combat.Hook, Power: 80},
			{Punch: combat.Jab},
			{Punch: combat.Hook, Power: 80},
			{Punch: combat.Cross},
		},
		Hint:  "Wildfire is four punches: low, high, low, high. Block the last, and Effie is dazed.",
		Sound: Tune{Wave: engine.Sawtooth, Hz: 440, Beat: 45, Notes: []int{0, 3, 6, 9, 12, 15, 18}},
	},
	WhenHurt: ai.Swing,
	Voice:    Voice{Wave: engine.Sawtooth, Hz: 560, Bend: 1.25, Syllables: 2},
	Tune:     Tune{Wave: engine.Sawtooth, Hz: 440, Beat: 80, Notes: []int{0, 3, 5, 6, 7, 6, 7, 10, 12, 15}},
	Quirk: &Quirk{ // drums her foot; punches the air
		tell:   gesture{hand: geom.V(-8, 6), sway: geom.V(6, 0), stamp: 20, tempo: 36, face: Fierce},
		emblem: "M2-23Q4-10 13-3Q22 18 0 20Q-21 18-13-5Q-10 1-6 1Q-9-13 2-23Z",
		flourish: [2]Pose{
			posing(Joyful, 2, -0.06, -0.2, geom.V(64, -104), geom.V(-70, -20)),
			posing(Joyful, 16, 0, -0.1, geom.V(70, -16), geom.V(-62, -104)),
		},
		tempo: 14, hop: 40,
	},
})

// Anvil is a red-bearded giant.
var Anvil = NewPerson(Profile{
	Name: "Olaf Anvil", id: "5",
	Look: Look{
		Skin: 0xf2b096, Hair: 0xc9531f, Trunks: 0x566b8f, Trim: 0xdfe8f2, Gloves: 0x8e9db8,
		Taller: 0.06, Wider: 0.26, Hairstyle: Mane, Beard: LongBeard, Brow: 3.5,
	},
	Line:  "Hold still. This is forge work.",
	Habit: ai.Habit{After: ai.Missing, Throws: combat.Uppercut},
	Hint:  "Make Olaf miss and he loses his temper: his next punch is the slow uppercut.",
	Signature: Signature{
		Name: "Hammer Fall", Weakness: combat.WeakToPunch,
		Blows: []ai.Blow{{Punch: combat.Surge, Hold: 500, Power: 80}},
		Hint: "No guard stops Hammer Fall, but Olaf lifts it with his chin out. " +
			"Hit him on the siren, and he is dazed.",
		Sound: Tune{Wave: engine.Square, Hz: 196, Beat: 130, Notes: []int{24, 24, 0}},
	},
	WhenHurt: ai.Swarm,
	Voice:    Voice{Wave: engine.Sawtooth, Hz: 247, Bend: 1.2},
	Tune:     Tune{Wave: engine.Square, Hz: 147, Beat: 190, Notes: []int{0, 19, 0, 19, 5, 24}},
	Quirk: &Quirk{ // hammers with his free hand; hammers with both
		tell:   gesture{hand: geom.V(8, 16), sway: geom.V(2, 24), nod: 0.08, tempo: 17, face: Fierce},
		emblem: "M-24-12H20V-2Q6 0 8 8L16 16H-12L-4 8Q-4-2-24-12Z",
		flourish: [2]Pose{
			posing(Fierce, 0, -0.16, -0.2, geom.V(64, -104), geom.V(36, -112)),
			posing(Fierce, 22, 0.26, 0.2, geom.V(90, 60), geom.V(60, 70)),
		},
		tempo: 6, hop: 6,
	},
})

// Comet is a quick youngster with a flat top.
var Comet = NewPerson(Profile{
	Name: "Kit Comet", id: "6",
	Look: Look{
		Skin: 0x8f5636, Hair: 0x2b1c2c, Trunks: 0xf7f4ff, Trim: 0xff3b4e, Gloves: 0xff3b4e,
		Taller: -0.04, Wider: -0.14, Hairstyle: FlatTop, Extra: Earring, Brow: 1,
	},
	Line:  "My mum's watching, so no hard feelings.",
	Habit: ai.Habit{After: ai.BeingHit, Covers: combat.High},
	Hint:  "Kit hides his face whenever he is hit. Go under with {hook}, and his hands drop.",
	Signature: Signature{
		Name: "Shooting Star", Weakness: combat.WeakToBlock,
		Blows: []ai.Blow{{Punch: combat.Jab}, {Punch: combat.Cross}},
		Hint:  "Shooting Star is two high punches. Stay on {guard-high} for both, and Kit is dazed.",
		Sound: Tune{Wave: engine.Square, Hz: 784, Beat: 60, Notes: []int{12, 9, 7, 4, 0}},
	},
	WhenHurt: ai.Run,
	Voice:    Voice{Wave: engine.Square, Hz: 494, Bend: 1.4},
	Tune:     Tune{Wave: engine.Square, Hz: 523, Beat: 90, Notes: []int{0, 4, 7, 12, 7, 12, 16, 19}},
	Quirk: &Quirk{ // nods to himself; waves to his mother
		tell:   gesture{hand: geom.V(-16, 4), nod: 0.24, tempo: 26, face: Focused},
		emblem: "M-16 2L22-20 6-2 22-8 0 17A11 11 0 1 1-16 2Z",
		flourish: [2]Pose{
			posing(Joyful, 0, -0.04, -0.15, geom.V(106, -72), geom.V(-24, 92)),
			posing(Joyful, 4, -0.1, -0.25, geom.V(56, -108), geom.V(-24, 92)),
		},
		tempo: 13, hop: 52,
	},
})

// Viper is a punk with a green crest.
var Viper = NewPerson(Profile{
	Name: "Vera Viper", id: "7",
	Look: Look{
		Skin: 0xe9b98f, Hair: 0x5fe83a, Trunks: 0x2f2b45, Trim: 0x9dff4d, Gloves: 0x35b83a, Top: 0x3b3557,
		Build: Feminine, Taller: -0.02, Wider: -0.16,
		Manner: Cocky, Hairstyle: Crest, Extra: Earring, Brow: 1,
	},
	Line:  "Come closer. I don't bite. Much.",
	Habit: ai.Habit{After: ai.BeingBlocked, Covers: combat.Low},
	Hint:  "Block Vera and she coils up behind a low guard. Go over it with {cross}, and her hands drop.",
	Signature: Signature{
		Name: "Venom Strike", Weakness: combat.WeakToSlip,
		Blows: []ai.Blow{{Punch: combat.Jab, Hold: 700, Power: 260, Digs: true}},
		Hint: "Vera holds Venom Strike back, and it eats a guard. " +
			"Wait for the double tick and slip, and she is dazed.",
		Sound: Tune{Wave: engine.Noise, Hz: 2400, Beat: 70, Notes: []int{0, 3, 0, 9}},
	},
	WhenHurt: ai.Repeat,
	Voice:    Voice{Wave: engine.Noise, Hz: 900, Bend: 1.3},
	Tune:     Tune{Wave: engine.Sawtooth, Hz: 294, Beat: 120, Notes: []int{12, 11, 10, 9, 6, Rest, 0, 1}},
	Quirk: &Quirk{ // flicks her glove like a tongue; sways
		tell:   gesture{hand: geom.V(8, 10), sway: geom.V(16, -4), nod: -0.1, tempo: 38, face: Smirking},
		emblem: "M-20-14H20L13 20 6-4H-6L-13 20Z",
		flourish: [2]Pose{
			posing(Smirking, 22, 0.24, -0.1, geom.V(100, -34), geom.V(-60, 60)),
			posing(Smirking, 6, -0.26, 0.2, geom.V(66, -62), geom.V(-84, 44)),
		},
		tempo: 6,
	},
})

// Tank is a heavyweight with a topknot.
var Tank = NewPerson(Profile{
	Name: "Tama Tank", id: "8",
	Look: Look{
		Skin: 0xc9854f, Hair: 0x271a26, Trunks: 0xc21f3a, Trim: 0xffe3b0, Gloves: 0x1fa39a,
		Build: Heavy, Wider: 0.32,
		Manner: Stalking, Hairstyle: Topknot, Beard: Goatee, Brow: 3,
	},
	Line:  "I have no reverse gear.",
	Habit: ai.Habit{After: ai.BeingBlocked, Every: 2, Throws: combat.Uppercut},
	Hint:  "Block Tama twice and he loads the uppercut. Meet it with {guard-low}, then counter.",
	Signature: Signature{
		Name: "Steamroller", Weakness: combat.WeakToStepBack,
		Blows: []ai.Blow{{Punch: combat.Hook, Digs: true, Power: 80}, {Punch: combat.Hook, Digs: true, Hold: 200}},
		Hint: "Steamroller is two hooks that flatten a guard. " +
			"Block one, step back twice with {left} from the other, and Tama is dazed.",
		Sound: Tune{Wave: engine.Triangle, Hz: 110, Beat: 70, Notes: []int{0, 1, 0, 1, 0, 1}},
	},
	WhenHurt: ai.Swarm,
	Voice:    Voice{Wave: engine.Triangle, Hz: 277, Bend: 0.85, Syllables: 2},
	Tune:     Tune{Wave: engine.Triangle, Hz: 131, Beat: 140, Notes: []int{0, 0, 0, Rest, 0, 0, 7, 5}},
	Quirk: &Quirk{ // stamps; beats his chest
		tell:   gesture{hand: geom.V(-12, 26), nod: 0.06, stamp: 40, tempo: 14, face: Fierce},
		emblem: "M-12-13H6V-10H25V-5H6V0H14A8 8 0 0 1 14 16H-14A8 8 0 0 1-14 0H-12Z",
		flourish: [2]Pose{
			posing(Fierce, 22, -0.1, -0.3, geom.V(34, 24), geom.V(-70, 40)),
			posing(Fierce, 26, -0.14, -0.36, geom.V(96, 20), geom.V(0, 26)),
		},
		tempo: 14, hop: 8,
	},
})

// Frost is a tall counter-puncher with a white plait.
var Frost = NewPerson(Profile{
	Name: "Freya Frost", id: "9",
	Look: Look{
		Skin: 0xfad6c3, Hair: 0xe9f4ff, Trunks: 0x3446c9, Trim: 0xc5f1ff, Gloves: 0x8fe0ff, Top: 0x3446c9,
		Build: Feminine, Taller: 0.05, Wider: -0.08,
		Manner: Relaxed, Hairstyle: Plait,
	},
	Line:  "After you. I insist.",
	Habit: ai.Habit{After: ai.Blocking, Throws: combat.Cross},
	Hint:  "Touch Freya's guard and she always answers with a cross. Draw it, and be ready.",
	Signature: Signature{
		Name: "Cold Snap", Weakness: combat.WeakToBlock,
		Blows: []ai.Blow{{Punch: combat.Jab, Feint: true}, {Punch: combat.Hook, Power: 140}},
		Hint: "Cold Snap is a high bluff that catches any punch, then a hook. " +
			"Keep still, block low, and Freya is dazed.",
		Sound: Tune{Wave: engine.Sine, Hz: 1319, Beat: 70, Notes: []int{7, 0, 7, 12}},
	},
	WhenHurt: ai.Swarm,
	Voice:    Voice{Wave: engine.Sine, Hz: 740},
	Tune:     Tune{Wave: engine.Sine, Hz: 988, Beat: 150, Notes: []int{12, 7, 3, 2, 0, Rest, 7}},
	Quirk: &Quirk{ // levels a glove and goes quite still; folds her arms
		tell:   gesture{hand: geom.V(24, 14), face: Calm},
		emblem: "M0-22 4-7 19-11 8 0 19 11 4 7 0 22-4 7-19 11-8 0-19-11-4-7Z",
		flourish: [2]Pose{
			posing(Calm, -2, -0.1, -0.22, geom.V(6, 34), geom.V(44, 46)),
			posing(Calm, 0, -0.06, 0.06, geom.V(6, 36), geom.V(44, 48)),
		},
		tempo: 3,
	},
})

// Jester is a masked trickster.
var Jester = NewPerson(Profile{
	Name: "Jojo Jester", id: "10",
	Look: Look{
		Skin: 0xe2a878, Hair: 0xb13bea, Trunks: 0x7a2bd1, Trim: 0x3df0c2, Gloves: 0xff5fb4,
		Taller: -0.02, Wider: -0.18,
		Manner: Cocky, Hairstyle: Curls, Beard: Goatee, Extra: Mask, Brow: 1,
	},
	Line:  "Pick a hand. Wrong!",
	Habit: ai.Habit{After: ai.Throwing, Every: 3, Throws: combat.Cross, Feints: true, Showboats: 1000},
	Hint:  "Jojo's fourth wind-up is always a bluff, and then he stops to laugh at you.",
	Signature: Signature{
		Name: "Punch Line", Weakness: combat.WeakToPunch,
		Blows: []ai.Blow{{Punch: combat.Cross, Feint: true}, {Punch: combat.Uppercut, Hold: 400, Power: 120}},
		Hint: "Punch Line is a high bluff, then an uppercut with no guard. " +
			"Hit Jojo on the buzz, not the chirp, and he is dazed.",
		Sound: Tune{Wave: engine.Square, Hz: 587, Beat: 75, Notes: []int{0, 6, 0, -6}},
	},
	WhenHurt: ai.Run,
	Voice:    Voice{Wave: engine.Square, Hz: 440, Bend: 0.75, Syllables: 3},
	Tune:     Tune{Wave: engine.Square, Hz: 523, Beat: 110, Notes: []int{7, 7, 4, 9, 7, Rest, 4, -5}},
	Quirk: &Quirk{ // waggles his head, grinning; juggles
		tell:   gesture{hand: geom.V(0, 18), sway: geom.V(-14, 14), nod: 0.3, stamp: 12, tempo: 19, face: Joyful},
		emblem: "M0-21C28 2 14 18 3 8L7 20H-7L-3 8C-14 18-28 2 0-21Z",
		flourish: [2]Pose{
			posing(Joyful, 0, -0.2, -0.5, geom.V(90, -10), geom.V(-76, 66)),
			posing(Joyful, 18, 0.08, 0, geom.V(84, 66), geom.V(-84, 4)),
		},
		tempo: 12, hop: 64,
	},
})

// Queen is the champion, in gold.
var Queen = NewPerson(Profile{
	Name: "Queen Zola", id: "11",
	Look: Look{
		Skin: 0x87502f, Hair: 0x2e1a2a, Trunks: 0xe8a81c, Trim: 0xfff3d1, Gloves: 0xa22be0, Top: 0xe8a81c,
		Build: Feminine, Taller: 0.02, Wider: 0.02,
		Manner: Relaxed, Hairstyle: Afro, Extra: Tiara, Brow: 0.5,
	},
	Line:  "Kneel now, and save us both the time.",
	Habit: ai.Habit{After: ai.Throwing, Of: combat.Cross, Throws: combat.Uppercut, Showboats: 900},
	Hint:  "Zola's cross always brings an uppercut, and then a wave to the crowd.",
	Signature: Signature{
		Name: "Royal Decree", Weakness: combat.WeakToSlip,
		Blows: []ai.Blow{{Punch: combat.Cross}, {Punch: combat.Hook}, {Punch: combat.Surge, Power: 70}},
		Hint:  "Royal Decree is high, low, then a Surge. Slip it on the double tick, and Zola is dazed.",
		Sound: Tune{Wave: engine.Sawtooth, Hz: 349, Beat: 85, Notes: []int{0, 5, 9, 12}},
	},
	WhenHurt: ai.Repeat,
	Voice:    Voice{Wave: engine.Sawtooth, Hz: 415},
	Tune:     Tune{Wave: engine.Sawtooth, Hz: 349, Beat: 120, Notes: []int{0, 0, 0, 7, Rest, 5, 7, 12}},
	Quirk: &Quirk{ // beckons; waves to her subjects
		tell:   gesture{hand: geom.V(10, 20), sway: geom.V(-15, -10), nod: -0.06, tempo: 16, face: Smirking},
		emblem: "M-21-12-10 0 0-18 10 0 21-12 16 15H-16Z",
		flourish: [2]Pose{
			posing(Calm, -2, -0.08, -0.24, geom.V(92, -66), geom.V(-34, 74)),
			posing(Calm, -2, -0.1, -0.28, geom.V(70, -78), geom.V(-34, 74)),
		},
		tempo: 7,
	},
})

// Coach is grey-haired, in a shirt.
var Coach = NewPerson(Profile{
	Name: "Coach Mo",
	Look: Look{
		Skin: 0xdca07a, Hair: 0xd5d6e0, Trunks: 0x39405e, Trim: 0xe9e4da, Gloves: 0xe2452f, Top: 0xb8323f,
		Build: Heavy, Taller: -0.04, Wider: 0.04,
		Manner: Relaxed, Hairstyle: Receding, Beard: Walrus, Brow: 3.5,
	},
})
