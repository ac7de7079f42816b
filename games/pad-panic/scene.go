package padpanic

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

func (w *wall) scene(c *engine.Canvas) { art.DrawPadWall(c, w.View()) }
