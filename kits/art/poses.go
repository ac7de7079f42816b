package art

import "github.com/boxingarcade/boxingarcade/combat"

// The key poses. Everything a fighter does is a blend of these.

var (
	frontFoot = foot{at: vec{34, 0}}
	backFoot  = foot{at: vec{-52, 0}, heel: 0.2}
	pivotFoot = foot{at: vec{-52, 0}, heel: 0.75}
)

var guards = [...]pose{
	combat.NoHeight: {
		hips: vec{-8, -122}, lean: 0.08, nod: 0.04,
		lead: hand{vec{80, 4}, 1}, rear: hand{vec{22, 16}, 1},
		front: frontFoot, back: backFoot,
	},
	combat.High: {
		hips: vec{-12, -118}, lean: 0.12, twist: 0.6, nod: 0.24,
		lead: hand{vec{56, -56}, 1}, rear: hand{vec{40, -26}, 1},
		front: frontFoot, back: backFoot,
	},
	combat.Low: {
		hips: vec{-20, -108}, lean: 0.24, twist: 0.2, nod: 0.1,
		lead: hand{vec{52, 30}, 1}, rear: hand{vec{32, 58}, 1},
		front: frontFoot, back: backFoot,
	},
}

var exhausted = pose{
	hips: vec{-16, -114}, lean: 0.3, nod: 0.3,
	lead: hand{vec{52, 66}, 1}, rear: hand{vec{-2, 74}, 1},
	front: frontFoot, back: backFoot, face: weary,
}

// swing is how one punch is thrown. A high one is wound up tall, and a low one
// from a crouch.
type swing struct {
	windUp pose
	strike pose    // lacks the punching glove's place, which depends on the range
	arm    float64 // how far ahead of the chest the glove likes to land
	curve  vec     // how far the middle of the glove's path is from a straight line
}

var swings = [...]swing{
	combat.Jab: {
		windUp: pose{
			hips: vec{-14, -127}, lean: -0.2, twist: -0.1, nod: 0.06,
			lead: hand{vec{66, -84}, 1}, rear: hand{vec{20, 2}, 1},
			front: frontFoot, back: backFoot, face: fierce,
		},
		strike: pose{
			hips: vec{-4, -123}, lean: 0.1, twist: -0.1, nod: 0.14,
			lead: hand{elbow: 0.5}, rear: hand{vec{16, 4}, 1},
			front: foot{at: vec{44, 0}}, back: foot{at: vec{-52, 0}, heel: 0.45}, face: fierce,
		},
		arm: 132,
	},
	combat.Cross: {
		windUp: pose{
			hips: vec{-16, -126}, lean: -0.22, twist: -0.2, nod: 0.06,
			lead: hand{vec{74, -24}, 1}, rear: hand{vec{-74, -66}, -1},
			front: frontFoot, back: backFoot, face: fierce,
		},
		strike: pose{
			hips: vec{-2, -120}, lean: 0.24, twist: 1, nod: 0.14,
			lead: hand{vec{44, 22}, 1}, rear: hand{elbow: 0.4},
			front: foot{at: vec{44, 0}}, back: pivotFoot, face: fierce,
		},
		arm: 128,
	},
	combat.Hook: {
		windUp: pose{
			hips: vec{-22, -100}, lean: 0.26, twist: -0.2, nod: 0.05,
			lead: hand{vec{60, -14}, 1}, rear: hand{vec{-116, 42}, 1},
			front: frontFoot, back: backFoot, face: fierce,
		},
		strike: pose{
			hips: vec{-8, -102}, lean: 0.3, twist: 0.9, nod: 0.2,
			lead: hand{vec{48, -14}, 1}, rear: hand{elbow: 0.9},
			front: foot{at: vec{42, 0}}, back: pivotFoot, face: fierce,
		},
		arm: 104, curve: vec{6, 34},
	},
	combat.Uppercut: {
		windUp: pose{
			hips: vec{-26, -86}, lean: 0.42, twist: -0.1, nod: 0,
			lead: hand{vec{54, -14}, 1}, rear: hand{vec{-70, 90}, 1},
			front: frontFoot, back: backFoot, face: fierce,
		},
		strike: pose{
			hips: vec{4, -100}, lean: 0.06, twist: 1, nod: -0.08,
			lead: hand{vec{42, -28}, 1}, rear: hand{elbow: 1},
			front: foot{at: vec{42, 0}}, back: pivotFoot, face: fierce,
		},
		arm: 84, curve: vec{46, 52},
	},
	combat.Surge: {
		windUp: pose{
			hips: vec{-26, -116}, lean: -0.38, twist: -0.3, nod: 0.04,
			lead: hand{vec{112, -26}, 1}, rear: hand{vec{-96, -76}, -1},
			front: foot{at: vec{46, 0}, heel: -0.3}, back: foot{at: vec{-60, 0}}, face: fierce,
		},
		strike: pose{
			hips: vec{0, -116}, lean: 0.38, twist: 1.1, nod: 0.2,
			lead: hand{vec{-64, 40}, 1}, rear: hand{elbow: 0.3},
			front: foot{at: vec{54, 0}}, back: foot{at: vec{-62, 0}, heel: 0.9}, face: fierce,
		},
		arm: 132, curve: vec{0, -16},
	},
}

var slipped = pose{
	hips: vec{-42, -84}, lean: 0.62, twist: 0.4, nod: 0.12,
	lead: hand{vec{54, 6}, 1}, rear: hand{vec{26, 20}, 1},
	front: frontFoot, back: foot{at: vec{-62, 0}, heel: 0.4},
}

var (
	snappedBack = pose{
		hips: vec{0, -124}, lean: -0.24, nod: -0.6,
		lead: hand{vec{72, 52}, 1}, rear: hand{vec{-52, 72}, 1},
		front: foot{at: vec{36, 0}, heel: -0.35}, back: backFoot, face: hurt,
	}
	folded = pose{
		hips: vec{-40, -122}, lean: 0.42, twist: 0.2, nod: 0.4,
		lead: hand{vec{40, 78}, 1}, rear: hand{vec{-34, 70}, 1},
		front: foot{at: vec{22, -4}, heel: 0.5}, back: foot{at: vec{-56, 0}, heel: 0.5}, face: hurt,
	}
	toppling = pose{
		hips: vec{-14, -106}, lean: -0.95, nod: -1.2,
		lead: hand{vec{70, -66}, 1}, rear: hand{vec{40, -20}, 1},
		front: foot{at: vec{84, -52}, heel: -0.9}, back: foot{at: vec{44, -8}, heel: -0.4}, face: hurt,
	}
	floored = pose{
		hips: vec{8, -28}, lean: -1.52, twist: 0.2, nod: -1.5,
		lead: hand{vec{64, -40}, -0.6}, rear: hand{vec{84, 24}, 0.5},
		front: foot{at: vec{84, 0}}, back: foot{at: vec{122, 0}, heel: -1.1}, face: out,
	}
)

var triumphant = pose{
	hips: vec{-2, -130}, lean: -0.06, twist: -0.1, nod: -0.2,
	lead: hand{vec{66, -100}, 1}, rear: hand{vec{-66, -100}, -1},
	front: foot{at: vec{30, 0}}, back: foot{at: vec{-40, 0}}, face: joyful,
}
