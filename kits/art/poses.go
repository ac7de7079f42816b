package art

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

// The key poses. Everything a fighter does is a blend of these.

var (
	frontFoot = Foot{At: geom.V(34, 0)}
	backFoot  = Foot{At: geom.V(-56, 0), Heel: 0.2}
	pivotFoot = Foot{At: geom.V(-60, 0), Heel: 0.75}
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

var manners = [...]Pose{
	Orthodox: {
		Hips: geom.V(-8, -122), Lean: 0.08, Twist: -0.1, Nod: 0.04,
		Lead: Hand{At: geom.V(84, 8), Elbow: 1}, Rear: Hand{At: geom.V(6, 20), Elbow: 1},
		Front: frontFoot, Back: backFoot,
	},
	Cocky: {
		Hips: geom.V(-4, -126), Lean: -0.06, Twist: -0.1, Nod: -0.1,
		Lead: Hand{At: geom.V(92, 14), Elbow: 1}, Rear: Hand{At: geom.V(4, 26), Elbow: 1},
		Front: frontFoot, Back: backFoot, Face: Smirking,
	},
	Stalking: {
		Hips: geom.V(-16, -117), Lean: 0.2, Twist: -0.1, Nod: 0.14,
		Lead: Hand{At: geom.V(84, 14), Elbow: 1}, Rear: Hand{At: geom.V(4, 28), Elbow: 1},
		Front: frontFoot, Back: backFoot,
	},
	Relaxed: {
		Hips: geom.V(-6, -127), Lean: 0.02, Twist: -0.1, Nod: 0,
		Lead: Hand{At: geom.V(80, 6), Elbow: 1}, Rear: Hand{At: geom.V(6, 28), Elbow: 1},
		Front: frontFoot, Back: backFoot, Face: Calm,
	},
}

var guards = [...]Pose{
	combat.High: {
		Hips: geom.V(-12, -118), Lean: 0.12, Twist: 0.6, Nod: 0.24,
		Lead: Hand{At: geom.V(62, -54), Elbow: 1}, Rear: Hand{At: geom.V(44, -18), Elbow: 1},
		Front: frontFoot, Back: backFoot,
	},
	combat.Low: {
		Hips: geom.V(-20, -108), Lean: 0.24, Twist: 0.2, Nod: 0.1,
		Lead: Hand{At: geom.V(52, 30), Elbow: 1}, Rear: Hand{At: geom.V(32, 58), Elbow: 1},
		Front: frontFoot, Back: backFoot,
	},
}

var exhausted = Pose{
	Hips: geom.V(-16, -114), Lean: 0.3, Nod: 0.3,
	Lead: Hand{At: geom.V(50, 88), Elbow: 1}, Rear: Hand{At: geom.V(-22, 100), Elbow: 1},
	Front: frontFoot, Back: backFoot, Face: Weary,
}

// swing is how one punch is thrown. A high one is wound up tall, and a low one
// from a crouch.
type swing struct {
	windUp Pose
	strike Pose     // lacks the punching glove's place, which depends on the range
	arm    float64  // how far ahead of the chest the glove likes to land
	curve  geom.Vec // how far the middle of the glove's path is from a straight line
	follow geom.Vec // how far the glove carries on after it lands
}

var swings = [...]swing{
	combat.Jab: {
		windUp: Pose{
			Hips: geom.V(-14, -127), Lean: -0.2, Twist: -0.1, Nod: 0.06,
			Lead: Hand{At: geom.V(76, -86), Elbow: 1}, Rear: Hand{At: geom.V(20, 2), Elbow: 1},
			Front: frontFoot, Back: backFoot, Face: Fierce,
		},
		strike: Pose{
			Hips: geom.V(-4, -123), Lean: 0.1, Twist: -0.1, Nod: 0.14,
			Lead: Hand{Elbow: 0.5}, Rear: Hand{At: geom.V(16, 4), Elbow: 1},
			Front: Foot{At: geom.V(44, 0)}, Back: Foot{At: geom.V(-52, 0), Heel: 0.45}, Face: Fierce,
		},
		arm: 132,
	},
	combat.Cross: {
		windUp: Pose{
			Hips: geom.V(-16, -126), Lean: -0.22, Twist: -0.2, Nod: 0.06,
			Lead: Hand{At: geom.V(74, -24), Elbow: 1}, Rear: Hand{At: geom.V(-74, -66), Elbow: -1},
			Front: frontFoot, Back: backFoot, Face: Fierce,
		},
		strike: Pose{
			Hips: geom.V(-2, -120), Lean: 0.24, Twist: 1, Nod: 0.14,
			Lead: Hand{At: geom.V(44, 22), Elbow: 1}, Rear: Hand{Elbow: 0.4},
			Front: Foot{At: geom.V(44, 0)}, Back: pivotFoot, Face: Fierce,
		},
		arm: 128,
	},
	combat.Hook: {
		windUp: Pose{
			Hips: geom.V(-22, -100), Lean: 0.26, Twist: -0.2, Nod: 0.05,
			Lead: Hand{At: geom.V(60, -14), Elbow: 1}, Rear: Hand{At: geom.V(-116, 42), Elbow: 1},
			Front: frontFoot, Back: backFoot, Face: Fierce,
		},
		strike: Pose{
			Hips: geom.V(-12, -100), Lean: 0.24, Twist: 0.9, Nod: 0.2,
			Lead: Hand{At: geom.V(44, 0), Elbow: 1}, Rear: Hand{Elbow: -0.45, Wrist: -0.15},
			Front: Foot{At: geom.V(42, 0)}, Back: pivotFoot, Face: Fierce,
		},
		arm: 116, curve: geom.V(6, 30), follow: geom.V(0, -8),
	},
	combat.Uppercut: {
		windUp: Pose{
			Hips: geom.V(-26, -86), Lean: 0.42, Twist: -0.1, Nod: 0,
			Lead: Hand{At: geom.V(54, -14), Elbow: 1}, Rear: Hand{At: geom.V(-70, 90), Elbow: 1},
			Front: frontFoot, Back: backFoot, Face: Fierce,
		},
		strike: Pose{
			Hips: geom.V(6, -94), Lean: -0.04, Twist: 1, Nod: -0.08,
			Lead: Hand{At: geom.V(30, 4), Elbow: 1}, Rear: Hand{Elbow: 1, Wrist: -0.55},
			Front: Foot{At: geom.V(42, 0)}, Back: pivotFoot, Face: Fierce,
		},
		arm: 84, curve: geom.V(46, 44), follow: geom.V(0, -50),
	},
	combat.Surge: {
		windUp: Pose{
			Hips: geom.V(-26, -116), Lean: -0.38, Twist: -0.3, Nod: 0.04,
			Lead: Hand{At: geom.V(112, -26), Elbow: 1}, Rear: Hand{At: geom.V(-96, -76), Elbow: -1},
			Front: Foot{At: geom.V(46, 0), Heel: -0.3}, Back: Foot{At: geom.V(-60, 0)}, Face: Fierce,
		},
		strike: Pose{
			Hips: geom.V(0, -116), Lean: 0.38, Twist: 1.1, Nod: 0.2,
			Lead: Hand{At: geom.V(-64, 40), Elbow: 1}, Rear: Hand{Elbow: 0.3},
			Front: Foot{At: geom.V(54, 0)}, Back: Foot{At: geom.V(-62, 0), Heel: 0.9}, Face: Fierce,
		},
		arm: 132, curve: geom.V(0, 16),
	},
}

// Slipped is a boxer ducked under a punch.
var Slipped = Pose{
	Hips: geom.V(-56, -74), Lean: 0.8, Twist: 0.4, Nod: 0.12,
	Lead: Hand{At: geom.V(54, 6), Elbow: 1}, Rear: Hand{At: geom.V(26, 20), Elbow: 1},
	Front: frontFoot, Back: Foot{At: geom.V(-62, 0), Heel: 0.4},
}

var (
	// SnappedBack is a boxer hit on the chin.
	SnappedBack = Pose{
		Hips: geom.V(0, -124), Lean: -0.24, Nod: -0.6,
		Lead: Hand{At: geom.V(72, 52), Elbow: 1}, Rear: Hand{At: geom.V(-52, 72), Elbow: 1},
		Front: Foot{At: geom.V(36, 0), Heel: -0.35}, Back: backFoot, Face: Hurt,
	}
	folded = Pose{
		Hips: geom.V(-46, -124), Lean: 0.4, Twist: 0.2, Nod: 0.4,
		Lead: Hand{At: geom.V(22, 84), Elbow: 1}, Rear: Hand{At: geom.V(-34, 70), Elbow: 1},
		Front: Foot{At: geom.V(22, -4), Heel: 0.5}, Back: Foot{At: geom.V(-56, 0), Heel: 0.5}, Face: Hurt,
	}
	toppling = Pose{
		Hips: geom.V(0, -106), Lean: -0.95, Nod: -1.2,
		Lead: Hand{At: geom.V(70, -66), Elbow: 1}, Rear: Hand{At: geom.V(40, -20), Elbow: 1},
		Front: Foot{At: geom.V(84, -52), Heel: -0.9}, Back: Foot{At: geom.V(44, -8), Heel: -0.4}, Face: Hurt,
	}
	kneeling = Pose{
		Hips: geom.V(-14, -62), Lean: 0.5, Twist: 0.2, Nod: 0.4,
		Lead: Hand{At: geom.V(40, 64), Elbow: 1}, Rear: Hand{At: geom.V(-6, 96), Elbow: 1},
		Front: Foot{At: geom.V(44, 0)}, Back: Foot{At: geom.V(-66, 0), Heel: 0.9}, Face: Weary,
	}
	floored = Pose{
		Hips: geom.V(30, -28), Lean: -1.52, Twist: 0.2, Nod: -1.5,
		Lead: Hand{At: geom.V(64, -40), Elbow: -0.6}, Rear: Hand{At: geom.V(84, 24), Elbow: 0.5},
		Front: Foot{At: geom.V(112, 0)}, Back: Foot{At: geom.V(146, 0), Heel: -1.1}, Face: Senseless,
	}
)

var triumphant = Pose{
	Hips: geom.V(-2, -130), Lean: -0.06, Twist: -0.1, Nod: -0.2,
	Lead: Hand{At: geom.V(66, -100), Elbow: 1}, Rear: Hand{At: geom.V(-66, -100), Elbow: -1},
	Front: Foot{At: geom.V(30, 0)}, Back: Foot{At: geom.V(-40, 0)}, Face: Joyful,
}
