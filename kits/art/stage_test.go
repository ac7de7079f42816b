package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

// stage is a game that draws whatever a test asks for.
type stage struct {
	*headless.Player
	paint func(*engine.Canvas)
}

func (s *stage) Update(*engine.Input)  {}
func (s *stage) Report(*engine.HUD)    {}
func (s *stage) Draw(c *engine.Canvas) { s.paint(c) }

func newStage(assists engine.Assists) *stage {
	s := &stage{paint: func(*engine.Canvas) {}}
	definition := engine.Definition{Name: "stage", New: func(*engine.Run) engine.Game { return s }}
	s.Player = headless.New(definition, headless.Options{Assists: assists})
	return s
}

// record draws one frame, and returns the calls that paint made.
func (s *stage) record(paint func(*engine.Canvas)) []headless.Call {
	var from, to int
	s.paint = func(c *engine.Canvas) {
		from = len(s.Picture.Calls)
		paint(c)
		to = len(s.Picture.Calls)
	}
	s.Step()
	return s.Picture.Calls[from:to]
}

// cost counts Canvas 2D calls, including each change of colour or line width.
func cost(calls []headless.Call) int {
	type style struct {
		fill, stroke engine.Color
		width        float64
	}
	var now style
	var saved []style
	total := len(calls)
	for _, call := range calls {
		next := now
		switch call.Name {
		case "Save":
			saved = append(saved, now)
		case "Restore":
			now, saved = saved[len(saved)-1], saved[:len(saved)-1]
			continue
		case "Fill", "FillShape", "FillRect":
			next.fill = call.Color
		case "Stroke", "StrokeShape":
			next.stroke, next.width = call.Color, call.Args[0]
		case "ClipRect":
			total += 2
		}
		for _, changed := range []bool{next.fill != now.fill, next.stroke != now.stroke, next.width != now.width} {
			if changed {
				total++
			}
		}
		now = next
	}
	return total
}

func unrestored(calls []headless.Call) int {
	picture := headless.Recorder{Calls: calls}
	return picture.Count("Save") - picture.Count("Restore")
}

// origins replays the transforms, and returns where on the stage each painting
// of a shape had its origin.
func origins(calls []headless.Call, shape engine.Shape) []geom.Vec {
	type frame struct{ origin, x, y geom.Vec }
	now := frame{x: geom.V(1, 0), y: geom.V(0, 1)}
	along := func(x, y float64) geom.Vec { return now.x.Times(x).Plus(now.y.Times(y)) }
	var saved []frame
	var found []geom.Vec
	for _, call := range calls {
		a, b := call.Args[0], call.Args[1]
		switch call.Name {
		case "Save":
			saved = append(saved, now)
		case "Restore":
			now, saved = saved[len(saved)-1], saved[:len(saved)-1]
		case "Translate":
			now.origin = now.origin.Plus(along(a, b))
		case "Scale":
			now.x, now.y = now.x.Times(a), now.y.Times(b)
		case "Rotate":
			sin, cos := math.Sincos(a)
			now.x, now.y = along(cos, sin), along(-sin, cos)
		}
		if call.Text == string(shape) {
			found = append(found, now.origin)
		}
	}
	return found
}

// posed returns a boxer at x = 400, a percentage of the way through a phase.
func posed(phase combat.Phase, punch combat.Punch, percent engine.Millis) *combat.Boxer {
	b := combat.NewBoxer(100)
	b.X, b.Phase, b.Punch = 400*engine.One, phase, punch
	b.Length, b.Timer = 100, 100-percent
	return &b
}

// eachPose visits every phase with every punch, at its start, middle and end.
func eachPose(visit func(*combat.Boxer)) {
	for phase := combat.Idle; phase <= combat.Down; phase++ {
		for punch := combat.NoPunch; punch <= combat.Surge; punch++ {
			for percent := engine.Millis(0); percent <= 100; percent += 50 {
				visit(posed(phase, punch, percent))
			}
		}
	}
}

func everyLook() []Look {
	looks := []Look{{}, lookOf(engine.Avatar{})}
	for _, person := range everyone {
		looks = append(looks, person.Look())
	}
	return looks
}

// punchingGlove picks from the gloves of a fighter, who draws the lead first.
func punchingGlove(gloves []geom.Vec, punch combat.Punch) geom.Vec {
	if punch == combat.Jab {
		return gloves[len(gloves)-2]
	}
	return gloves[len(gloves)-1]
}
