package reading

import (
	"fmt"
	"reflect"
	"strings"
	"unicode"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// table is one of the punch guide's tables. Each row begins with its heading.
type table struct {
	Caption string
	Columns []string
	Rows    [][]string
}

func (t *table) add(heading string, values ...any) {
	row := []string{heading}
	for _, value := range values {
		row = append(row, figure(value))
	}
	t.Rows = append(t.Rows, row)
}

func punches() (all []combat.Punch) {
	for punch := combat.Jab; punch <= combat.Surge; punch++ {
		all = append(all, punch)
	}
	return all
}

// PunchTable is the game's punch table.
func (page) PunchTable() table {
	t := table{
		Caption: "The punch table",
		Columns: []string{"punch", "height", "startup", "active", "recovery", "reach", "damage", "stamina"},
	}
	for _, punch := range punches() {
		spec := punch.Spec()
		cost := figure(spec.Stamina)
		if spec.Special {
			cost = "full meter"
		}
		t.add(spec.Name, spec.Height, spec.Startup, spec.Active, spec.Recovery, spec.Reach, spec.Damage, cost)
	}
	return t
}

// DamageTable is found by throwing each punch in a real bout.
func (page) DamageTable() table {
	t := table{
		Caption: "Damage, by what the punch meets",
		Columns: []string{"punch", "right guard", "wrong guard", "no guard", "counter"},
	}
	for _, punch := range punches() {
		right, wrong := combat.High, combat.Low
		if punch.Spec().Height == combat.Low {
			right, wrong = wrong, right
		}
		t.add(punch.Spec().Name,
			damageDone(punch, combat.Idle, right),
			damageDone(punch, combat.Idle, wrong),
			damageDone(punch, combat.Idle, combat.NoHeight),
			damageDone(punch, combat.Recovery, combat.NoHeight))
	}
	return t
}

// damageDone throws a punch from close in, at a boxer held in one phase.
func damageDone(punch combat.Punch, phase combat.Phase, guard combat.Height) engine.Fixed {
	const health = 100
	attacker := combat.NewBoxer(health)
	attacker.Meter = combat.FullMeter
	bout := combat.NewBout(combat.Ring{Right: combat.ClosestGap}, attacker, combat.NewBoxer(health))
	bout.Boxers[combat.Opponent].Phase = phase

	command := combat.Command{Punch: punch}
	for left := punch.Spec().Startup + punch.Spec().Active; left > 0; left -= engine.Tick {
		for _, event := range bout.Step(command, combat.Command{Guard: guard}) {
			if event.Resolved() {
				return event.Damage
			}
		}
		command = combat.Command{}
	}
	return 0
}

func tableByLevel(caption, subject string) table {
	t := table{Caption: caption, Columns: []string{subject}}
	for _, level := range engine.Levels() {
		t.Columns = append(t.Columns, level.String())
	}
	return t
}

// WarningTable is how long the player has to answer each punch.
func (page) WarningTable() table {
	t := tableByLevel("From the first sign of an opponent's punch to its impact", "punch")
	for _, punch := range punches() {
		var warnings []any
		for _, level := range engine.Levels() {
			warnings = append(warnings, punch.Tell(level.Difficulty().Speed)+punch.Spec().Startup)
		}
		t.add(punch.Spec().Name, warnings...)
	}
	return t
}

// DifficultyTable has a row for each field of [engine.Difficulty].
func (page) DifficultyTable() table {
	t := tableByLevel("The difficulty table", "value")
	for field := range reflect.TypeFor[engine.Difficulty]().Fields() {
		var values []any
		for _, level := range engine.Levels() {
			values = append(values, reflect.ValueOf(level.Difficulty()).FieldByIndex(field.Index).Interface())
		}
		t.add(inWords(field.Name), values...)
	}
	return t
}

// inWords turns "GuardRate" into "guard rate".
func inWords(name string) string {
	var words strings.Builder
	for _, letter := range name {
		if unicode.IsUpper(letter) {
			words.WriteByte(' ')
		}
		words.WriteRune(unicode.ToLower(letter))
	}
	return strings.TrimSpace(words.String())
}

// chart is the punches' phases on one time axis. Across, it is measured in
// percentages, so that its lettering keeps its size at any width.
type chart struct {
	Height, AxisY int
	Rows          []chartRow
	Ticks         []mark
}

type chartRow struct {
	Y      int
	Name   string
	Total  string
	Phases []mark
}

type mark struct{ Name, X, Width string }

// TimingChart lays out the punch guide's chart.
func (page) TimingChart() chart {
	const rowHeight, axisHeight = 50, 22
	const tickEvery engine.Millis = 500
	var longest engine.Millis
	length := func(spec combat.PunchSpec) engine.Millis { return spec.Startup + spec.Active + spec.Recovery }
	for _, punch := range punches() {
		longest = max(longest, length(punch.Spec()))
	}
	share := func(span engine.Millis) string { return fmt.Sprintf("%.2f%%", 100*span.Seconds()/longest.Seconds()) }

	var c chart
	for _, punch := range punches() {
		spec := punch.Spec()
		c.Rows = append(c.Rows, chartRow{Y: c.AxisY, Name: spec.Name, Total: figure(length(spec)), Phases: []mark{
			{combat.Startup.String(), share(0), share(spec.Startup)},
			{combat.Active.String(), share(spec.Startup), share(spec.Active)},
			{combat.Recovery.String(), share(spec.Startup + spec.Active), share(spec.Recovery)},
		}})
		c.AxisY += rowHeight
	}
	for at := engine.Millis(0); at < longest; at += tickEvery {
		c.Ticks = append(c.Ticks, mark{Name: figure(at), X: share(at)})
	}
	c.Height = c.AxisY + axisHeight
	return c
}
