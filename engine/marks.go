package engine

const inspectorColor Color = 0x6bff95

// marks is what a picture says about itself, besides how it looks.
type marks struct {
	onTag   func(Tag)
	buttons []button
	notes   []byte // for the inspector
}

// button is a part of the picture that presses an action when it is tapped.
type button struct {
	action              Action
	x, y, width, height float64
}

// Tag names something that was just drawn. It paints nothing.
func (c *Canvas) Tag(name string, x, y float64, value int) {
	c.marks.onTag(Tag{Name: name, X: x, Y: y, Value: value})
}

// Button makes a box in this frame's picture press an action when it is clicked
// or tapped. Call it for anything drawn to look like a key. The box is given by
// its centre, in stage pixels, whatever the transform. It paints nothing.
func (c *Canvas) Button(action Action, x, y, width, height float64) {
	c.marks.buttons = append(c.marks.buttons, button{action, x - width/2, y - height/2, width, height})
}

// Measure draws a labelled span along y, if the inspector is on.
func (c *Canvas) Measure(label string, fromX, toX, y float64) {
	if c.Viewer.Inspecting {
		c.Line(fromX, y, toX, y, inspectorColor, 2)
		c.Line(toX, y-7, toX, y+7, inspectorColor, 2)
		c.Letter(label, (fromX+toX)/2, y-9, TextStyle{Size: 13, Color: inspectorColor, Outline: true})
	}
}

// actionAt returns what a tap presses: the topmost button there, or otherwise.
func (m *marks) actionAt(at Point, otherwise Action) Action {
	x, y := float64(at.X), float64(at.Y)
	for _, b := range m.buttons {
		if x >= b.x && x <= b.x+b.width && y >= b.y && y <= b.y+b.height {
			otherwise = b.action
		}
	}
	return otherwise
}
