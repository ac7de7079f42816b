package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/form"
)

// calibrator measures how late the speakers are, from taps made to clicks.
type calibrator struct {
	*overlay
	button element
	click  engine.CueSpec
	tick   js.Func
	timer  js.Value
	run    *form.Calibration // nil between measurements
	downAt float64           // when the button last went down
}

func startCalibration(o *overlay) {
	c := &calibrator{overlay: o, button: find("#calibrate"), click: engine.CueSpec{
		Role:  engine.Signal,
		Sound: engine.Sound{{Wave: engine.Triangle, Hz: 1200, Gain: 0.6, Decay: 60}},
	}}
	c.tick = o.page.Events.Callback(func(js.Value) { c.sound() })
	for _, name := range []string{"pointerdown", "keydown"} {
		o.on(c.button, name, func(event js.Value) { c.downAt = timeOf(event) })
	}
	o.on(c.button, "click", func(event js.Value) { c.press(timeOf(event)) })
	o.on(c.button, "blur", func(js.Value) { c.finish() })
}

func (c *calibrator) press(clickAt float64) {
	if c.run != nil {
		c.run.Tap(form.PressTime(c.downAt, clickAt))
		return
	}
	c.run = &form.Calibration{}
	c.write(c.button, "Tap on each click")
	c.timer = js.Global().Call("setInterval", c.tick, form.ClickGap)
}

func (c *calibrator) sound() {
	if c.run.Click(now()) {
		c.page.Sound.Play(engine.Playback{Spec: &c.click})
	} else {
		c.finish()
	}
}

func (c *calibrator) finish() {
	if c.run == nil {
		return
	}
	js.Global().Call("clearInterval", c.timer)
	settings, message := c.run.Apply(c.page.Settings())
	c.run = nil
	c.page.SetSettings(settings)
	c.write(c.button, "Measure again")
	c.write(find("#calibration"), message)
	c.announcer.say(message)
}
