package history

import (
	"slices"
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Plotted is how many runs a Skill shows.
const Plotted = 20

// Skill is the latest finished runs, oldest first, in the games that train one thing.
type Skill struct {
	Name  string
	Marks []Mark
}

// Mark is a run and its score as a percentage of the game's gold medal, which
// puts different games on one scale.
type Mark struct {
	Run
	OfGold int
}

// Skills lists the skills that the runs show, the one last trained first. It leaves
// out the career, whose sets stop at a mark and whose bouts have no medals.
func Skills(runs []Run, games map[string]engine.Definition) []Skill {
	var skills []Skill
	for _, run := range slices.Backward(runs) {
		def := games[run.Game]
		if def.Medals.Gold <= 0 || def.Trains == "" || run.Outcome == engine.Unfinished || run.Career {
			continue
		}
		i := slices.IndexFunc(skills, func(s Skill) bool { return s.Name == def.Trains })
		if i < 0 {
			i, skills = len(skills), append(skills, Skill{Name: def.Trains})
		}
		if marks := skills[i].Marks; len(marks) < Plotted {
			skills[i].Marks = append([]Mark{{Run: run, OfGold: run.Score * 100 / def.Medals.Gold}}, marks...)
		}
	}
	return skills
}

// Trend compares the mean of a skill's first few marks with that of as many of
// its last. With only one mark there is no trend, and count is zero.
func (s Skill) Trend() (count, first, last int) {
	const most = 5
	count = min(len(s.Marks)/2, most)
	for i := range count {
		first += s.Marks[i].OfGold
		last += s.Marks[len(s.Marks)-1-i].OfGold
	}
	mean := func(sum int) int { return (sum + count/2) / max(count, 1) }
	return count, mean(first), mean(last)
}

// Best returns the highest mark.
func (s Skill) Best() (best int) {
	for _, mark := range s.Marks {
		best = max(best, mark.OfGold)
	}
	return best
}

// Assisted counts the runs in which a setting bought time.
func (s Skill) Assisted() (count int) {
	for _, mark := range s.Marks {
		if mark.Aids.BuyTime() {
			count++
		}
	}
	return count
}

// Plot is a Skill as SVG path data, in a box of 300 by 100 with zero at its foot.
type Plot struct {
	Line, Gold     string
	Dots, Assisted string // strokes of no length, which round caps make dots
}

// Plot draws the marks evenly spaced, and a rule at a gold medal's score.
func (s Skill) Plot() Plot {
	const width, height = 300, 100
	top := max(s.Best(), 100)
	level := func(ofGold int) string { return strconv.Itoa(height - ofGold*height/top) }
	plot := Plot{Gold: "M0 " + level(100) + "h" + strconv.Itoa(width)}
	var points []string
	for i, mark := range s.Marks {
		point := strconv.Itoa((2*i+1)*width/(2*len(s.Marks))) + " " + level(mark.OfGold)
		points = append(points, point)
		plot.Dots += "M" + point + "h0"
		if mark.Aids.BuyTime() {
			plot.Assisted += "M" + point + "h0"
		}
	}
	plot.Line = "M" + strings.Join(points, "L")
	return plot
}
