package engine

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Viewer is how the player has asked to see the game, in this frame.
type Viewer struct {
	Avatar       Avatar
	Name         string // the Avatar's, as a message; empty if it has none
	Still        bool   // they want scenery that does not move
	HighContrast bool   // they want plain scenery and bold edges
	Inspecting   bool   // a game should draw its workings, and Note them
	// Words gives a message as it will be lettered, for fitting a box to it.
	Words *text.Door

	Time       float64 // seconds, for idle motion; it runs in every state but Paused
	Excitement float64 // of the crowd, from 0 to 1
}

// Stage paints a frame: the game's own layers, between the letterbox and the effects.
type Stage struct {
	size    Size
	needed  int // of its width
	view    letterbox
	camera  camera
	viewer  Viewer
	canvas  Canvas
	marks   marks
	effects *effects
}

func newStage(def Definition, platform *Platform) *Stage {
	size := def.StageSize()
	middle, aboveFoot := float64(size.Width)/2, Size{size.Width, size.Height - def.Foot}
	s := &Stage{
		size: size, needed: cmp.Or(def.Closeup, size.Width), camera: camera{subject: middle, x: middle},
		effects: newEffects(aboveFoot), marks: marks{onTag: platform.Tag},
	}
	s.canvas = Canvas{Viewer: &s.viewer, surface: platform.Surface, stage: size, marks: &s.marks, camera: &s.camera}
	s.canvas.layers.paint = s.canvas.paintLayer
	s.Resize(float64(size.Width), float64(size.Height), 1)
	return s
}

// Resize gives the canvas's CSS size and the device pixel ratio. It returns
// the size that the backing store should have.
func (s *Stage) Resize(cssWidth, cssHeight, pixelRatio float64) (width, height int) {
	s.view = fitStage(s.size, s.needed, cssWidth, cssHeight, pixelRatio)
	return s.view.width, s.view.height
}

// SetAvatar changes how the player is drawn, from the next frame.
func (s *Stage) SetAvatar(avatar Avatar) {
	s.viewer.Avatar, s.viewer.Name = avatar, ""
	if avatar.Name != "" {
		s.viewer.Name = text.Verbatim(avatar.Name)
	}
}

// draw is steps 8 to 12 of [Session.Frame].
func (s *Stage) draw(game Game, holding bool) {
	c, view := &s.canvas, &s.view
	defer c.restoreAll()
	s.viewer.Time, s.viewer.Excitement = s.effects.time, s.effects.excitement
	s.marks.buttons = s.marks.buttons[:0]

	// 8. Clear every device pixel, bars included.
	c.surface.Clear(view.width, view.height)

	// 9. One transform does the letterbox, the pixel ratio and the centring.
	s.camera.aim(view, s.size, s.effects.time)
	c.Save()
	c.surface.SetTransform(view.scale, view.offsetX, view.offsetY)
	c.zoom = view.scale
	// With no bars the canvas's edge does the clipping, and a clip would slow all that follows.
	if view.offsetX >= 1 || view.offsetY >= 1 {
		c.Clip(0, 0, float64(s.size.Width), float64(s.size.Height))
	}

	// 10. Shake, inside the stage's edge.
	s.effects.shake(c)

	// 11. The game's layers, with signs and callouts on top.
	game.Draw(c)
	s.effects.labels.draw(c)
	if holding {
		drawHold(c, s.effects.stage.Height)
	}

	// 12. Particles, then the flash.
	s.effects.particles.draw(c)
	s.effects.drawFlash(c)
}
