// Package picture records what a game draws as SVG, for the lobby, or in pixels, for a link's preview.
package picture

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"html"
	"slices"
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Surface is an [engine.Surface] that keeps the latest frame as SVG, in stage
// pixels. A path is placed by the transform in force when it is painted.
type Surface struct {
	stage engine.Size
	body  bytes.Buffer
	defs  []string // gradients and clips
	state state
	saved []state
	path

	openGroups int
}

// state is what Save remembers.
type state struct {
	groups    int    // open when the state was saved
	transform string // asked for, but not yet needed by anything painted
	opacity   float64
}

// NewSurface returns a blank picture of a stage.
func NewSurface(stage engine.Size) *Surface {
	return &Surface{stage: stage, state: state{opacity: 1}}
}

// SVG returns the latest frame as a standalone document.
func (s *Surface) SVG() []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d"`, s.stage.Width, s.stage.Height)
	out.WriteString(` stroke-linecap="round" stroke-linejoin="round" paint-order="stroke" text-anchor="middle"`)
	out.WriteString(` font-family="Arial Black,Impact,system-ui,sans-serif" font-style="italic" font-weight="900">`)
	for _, def := range s.defs {
		out.WriteString(def)
	}
	out.Write(s.body.Bytes())
	for range s.openGroups {
		out.WriteString("</g>")
	}
	out.WriteString("</svg>")
	return out.Bytes()
}

// Clear begins a new frame.
func (s *Surface) Clear(_, _ int) { *s = *NewSurface(s.stage) }

// SetTransform does nothing: the viewBox fits the stage to the screen.
func (s *Surface) SetTransform(_, _, _ float64) {}

// Save remembers the transform, opacity and clip.
func (s *Surface) Save() {
	s.state.groups = s.openGroups
	s.saved = append(s.saved, s.state)
}

// Restore undoes every change since the matching Save, if there was one.
func (s *Surface) Restore() {
	last := len(s.saved) - 1
	if last < 0 {
		return
	}
	s.state, s.saved = s.saved[last], s.saved[:last]
	for ; s.openGroups > s.state.groups; s.openGroups-- {
		s.body.WriteString("</g>")
	}
}

// Translate moves the origin.
func (s *Surface) Translate(x, y float64) { s.state.transform += "translate(" + numbers(x, y) + ")" }

// Rotate turns what is drawn next.
func (s *Surface) Rotate(radians float64) {
	s.state.transform += "rotate(" + numbers(radians*degreesPerRadian) + ")"
}

// Scale resizes what is drawn next.
func (s *Surface) Scale(x, y float64) {
	s.state.transform += "scale(" + rounded(x, 3) + " " + rounded(y, 3) + ")"
}

// Opacity fades each thing drawn next, relative to the opacity at the last Save.
func (s *Surface) Opacity(opacity float64) {
	if last := len(s.saved) - 1; last >= 0 {
		opacity *= s.saved[last].opacity
	}
	s.state.opacity = opacity
}

// ClipRect confines what is drawn next.
func (s *Surface) ClipRect(x, y, width, height float64) {
	id := s.define("clipPath", `><path d="`+rectangle(x, y, width, height)+`"/>`)
	s.applyTransform()
	s.openGroup(`clip-path="` + id + `"`)
}

// Layer paints the layer in place, every time.
func (s *Surface) Layer(_ engine.Layer, paint func(engine.Surface)) {
	s.Save()
	paint(s)
	s.Restore()
}

func (s *Surface) openGroup(attribute string) {
	s.body.WriteString("<g " + attribute + ">")
	s.openGroups++
}

func (s *Surface) applyTransform() {
	if s.state.transform != "" {
		s.openGroup(`transform="` + s.state.transform + `"`)
		s.state.transform = ""
	}
}

// element writes one painted thing. Text content is escaped here.
func (s *Surface) element(name, attributes, text string) {
	s.applyTransform()
	s.body.WriteString("<" + name + " " + attributes)
	if s.state.opacity < 1 {
		s.body.WriteString(` opacity="` + rounded(s.state.opacity, 2) + `"`)
	}
	if text == "" {
		s.body.WriteString("/>")
		return
	}
	s.body.WriteString(">" + html.EscapeString(text) + "</" + name + ">")
}

// define adds a gradient or a clip, once, and returns a reference to it. Its
// id is a hash of its content, so pictures can share a page.
func (s *Surface) define(name, rest string) string {
	id := "d" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(name+rest))), 36)
	def := "<" + name + ` id="` + id + `"` + rest + "</" + name + ">"
	if !slices.Contains(s.defs, def) {
		s.defs = append(s.defs, def)
	}
	return "url(#" + id + ")"
}
