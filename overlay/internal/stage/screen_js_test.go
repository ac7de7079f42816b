package stage

import (
	"strings"
	"syscall/js"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// fakeCanvas has a context that logs each style set on it, and each picture drawn.
const fakeCanvas = `
	const log = [];
	const styles = {};
	for (const name of ["fillStyle", "strokeStyle", "lineWidth", "globalAlpha", "textAlign", "imageSmoothingEnabled"]) {
		Object.defineProperty(styles, name, {set: (value) => log.push(name + "=" + value)});
	}
	const context = () => new Proxy(Object.create(styles), {
		get: (_, name) => {
			if (name == "drawImage") return (picture) => void log.push("picture" + picture.number);
			return name.startsWith("create") ? () => ({addColorStop() {}}) : () => {};
		},
	});
	let pictures = 0;
	globalThis.Path2D = class { constructor(data) { this.data = data; } };
	globalThis.OffscreenCanvas = class {
		number = ++pictures;
		getContext = (_, {alpha}) => (alpha || log.push("opaque"), context());
		addEventListener() {}
	};
	return {getContext: context, takeLog: () => log.splice(0).join(" ")};`

func newFakeScreen() (s *screen, takeLog func() string) {
	canvas := js.Global().Get("Function").New(fakeCanvas).Invoke()
	s = newScreen(&web.Events{}, canvas)
	s.SetTransform(1, 0, 0)
	canvas.Call("takeLog")
	return s, func() string { return canvas.Call("takeLog").String() }
}

func named(name string) engine.Layer { return engine.Layer{Name: name, Width: 960, Height: 540} }

func paintNothing(engine.Surface) {}

func TestSteadyDrawingAllocatesNothing(t *testing.T) {
	screen, _ := newFakeScreen()
	var s engine.Surface = screen
	x := 1000.5
	allocations := testing.AllocsPerRun(20, func() {
		x++
		s.Clear(1920, 1080)
		s.Save()
		s.SetTransform(2, x, x)
		s.ClipRect(0, 0, x, x)
		s.Layer(named("venue"), paintNothing)
		s.Translate(x, x)
		s.Rotate(x)
		s.Scale(x, x)
		s.Opacity(1 / x)
		s.BeginPath()
		s.MoveTo(x, x)
		s.LineTo(x, x)
		s.QuadTo(x, x, x, x)
		s.Arc(x, x, x, x, 0, x)
		s.ClosePath()
		s.Fill(engine.Gold)
		s.Stroke(engine.Ink, x)
		s.FillRect(x, x, x, x, engine.White)
		s.FillShape(engine.SignStar, engine.Gold)
		s.StrokeShape(engine.SignStar, engine.Ink, 3)
		screen.Outline(engine.SignStar, engine.Ink, 3)
		s.Gradient(x, x, x, x, engine.Gold, engine.Ink)
		s.Glow(x, x, x, x, engine.Gold)
		s.Text("Counter!", x, x, engine.TextStyle{Size: 40, Align: engine.AlignLeft, Outline: true, MaxWidth: x})
		s.Restore()
	})
	if allocations != 0 {
		t.Errorf("a frame made %v allocations", allocations)
	}
}

func TestAStyleIsSetOnlyWhenItDiffers(t *testing.T) {
	s, takeLog := newFakeScreen()
	s.Fill(engine.Gold)
	s.Save()
	s.Fill(engine.Gold)
	s.Fill(engine.White)
	s.Opacity(0.5)
	s.Save()
	s.Opacity(0.5)
	s.Clear(1, 1) // unwinds both
	s.Fill(engine.Gold)
	s.Fill(engine.White)
	s.Stroke(engine.White, 0)
	const want = "fillStyle=#ffd23f fillStyle=#ffffff globalAlpha=0.5 globalAlpha=0.25 fillStyle=#ffffff"
	if got := takeLog(); got != want {
		t.Errorf("set  %s\nwant %s", got, want)
	}
}

func TestColoursAndShapesThatShareASlotStayApart(t *testing.T) {
	s, _ := newFakeScreen()
	for range 2 {
		for _, color := range []engine.Color{0, handySlots, 2 * handySlots} {
			if got := s.kept.color(color).String(); got != color.CSS() {
				t.Errorf("%s is given as %s", color.CSS(), got)
			}
		}
		for _, shape := range []engine.Shape{"", "M0 0H1", "M0 0H2"} {
			if got := s.kept.shape(shape).Get("data").String(); got != string(shape) {
				t.Errorf("%q is given as %q", shape, got)
			}
		}
	}
}

func TestTheLayerLeastRecentlyShownIsDropped(t *testing.T) {
	s, takeLog := newFakeScreen()
	var painted strings.Builder
	for _, key := range strings.Split("abcdefagab", "") {
		s.Layer(named(key), func(engine.Surface) { painted.WriteString(key) })
	}
	takeLog()
	s.Layer(named("a"), paintNothing)
	if shown := takeLog(); painted.String() != "abcdefgb" || shown != "picture1" {
		t.Errorf("painted %s, and a is shown by %s", painted.String(), shown)
	}
}

func TestALayerIsSmoothedOnlyWhenItIsWarped(t *testing.T) {
	s, takeLog := newFakeScreen()
	s.Save()
	s.Translate(3, 4)
	s.Layer(named("a"), paintNothing)
	s.Scale(2, 2)
	s.Layer(named("a"), paintNothing)
	s.Restore()
	const want = "imageSmoothingEnabled=false picture1 imageSmoothingEnabled=true picture1"
	if got := takeLog(); !strings.HasSuffix(got, want) {
		t.Errorf("it did %s", got)
	}
}

func TestOnlyABackdropWithNothingUnderItIsOpaque(t *testing.T) {
	s, takeLog := newFakeScreen()
	s.Clear(1, 1)
	for _, name := range []string{"first", "second"} {
		s.Layer(engine.Layer{Name: name, X: -engine.Bleed, Y: -engine.Bleed, Width: 992, Height: 572}, paintNothing)
		if got := takeLog(); strings.Contains(got, "opaque") != (name == "first") {
			t.Errorf("for the %s, it did %s", name, got)
		}
	}
}

func TestAnOutlineIsAFillExceptInAFade(t *testing.T) {
	s, takeLog := newFakeScreen()
	s.Outline(engine.SignStar, engine.Gold, 7)
	s.Opacity(0.5)
	s.Outline(engine.SignStar, engine.Gold, 7)
	if got := takeLog(); got != "fillStyle=#ffd23f globalAlpha=0.5 strokeStyle=#ffd23f lineWidth=7" {
		t.Errorf("it did %s", got)
	}
}
