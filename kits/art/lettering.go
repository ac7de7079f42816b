package art

import (
	"unicode/utf8"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

const (
	bannerY    = 118
	bannerTilt = -0.02
	bannerIn   = 0.16 // seconds
	bannerOut  = 0.18

	// BannerRed is the colour of a banner.
	BannerRed = 0xe5233d
)

// FallPause is how long a banner should wait after a fall, whose signs are in its way.
const FallPause engine.Millis = 700

// Banner draws a band that slams in above the fighters' heads at age zero,
// and has left by life. The subtitle may be empty, or as long as a sentence.
func Banner(c *engine.Canvas, title, subtitle string, age, life engine.Millis) {
	if age < 0 || age >= life {
		return
	}
	arriving := 1 - geom.EaseOut(age.Seconds()/bannerIn)
	leaving := 1 - geom.Smooth((life-age).Seconds()/bannerOut)

	c.Fit(bannerY, func() { drawTitle(c, title, arriving, leaving) })
	if subtitle != "" {
		c.Save()
		c.Opacity((1 - arriving) * (1 - leaving))
		c.Fit(Floor, func() { drawSubtitle(c, c.Viewer.Words.Say(subtitle)) })
		c.Restore()
	}
}

func drawTitle(c *engine.Canvas, title string, arriving, leaving float64) {
	c.Save()
	c.Translate(paint.Centre, bannerY)
	c.Opacity((1 - arriving) * (1 - leaving))
	if !c.Viewer.Still {
		c.Translate(leaving*260, 0)
		c.Scale(1+arriving*1.2, 1+arriving*1.2)
	}
	c.Rotate(bannerTilt)
	c.FillShape("M-374-32H384L364 36H-394Z", engine.Ink)
	c.FillShape("M-342-28H356L340 28H-358Z", BannerRed)
	c.FillShape("M-350 0H346L340 28H-358Z", engine.Ink.Alpha(0.2))
	c.FillShape("M-366-28h16l-16 56h-16zM364-28h12l-16 56h-12z", engine.Gold)
	c.Text(title, 0, 2, engine.TextStyle{Size: 52, Color: engine.White, Outline: true, MaxWidth: 640})
	c.Restore()
}

// drawSubtitle letters a line across the fighters' feet, where it has room to
// be read on a phone and is clear of both their faces and the captions.
func drawSubtitle(c *engine.Canvas, line string) {
	const bottom, rowHeight, oneRow, perLetter, widest = Floor + 10, 38, 48, 9.4, 456
	rows, count := [2]string{line}, 1
	if letters := utf8.RuneCountInString(line); letters > oneRow {
		rows[0], rows[1] = breakAt(line, letters/2+4)
		count = 2
	}
	longest := max(utf8.RuneCountInString(rows[0]), utf8.RuneCountInString(rows[1]))
	half := min(float64(longest)*perLetter+24, widest)
	top := float64(bottom - 8 - count*rowHeight)
	c.Rect(paint.Centre-half, top, 2*half, bottom-top, engine.Ink.Alpha(0.92))
	c.Rect(paint.Centre-half, top, 2*half, 3, BannerRed)
	for i, row := range rows[:count] {
		c.Letter(row, paint.Centre, top+25+float64(i*rowHeight), engine.TextStyle{
			Size: 31, Color: engine.Gold, MaxWidth: 2*half - 24,
		})
	}
}

// breakAt returns the words that fit in a number of letters, and the rest. A
// word that is too long has a row to itself.
func breakAt(line string, letters int) (row, rest string) {
	space := -1
	for at, letter := range line {
		if letter == ' ' {
			space = at
		}
		if letters--; letters < 0 && space >= 0 {
			return line[:space], line[space+1:]
		}
	}
	return line, ""
}

// NameTag letters a name on the floor under a fighter who stands at x, in a
// pale tint of the colour.
func NameTag(c *engine.Canvas, name string, x float64, color engine.Color) {
	// Two tags this wide stay apart when the boxers are at their closest.
	const widest = 98
	legible := color.Mix(engine.White, 0.65)
	c.Text(name, x, Floor+26, engine.TextStyle{Size: 20, Color: legible, Outline: true, MaxWidth: widest})
}
