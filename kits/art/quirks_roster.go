package art

import "github.com/boxingarcade/boxingarcade/engine"

// Emblems. None is an arrow, a ring or a shield, which are cues.
const (
	sparkleEmblem   engine.Shape = "M0-22Q3-3 22 0Q3 3 0 22Q-3 3-22 0Q-3-3 0-22Z"
	crescentEmblem  engine.Shape = "M8-19A20 20 0 1 0 19 8A15 15 0 1 1 8-19Z"
	bricksEmblem    engine.Shape = "M-11-15H11V-2H-11ZM-23 2H-2V15H-23ZM2 2H23V15H2Z"
	topHatEmblem    engine.Shape = "M-12-18H12V9H21V16H-21V9H-12Z"
	flameEmblem     engine.Shape = "M2-23Q4-10 13-3Q22 18 0 20Q-21 18-13-5Q-10 1-6 1Q-9-13 2-23Z"
	anvilEmblem     engine.Shape = "M-24-12H20V-2Q6 0 8 8L16 16H-12L-4 8Q-4-2-24-12Z"
	cometEmblem     engine.Shape = "M-16 2L22-20 6-2 22-8 0 17A11 11 0 1 1-16 2Z"
	fangsEmblem     engine.Shape = "M-20-14H20L13 20 6-4H-6L-13 20Z"
	tankEmblem      engine.Shape = "M-12-13H6V-10H25V-5H6V0H14A8 8 0 0 1 14 16H-14A8 8 0 0 1-14 0H-12Z"
	snowflakeEmblem engine.Shape = "M0-22 4-7 19-11 8 0 19 11 4 7 0 22-4 7-19 11-8 0-19-11-4-7Z"
	spadeEmblem     engine.Shape = "M0-21C28 2 14 18 3 8L7 20H-7L-3 8C-14 18-28 2 0-21Z"
	crownEmblem     engine.Shape = "M-21-12-10 0 0-18 10 0 21-12 16 15H-16Z"
)

var quirks = [...]Quirk{
	Volt: { // twirls his free glove; points to the sky and the floor
		tell: gesture{hand: vec{4, 14}, sway: vec{15, 15}, round: true, tempo: 24, face: smirking}, emblem: sparkleEmblem,
		flourish: [2]pose{posing(joyful, 0, -0.16, -0.3, vec{84, -104}, vec{-30, 76}), posing(joyful, 10, 0.04, 0.1, vec{36, 84}, vec{-44, 70})},
		tempo:    8, hop: 12,
	},
	Mirage: { // wafts a glove; takes a bow
		tell: gesture{hand: vec{0, 16}, sway: vec{22, 4}, round: true, nod: 0.08, tempo: 13, face: calm}, emblem: crescentEmblem,
		flourish: [2]pose{posing(calm, 0, -0.1, -0.15, vec{60, 70}, vec{-104, -40}), posing(calm, 14, 0.36, 0.5, vec{4, 66}, vec{-110, -30})},
		tempo:    4.5, hop: 30,
	},
	Brick: { // thumps his chest; flexes
		tell: gesture{hand: vec{-22, 22}, sway: vec{20, 0}, tempo: 22, face: fierce}, emblem: bricksEmblem,
		flourish: [2]pose{posing(smirking, 4, -0.08, -0.2, vec{92, -36}, vec{-92, -36}), posing(smirking, 14, 0, 0.1, vec{70, -56}, vec{-70, -56})},
		tempo:    7, hop: 4,
	},
	Duke: { // rolls his fist like a prize fighter of old; doffs a hat that he has not got
		tell: gesture{hand: vec{10, 24}, sway: vec{9, 20}, round: true, tempo: -15, face: calm}, emblem: topHatEmblem,
		flourish: [2]pose{posing(calm, 0, -0.08, -0.15, vec{52, -84}, vec{-44, 70}), posing(calm, 4, 0.18, 0.3, vec{104, -20}, vec{-44, 70})},
		tempo:    4.5,
	},
	Ember: { // drums her foot; punches the air
		tell: gesture{hand: vec{-8, 6}, sway: vec{6, 0}, stamp: 20, tempo: 36, face: fierce}, emblem: flameEmblem,
		flourish: [2]pose{posing(joyful, 2, -0.06, -0.2, vec{64, -104}, vec{-70, -20}), posing(joyful, 16, 0, -0.1, vec{70, -16}, vec{-62, -104})},
		tempo:    14, hop: 40,
	},
	Anvil: { // hammers with his free hand; hammers with both
		tell: gesture{hand: vec{8, 16}, sway: vec{2, 24}, nod: 0.08, tempo: 17, face: fierce}, emblem: anvilEmblem,
		flourish: [2]pose{posing(fierce, 0, -0.16, -0.2, vec{64, -104}, vec{36, -112}), posing(fierce, 22, 0.26, 0.2, vec{90, 60}, vec{60, 70})},
		tempo:    6, hop: 6,
	},
	Comet: { // nods to himself; waves to his mother
		tell: gesture{hand: vec{-16, 4}, nod: 0.24, tempo: 26, face: focused}, emblem: cometEmblem,
		flourish: [2]pose{posing(joyful, 0, -0.04, -0.15, vec{106, -72}, vec{-24, 92}), posing(joyful, 4, -0.1, -0.25, vec{56, -108}, vec{-24, 92})},
		tempo:    13, hop: 52,
	},
	Viper: { // flicks her glove like a tongue; sways
		tell: gesture{hand: vec{8, 10}, sway: vec{16, -4}, nod: -0.1, tempo: 38, face: smirking}, emblem: fangsEmblem,
		flourish: [2]pose{posing(smirking, 22, 0.24, -0.1, vec{100, -34}, vec{-60, 60}), posing(smirking, 6, -0.26, 0.2, vec{66, -62}, vec{-84, 44})},
		tempo:    6,
	},
	Tank: { // stamps; beats his chest
		tell: gesture{hand: vec{-12, 26}, nod: 0.06, stamp: 40, tempo: 14, face: fierce}, emblem: tankEmblem,
		flourish: [2]pose{posing(fierce, 22, -0.1, -0.3, vec{34, 24}, vec{-70, 40}), posing(fierce, 26, -0.14, -0.36, vec{96, 20}, vec{0, 26})},
		tempo:    14, hop: 8,
	},
	Frost: { // levels a glove and goes quite still; folds her arms
		tell: gesture{hand: vec{24, 14}, face: calm}, emblem: snowflakeEmblem,
		flourish: [2]pose{posing(calm, -2, -0.1, -0.22, vec{6, 34}, vec{44, 46}), posing(calm, 0, -0.06, 0.06, vec{6, 36}, vec{44, 48})},
		tempo:    3,
	},
	Jester: { // waggles his head, grinning; juggles
		tell: gesture{hand: vec{0, 18}, sway: vec{-14, 14}, nod: 0.3, stamp: 12, tempo: 19, face: joyful}, emblem: spadeEmblem,
		flourish: [2]pose{posing(joyful, 0, -0.2, -0.5, vec{90, -10}, vec{-76, 66}), posing(joyful, 18, 0.08, 0, vec{84, 66}, vec{-84, 4})},
		tempo:    12, hop: 64,
	},
	Queen: { // beckons; waves to her subjects
		tell: gesture{hand: vec{10, 20}, sway: vec{-15, -10}, nod: -0.06, tempo: 16, face: smirking}, emblem: crownEmblem,
		flourish: [2]pose{posing(calm, -2, -0.08, -0.24, vec{92, -66}, vec{-34, 74}), posing(calm, -2, -0.1, -0.28, vec{70, -78}, vec{-34, 74})},
		tempo:    7,
	},
}
