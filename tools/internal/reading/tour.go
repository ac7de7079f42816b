package reading

import "strings"

// The tour is of one game, and ends by changing this line of it.
const (
	tourPath = "guides/tour.html"
	tourGame = "games/neon-boxer/game.go"
	tourLine = "Person: art.Volt,"
)

// hasTour reports whether the site has the tour's game, as the tour knows it.
func (lib *library) hasTour() bool {
	f := lib.files[tourGame]
	return f != nil && f.Game != nil && strings.Contains(f.Text, "\t"+tourLine)
}

// Tour is the way from this page to the guided tour, or empty if the site has none.
func (p page) Tour() string {
	if !p.lib.hasTour() {
		return ""
	}
	return p.To(tourPath)
}

// TourLine quotes the line that the tour has its reader change.
func (p page) TourLine() (excerpt, error) { return p.Excerpt(tourGame, tourLine) }

// stop is a place at which the tour sets a breakpoint.
type stop struct {
	excerpt
	Condition string
}

// Stop is [page.Excerpt] for a breakpoint, whose condition may be empty.
func (p page) Stop(name, beginning, condition string) (stop, error) {
	quoted, err := p.Excerpt(name, beginning)
	return stop{quoted, condition}, err
}

// Pairs groups the tour's expressions, each with the value that it should have.
func (page) Pairs(list ...string) (pairs [][2]string) {
	for ; len(list) > 1; list = list[2:] {
		pairs = append(pairs, [2]string(list))
	}
	return pairs
}
