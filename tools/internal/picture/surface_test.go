package picture_test

import (
	"encoding/xml"
	"math"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/internal/picture"
)

const red engine.Color = 0xff0000

func newSurface() *picture.Surface { return picture.NewSurface(engine.Size{Width: 200, Height: 100}) }

// content checks that the picture is well formed, and returns what is in it.
func content(t *testing.T, s *picture.Surface) string {
	t.Helper()
	var svg struct {
		ViewBox string `xml:"viewBox,attr"`
		Content string `xml:",innerxml"`
	}
	if err := xml.Unmarshal(s.SVG(), &svg); err != nil || svg.ViewBox != "0 0 200 100" {
		t.Fatalf("error %v, viewBox %q, in %s", err, svg.ViewBox, s.SVG())
	}
	return svg.Content
}

func TestDrawing(t *testing.T) {
	const dot = `<path d="M0 0" fill="#ff0000"/>`
	for _, test := range []struct {
		name string
		draw func(s engine.Surface)
		want string
	}{
		{"a path is rounded and kept", func(s engine.Surface) {
			s.LineTo(1.26, -0.01)
			s.QuadTo(2, -3, 4, 5)
			s.ClosePath()
			s.Fill(red)
			s.Stroke(red, 2)
		}, `<path d="M1.3 0Q2-3 4 5Z" fill="#ff0000"/>` +
			`<path d="M1.3 0Q2-3 4 5Z" fill="none" stroke="#ff0000" stroke-width="2"/>`},
		{"a whole ellipse is two arcs", func(s engine.Surface) {
			s.Arc(10, 10, 4, 2, 0, 2*math.Pi)
			s.Fill(red)
		}, `<path d="M14 10A4 2 0 0 1 6 10A4 2 0 0 1 14 10" fill="#ff0000"/>`},
		{"an arc that ends before it starts goes on round", func(s engine.Surface) {
			s.Arc(0, 0, 4, 4, 1.5*math.Pi, 0)
			s.Fill(red)
		}, `<path d="M0-4A4 4 0 0 1 4 0" fill="#ff0000"/>`},
		{"Restore ends transforms and opacity", func(s engine.Surface) {
			s.Translate(1, 2)
			s.Save()
			s.Rotate(math.Pi / 2)
			s.Scale(-1, 0.5)
			s.Opacity(0.5)
			s.FillShape("M0 0", red)
			s.Restore()
			s.FillShape("M0 0", red)
		}, `<g transform="translate(1 2)rotate(90)scale(-1 0.5)"><path d="M0 0" fill="#ff0000" opacity="0.5"/></g>` +
			`<g transform="translate(1 2)">` + dot + `</g>`},
		{"fades nest", func(s engine.Surface) {
			s.Opacity(0.5)
			s.Save()
			s.Opacity(0.5)
			s.FillShape("M0 0", red)
		}, `<path d="M0 0" fill="#ff0000" opacity="0.25"/>`},
		{"a layer keeps its state to itself", func(s engine.Surface) {
			s.Layer(engine.Layer{}, func(layer engine.Surface) {
				layer.Translate(3, 4)
				layer.FillShape("M0 0", red)
			})
			s.FillShape("M0 0", red)
		}, `<g transform="translate(3 4)">` + dot + `</g>` + dot},
		{"Clear forgets the last frame", func(s engine.Surface) {
			s.ClipRect(0, 0, 1, 1)
			s.Glow(0, 0, 1, 1, red)
			s.Clear(1, 1)
			s.FillShape("M0 0", red)
		}, dot},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := newSurface()
			test.draw(s)
			if got := content(t, s); got != test.want {
				t.Errorf("got  %s\nwant %s", got, test.want)
			}
		})
	}
}

func TestTextStaysTextAndIsSqueezedOnlyIfLong(t *testing.T) {
	const text = `<b>"Jab" & move</b>`
	for maxWidth, want := range map[float64]string{0: "", 50: "50", 900: ""} {
		s := newSurface()
		s.Text(text, 0, 0, engine.TextStyle{Size: 20, MaxWidth: maxWidth})
		var got struct {
			Text   string `xml:",chardata"`
			Length string `xml:"textLength,attr"`
		}
		if err := xml.Unmarshal([]byte(content(t, s)), &got); err != nil || got.Text != text || got.Length != want {
			t.Errorf("MaxWidth %v: got %+v, error %v", maxWidth, got, err)
		}
	}
}

func TestGradientsAndClipsAreDefinedOnce(t *testing.T) {
	s := newSurface()
	for range 2 {
		s.ClipRect(0, 0, 9, 9)
		s.Gradient(0, 0, 9, 9, red, engine.White)
		s.Glow(0, 0, 9, 9, red)
	}
	got := content(t, s)
	definitions := strings.Split(got, ` id="`)[1:]
	if len(definitions) != 3 {
		t.Fatalf("%d definitions in %s", len(definitions), got)
	}
	for _, definition := range definitions {
		if id, _, _ := strings.Cut(definition, `"`); strings.Count(got, "url(#"+id+")") != 2 {
			t.Errorf("%s is not used twice in %s", id, got)
		}
	}
}
