package gesture

import (
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

func controls(actions ...engine.Action) (list []engine.Control) {
	for _, action := range actions {
		list = append(list, engine.Control{Action: action, Label: action.String()})
	}
	return list
}

func TestFingersBecomeGestures(t *testing.T) {
	for name, test := range map[string]struct {
		then func(r *Reader) // after finger 1 has landed on the left, at the origin
		want []Kind
	}{
		"a thumb that rolls": {func(r *Reader) { r.Move(1, 15, 15, 30); r.Up(1, 60) }, []Kind{Tap}},
		"a slanting swipe":   {func(r *Reader) { r.Move(1, 20, 30, 30); r.Up(1, 60) }, []Kind{SwipeDown}},
		"there and back":     {func(r *Reader) { r.Move(1, -40, 0, 30); r.Move(1, 40, 0, 60) }, []Kind{SwipeLeft}},
		"a guard kept up":    {func(r *Reader) { r.Move(1, 0, -40, 30); r.Wait(1, 0) }, []Kind{SwipeUp}},
		"a hold":             {func(r *Reader) { r.Wait(1, 0); r.Up(1, 900) }, []Kind{Hold}},
		"a cancelled touch":  {func(r *Reader) { r.Cancel(1); r.Wait(1, 0); r.Up(1, 60) }, nil},
		"a timer from before": {
			func(r *Reader) { r.Up(1, 50); r.Down(1, Left, 0, 0, 500); r.Wait(1, 0) }, []Kind{Tap, Touch},
		},
		"two fingers": {
			func(r *Reader) { r.Down(2, Right, 0, 0, 40); r.Wait(1, 0); r.Wait(2, 40); r.Up(2, 900) },
			[]Kind{Touch, TwoFingerHold},
		},
		"a punch from behind a guard": {
			func(r *Reader) { r.Move(1, 0, -40, 30); r.Down(2, Right, 0, 0, 40); r.Up(2, 90) },
			[]Kind{SwipeUp, Touch, Tap},
		},
		"quick taps": {
			func(r *Reader) { r.Up(1, 50); r.Down(1, Left, 0, 0, 200); r.Up(1, 250) },
			[]Kind{Tap, Touch, Tap, DoubleTap},
		},
		"slow taps": {
			func(r *Reader) { r.Up(1, 50); r.Down(1, Left, 0, 0, 500); r.Up(1, 550) }, []Kind{Tap, Touch, Tap},
		},
	} {
		var got []Kind
		r := &Reader{On: func(g Gesture, _ int, _ float64) { got = append(got, g.Kind) }}
		r.Down(1, Left, 0, 0, 0)
		if test.then(r); !slices.Equal(got[1:], test.want) {
			t.Errorf("%s made %v, want %v", name, got[1:], test.want)
		}
	}
}

func TestEveryControlHasAGestureOfItsOwnThatCanBeMade(t *testing.T) {
	all := engine.Actions()[:engine.Special]
	slices.Reverse(all)
	for count := 1; count <= len(all); count++ {
		scheme := For(controls(all[:count]...))
		zones := []Zone{
			scheme.ZoneAt(0.1, 0.1), scheme.ZoneAt(0.9, 0.1), scheme.ZoneAt(0.5, 0.5),
			scheme.ZoneAt(0.1, 0.9), scheme.ZoneAt(0.9, 0.9),
		}
		for _, action := range all[:count] {
			g := scheme.Of(action)
			if !slices.Equal(scheme.Actions(g), []engine.Action{action}) || !slices.Contains(zones, g.Zone) {
				t.Errorf("among %d controls, %v is %+v, which presses %v", count, action, g, scheme.Actions(g))
			}
			if onLanding := g.Kind == Touch; onLanding != (count <= 4) {
				t.Errorf("among %d controls, %v is %+v", count, action, g)
			}
		}
	}
}

func TestTheLessonNamesAWrongGestureAndGoesOnAfterARightOne(t *testing.T) {
	say := text.NewDoor(nil, nil).Say
	lesson, first := For(controls(engine.GuardHigh, engine.Left, engine.Jab, engine.Hook)).Teach()
	if !strings.HasSuffix(say(first), "guard-high: swipe up on the left.") {
		t.Errorf("it begins %q", say(first))
	}
	for _, step := range []struct {
		made Gesture
		want string
	}{
		{Gesture{Touch, Right}, ""},
		{Gesture{SwipeUp, Right}, "That was: swipe up on the right. guard-high: swipe up on the left."},
		{Gesture{SwipeUp, Left}, "Good. left: swipe left on the left."},
		{Gesture{SwipeLeft, Left}, "Good. jab: tap on the right."},
		{Gesture{Tap, Right}, "Good. hook: swipe down on the right."},
		{Gesture{Kind: DoubleTap}, ""},
		{Gesture{SwipeDown, Right}, "Good. How you and they are: hold on the left."},
		{Gesture{Hold, Left}, "Good. The score and the clock: hold on the right."},
		{Gesture{Hold, Right}, "Good. Pause: two-finger hold."},
	} {
		if got := say(lesson.Try(step.made)); got != step.want || lesson.Over() {
			t.Errorf("%+v was answered %q, want %q", step.made, got, step.want)
		}
	}
	if lesson.Try(Gesture{Kind: TwoFingerHold}); !lesson.Over() {
		t.Error("it did not end")
	}
}

func TestLiftingAFingerIsNoMistakeWhereLandingItCounts(t *testing.T) {
	lesson, _ := For(controls(engine.Jab, engine.Cross)).Teach()
	landed, lifted := lesson.Try(Gesture{Touch, Left}), lesson.Try(Gesture{Tap, Left})
	if landed == "" || lifted != "" {
		t.Errorf("it said %q, and then %q", landed, lifted)
	}
}
