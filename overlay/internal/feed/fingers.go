package feed

import "slices"

// clickLag is the longest that a browser's click follows a lifted finger, in
// milliseconds.
const clickLag = 500

// Fingers are the pointers on one touch button.
type Fingers struct {
	down     []int
	lifted   bool
	liftedAt float64
}

// Down puts a pointer on the button, and reports whether it was off.
func (f *Fingers) Down(pointer int) bool {
	if slices.Contains(f.down, pointer) {
		return false
	}
	f.down = append(f.down, pointer)
	return true
}

// Up takes a pointer off, and reports whether it was on.
func (f *Fingers) Up(pointer int, at float64) bool {
	i := slices.Index(f.down, pointer)
	if i < 0 {
		return false
	}
	f.down = slices.Delete(f.down, i, i+1)
	f.lifted, f.liftedAt = true, at
	return true
}

// Count returns how many pointers are on the button.
func (f *Fingers) Count() int { return len(f.down) }

// Held reports whether any pointer is on the button.
func (f *Fingers) Held() bool { return len(f.down) > 0 }

// Caused reports whether a click is only the end of a press already heard.
func (f *Fingers) Caused(clickAt float64) bool {
	return f.Held() || f.lifted && clickAt-f.liftedAt < clickLag
}
