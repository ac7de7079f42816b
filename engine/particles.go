package engine

import "math"

const (
	mostParticles   = 48
	particleGravity = 1100 // stage pixels a second, each second
	// A spark is drawn as the streak it travels in this many seconds.
	streakTime = 0.035
)

type particle struct {
	x, y, speedX, speedY float64
	life                 float64 // seconds left
	color                Color
}

// particles is a fixed pool of sparks. A new one replaces the oldest.
type particles struct {
	pool [mostParticles]particle
	next int
}

func (p *particles) burst(at Point, count int, color Color, rand *Rand) {
	for range min(count, mostParticles) {
		sin, cos := math.Sincos(rand.Float(0, 2*math.Pi))
		speed := rand.Float(220, 640)
		p.pool[p.next] = particle{
			x: float64(at.X), y: float64(at.Y),
			speedX: cos * speed, speedY: sin*speed - 120,
			life: rand.Float(0.18, 0.42), color: color,
		}
		p.next = (p.next + 1) % mostParticles
	}
}

func (p *particles) advance(seconds float64) {
	for i := range p.pool {
		if spark := &p.pool[i]; spark.life > 0 {
			spark.life -= seconds
			spark.speedY += particleGravity * seconds
			spark.x += spark.speedX * seconds
			spark.y += spark.speedY * seconds
		}
	}
}

// draw strokes each run of same-coloured sparks as one path.
func (p *particles) draw(c *Canvas) {
	const width = 4
	var color Color
	open := false
	for i := range p.pool {
		spark := &p.pool[i]
		if spark.life <= 0 {
			continue
		}
		if open && spark.color != color {
			c.Stroke(color, width)
			open = false
		}
		if !open {
			c.BeginPath()
			color, open = spark.color, true
		}
		streak := min(streakTime, spark.life/5)
		c.MoveTo(spark.x, spark.y)
		c.LineTo(spark.x-spark.speedX*streak, spark.y-spark.speedY*streak)
	}
	if open {
		c.Stroke(color, width)
	}
}
