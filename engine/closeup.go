package engine

import "math"

// panTime, in seconds, is how long the camera takes to go about two thirds of the way to its subject.
const panTime = 0.17

// camera chooses which part of the stage a narrow screen shows. See [Definition.Closeup].
type camera struct {
	subject, x  float64 // where it is asked to look, and where it has got to
	time        float64
	cutting     bool    // to its subject, since time stands still
	left, width float64 // of what is shown
}

// Follow says where the action is. A [Definition.Closeup] pans there, as far as
// the edge of the stage allows. Without it, that shows the middle.
func (c *Canvas) Follow(x float64) { c.camera.subject = x }

// Fit is for lettering that is laid out across the whole stage. In a
// [Definition.Closeup] it shrinks what draw paints into view, about the height y.
func (c *Canvas) Fit(y float64, draw func()) {
	shrink := c.camera.width / float64(c.stage.Width)
	if shrink == 1 {
		draw()
		return
	}
	c.Save()
	c.Translate(c.camera.left, y*(1-shrink))
	c.Scale(shrink, shrink)
	draw()
	c.Restore()
}

// aim pans a view, by whole device pixels so that layers are still plain copies.
func (cam *camera) aim(view *letterbox, stage Size, time float64) {
	cam.x += (cam.subject - cam.x) * (1 - math.Exp((cam.time-time)/panTime))
	if cam.time = time; cam.cutting {
		cam.x = cam.subject
	}
	cam.left, cam.width = 0, float64(stage.Width)
	if hidden := cam.width*view.scale - float64(view.width); hidden >= 1 {
		cam.width = float64(view.width) / view.scale
		view.offsetX = -math.Round(Clamp((cam.x-cam.width/2)*view.scale, 0, math.Floor(hidden)))
		cam.left = -view.offsetX / view.scale
	}
}
