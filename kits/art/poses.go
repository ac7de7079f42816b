package art

import "github.com/boxingarcade/boxingarcade/combat"

// The key poses. Everything a fighter does is a blend of these.

var (
	frontFoot = foot{at: vec{34, 0}}
	backFoot  = foot{at: vec{-56, 0}, heel: 0.2}
	pivotFoot = foot{at: vec{-60, 0}, heel: 0.75}
)

// Manner is how a person stands with no guard up.
type Manner int

// The manners.
const (
	Orthodox Manner = iota
	Cocky
	Stalking
	Relaxed
)

var manners = [...]pose{
	Orthodox: {
		hips: vec{-8, -122}, lean: 0.08, twist: -0.1, nod: 0.04,
		lead: hand{at: vec{84, 8}, elbow: 1}, rear: hand{at: vec{6, 20}, elbow: 1},
		front: frontFoot, back: backFoot,
	},
	Cocky: {
		hips: vec{-4, -126}, lean: -0.06, twist: -0.1, nod: -0.1,
		lead: hand{at: vec{92, 14}, elbow: 1}, rear: hand{at: vec{4, 26}, elbow: 1},
		front: frontFoot, back: backFoot, face: smirking,
	},
	Stalking: {
		hips: vec{-16, -117}, lean: 0.2, twist: -0.1, nod: 0.14,
		lead: hand{at: vec{84, 14}, elbow: 1}, rear: hand{at: vec{4, 28}, elbow: 1},
		front: frontFoot, back: backFoot,
	},
	Relaxed: {
		hips: vec{-6, -127}, lean: 0.02, twist: -0.1, nod: 0,
		lead: hand{at: vec{80, 6}, elbow: 1}, rear: hand{at: vec{6, 28}, elbow: 1},
		front: frontFoot, back: backFoot, face: calm,
	},
}

var guards = [...]pose{
	combat.High: {
		hips: vec{-12, -118}, lean: 0.12, twist: 0.6, nod: 0.24,
		lead: hand{at: vec{62, -54}, elbow: 1}, rear: hand{at: vec{44, -18}, elbow: 1},
		front: frontFoot, back: backFoot,
	},
	combat.Low: {
		hips: vec{-20, -108}, lean: 0.24, twist: 0.2, nod: 0.1,
		lead: hand{at: vec{52, 30}, elbow: 1}, rear: hand{at: vec{32, 58}, elbow: 1},
		front: frontFoot, back: backFoot,
	},
}

var exhausted = pose{
	hips: vec{-16, -114}, lean: 0.3, nod: 0.3,
	lead: hand{at: vec{50, 88}, elbow: 1}, rear: hand{at: vec{-22, 100}, elbow: 1},
	front: frontFoot, back: backFoot, face: weary,
}

// swing is how one punch is thrown. A high one is wound up tall, and a low one
// from a crouch.
type swing struct {
	windUp pose
	strike pose    // lacks the punching glove's place, which depends on the range
	arm    float64 // how far ahead of the chest the glove likes to land
	curve  vec     // how far the middle of the glove's path is from a straight line
	follow vec     // how far the glove carries on after it lands
}

var swings = [...]swing{
	combat.Jab: {
		windUp: pose{
			hips: vec{-14, -127}, lean: -0.2, twist: -0.1, nod: 0.06,
			lead: hand{at: vec{76, -86}, elbow: 1}, rear: hand{at: vec{20, 2}, elbow: 1},
			front: frontFoot, back: backFoot, face: fierce,
		},
		strike: pose{
			hips: vec{-4, -123}, lean: 0.1, twist: -0.1, nod: 0.14,
			lead: hand{elbow: 0.5}, rear: hand{at: vec{16, 4}, elbow: 1},
			front: foot{at: vec{44, 0}}, back: foot{at: vec{-52, 0}, heel: 0.45}, face: fierce,
		},
		arm: 132,
	},
	combat.Cross: {
		windUp: pose{
			hips: vec{-16, -126}, lean: -0.22, twist: -0.2, nod: 0.06,
			lead: hand{at: vec{74, -24}, elbow: 1}, rear: hand{at: vec{-74, -66}, elbow: -1},
			front: frontFoot, back: backFoot, face: fierce,
		},
		strike: pose{
			hips: vec{-2, -120}, lean: 0.24, twist: 1, nod: 0.14,
			lead: hand{at: vec{44, 22}, elbow: 1}, rear: hand{elbow: 0.4},
			front: foot{at: vec{44, 0}}, back: pivotFoot, face: fierce,
		},
		arm: 128,
	},
	combat.Hook: {
		windUp: pose{
			hips: vec{-22, -100}, lean: 0.26, twist: -0.2, nod: 0.05,
			lead: hand{at: vec{60, -14}, elbow: 1}, rear: hand{at: vec{-116, 42}, elbow: 1},
			front: frontFoot, back: backFoot, face: fierce,
		},
		strike: pose{
			hips: vec{-12, -100}, lean: 0.24, twist: 0.9, nod: 0.2,
			lead: hand{at: vec{44, 0}, elbow: 1}, rear: hand{elbow: -0.45, wrist: -0.15},
			front: foot{at: vec{42, 0}}, back: pivotFoot, face: fierce,
		},
		arm: 116, curve: vec{6, 30}, follow: vec{0, -8},
	},
	combat.Uppercut: {
		windUp: pose{
			hips: vec{-26, -86}, lean: 0.42, twist: -0.1, nod: 0,
			lead: hand{at: vec{54, -14}, elbow: 1}, rear: hand{at: vec{-70, 90}, elbow: 1},
			front: frontFoot, back: backFoot, face: fierce,
		},
		strike: pose{
			hips: vec{6, -94}, lean: -0.04, twist: 1, nod: -0.08,
			lead: hand{at: vec{30, 4}, elbow: 1}, rear: hand{elbow: 1, wrist: -0.55},
			front: foot{at: vec{42, 0}}, back: pivotFoot, face: fierce,
		},
		arm: 84, curve: vec{46, 44}, follow: vec{0, -50},
	},
	combat.Surge: {
		windUp: pose{
			hips: vec{-26, -116}, lean: -0.38, twist: -0.3, nod: 0.04,
			lead: hand{at: vec{112, -26}, elbow: 1}, rear: hand{at: vec{-96, -76}, elbow: -1},
			front: foot{at: vec{46, 0}, heel: -0.3}, back: foot{at: vec{-60, 0}}, face: fierce,
		},
		strike: pose{
			hips: vec{0, -116}, lean: 0.38, twist: 1.1, nod: 0.2,
			lead: hand{at: vec{-64, 40}, elbow: 1}, rear: hand{elbow: 0.3},
			front: foot{at: vec{54, 0}}, back: foot{at: vec{-62, 0}, heel: 0.9}, face: fierce,
		},
		arm: 132, curve: vec{0, 16},
	},
}

var slipped = pose{
	hips: vec{-56, -74}, lean: 0.8, twist: 0.4, nod: 0.12,
	lead: hand{at: vec{54, 6}, elbow: 1}, rear: hand{at: vec{26, 20}, elbow: 1},
	front: frontFoot, back: foot{at: vec{-62, 0}, heel: 0.4},
}

var (
	snappedBack = pose{
		hips: vec{0, -124}, lean: -0.24, nod: -0.6,
		lead: hand{at: vec{72, 52}, elbow: 1}, rear: hand{at: vec{-52, 72}, elbow: 1},
		front: foot{at: vec{36, 0}, heel: -0.35}, back: backFoot, face: hurt,
	}
	folded = pose{
		hips: vec{-46, -124}, lean: 0.4, twist: 0.2, nod: 0.4,
		lead: hand{at: vec{22, 84}, elbow: 1}, rear: hand{at: vec{-34, 70}, elbow: 1},
		front: foot{at: vec{22, -4}, heel: 0.5}, back: foot{at: vec{-56, 0}, heel: 0.5}, face: hurt,
	}
	toppling = pose{
		hips: vec{0, -106}, lean: -0.95, nod: -1.2,
		lead: hand{at: vec{70, -66}, elbow: 1}, rear: hand{at: vec{40, -20}, elbow: 1},
		front: foot{at: vec{84, -52}, heel: -0.9}, back: foot{at: vec{44, -8}, heel: -0.4}, face: hurt,
	}
	kneeling = pose{
		hips: vec{-14, -62}, lean: 0.5, twist: 0.2, nod: 0.4,
		lead: hand{at: vec{40, 64}, elbow: 1}, rear: hand{at: vec{-6, 96}, elbow: 1},
		front: foot{at: vec{44, 0}}, back: foot{at: vec{-66, 0}, heel: 0.9}, face: weary,
	}
	floored = pose{
		hips: vec{30, -28}, lean: -1.52, twist: 0.2, nod: -1.5,
		lead: hand{at: vec{64, -40}, elbow: -0.6}, rear: hand{at: vec{84, 24}, elbow: 0.5},
		front: foot{at: vec{112, 0}}, back: foot{at: vec{146, 0}, heel: -1.1}, face: out,
	}
)

var triumphant = pose{
	hips: vec{-2, -130}, lean: -0.06, twist: -0.1, nod: -0.2,
	lead: hand{at: vec{66, -100}, elbow: 1}, rear: hand{at: vec{-66, -100}, elbow: -1},
	front: foot{at: vec{30, 0}}, back: foot{at: vec{-40, 0}}, face: joyful,
}
