package art

import "github.com/boxingarcade/boxingarcade/engine"

const (
	bannerY    = 118
	bannerTilt = -0.02
	bannerIn   = 0.16 // seconds
	bannerOut  = 0.18
	bannerRed  = 0xe5233d
)

// Banner draws a band that slams in above the fighters' heads at age zero,
// and has left by life. The subtitle may be empty, or as long as a sentence.
func Banner(c *engine.Canvas, title, subtitle string, age, life engine.Millis) {
	if age < 0 || age >= life {
		return
	}
	arriving := 1 - easeOut(age.Seconds()/bannerIn)
	leaving := 1 - smooth((life-age).Seconds()/bannerOut)

	c.Save()
	c.Translate(centre, bannerY)
	c.Opacity((1 - arriving) * (1 - leaving))
	if !c.Still() {
		c.Translate(leaving*260, 0)
		c.Scale(1+arriving*1.2, 1+arriving*1.2)
	}
	c.Rotate(bannerTilt)
	c.FillShape("M-374-32H384L364 36H-394Z", engine.Ink)
	c.FillShape("M-342-28H356L340 28H-358Z", bannerRed)
	c.FillShape("M-350 0H346L340 28H-358Z", engine.Ink.Alpha(0.2))
	c.FillShape("M-366-28h16l-16 56h-16zM364-28h12l-16 56h-12z", engine.Gold)
	c.Text(title, 0, 2, engine.TextStyle{Size: 52, Color: engine.White, Outline: true, MaxWidth: 640})
	if subtitle != "" {
		half := min(float64(len(subtitle))*6.5+26, 400)
		c.Rect(-half, 32, 2*half, 30, engine.Ink)
		c.Text(subtitle, 0, 47, engine.TextStyle{Size: 20, Color: engine.Gold, MaxWidth: 2*half - 24})
	}
	c.Restore()
}

// NameTag letters a name on the floor under a fighter who stands at x, in a
// pale tint of the colour.
func NameTag(c *engine.Canvas, name string, x float64, color engine.Color) {
	// Two tags this wide stay apart when the boxers are at their closest.
	const widest = 98
	legible := color.Mix(engine.White, 0.45)
	c.Text(name, x, Floor+26, engine.TextStyle{Size: 16, Color: legible, Outline: true, MaxWidth: widest})
}
