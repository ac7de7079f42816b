package engine

// button is a part of the picture that presses an action when it is tapped.
type button struct {
	action              Action
	x, y, width, height float64
}

// Button makes a box in this frame's picture press an action when it is clicked
// or tapped. Call it for anything drawn to look like a key. The box is given by
// its centre, in stage pixels, whatever the transform. It paints nothing.
func (c *Canvas) Button(action Action, x, y, width, height float64) {
	c.buttons = append(c.buttons, button{action, x - width/2, y - height/2, width, height})
}

// actionAt returns what a tap presses: the topmost button there, or otherwise.
func (c *Canvas) actionAt(at Point, otherwise Action) Action {
	x, y := float64(at.X), float64(at.Y)
	for _, b := range c.buttons {
		if x >= b.x && x <= b.x+b.width && y >= b.y && y <= b.y+b.height {
			otherwise = b.action
		}
	}
	return otherwise
}
