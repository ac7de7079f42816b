package engine

// Rand is a seeded stream of random numbers (SplitMix64). It is written out
// here so that a seed means the same run under every release of Go.
type Rand struct{ state uint64 }

// NewRand returns the stream for seed.
func NewRand(seed uint64) *Rand { return &Rand{state: seed} }

func (r *Rand) next() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Split returns a new stream that is independent of what r gives later.
func (r *Rand) Split() *Rand { return NewRand(r.next()) }

// Below returns a number from 0 to n-1. n must be positive.
func (r *Rand) Below(n int) int { return int(r.next() % uint64(n)) }

// Between returns a number from low to high, both included.
func (r *Rand) Between(low, high int) int { return low + r.Below(high-low+1) }

// Span returns a time from low to high, both included.
func (r *Rand) Span(low, high Millis) Millis { return Millis(r.Between(int(low), int(high))) }

// Chance reports true with probability p.
func (r *Rand) Chance(p Percent) bool { return Percent(r.Below(100)) < p }

// Pick returns an index into weights, in proportion to its weight. No weight
// may be negative, and one must be positive.
func (r *Rand) Pick(weights []int) int {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	draw := r.Below(total)
	index := 0
	for draw >= weights[index] {
		draw -= weights[index]
		index++
	}
	return index
}

// Float returns a number from low up to high. It is for pictures, not rules.
func (r *Rand) Float(low, high float64) float64 {
	return low + (high-low)*float64(r.next()>>11)/(1<<53)
}
