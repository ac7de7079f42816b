package combat_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// exhibit is a game that only shows a bout to the inspector.
type exhibit struct{ *combat.Bout }

func (exhibit) Update(*engine.Input)    {}
func (exhibit) Report(*engine.HUD)      {}
func (e exhibit) Draw(c *engine.Canvas) { e.Inspect(c) }

// traced returns the notes under a heading, and the text of the line that each links to.
func (r *ring) traced(t *testing.T, heading string) (notes, lines []string) {
	t.Helper()
	var all string
	player := headless.New(engine.Definition{New: func(*engine.Run) engine.Game { return exhibit{&r.Bout} }},
		headless.Options{Platform: engine.Platform{Inspect: func(notes string) { all = notes }}})
	player.Inspector.Switch(true)
	player.Step()
	source, err := os.ReadFile("resolve.go")
	if err != nil {
		t.Fatal(err)
	}
	for note := range strings.Lines(all) {
		if fields := strings.Split(note, "\t"); fields[1] == heading {
			notes = append(notes, fields[0])
			if line, err := strconv.Atoi(strings.TrimPrefix(fields[2], "combat/resolve.go:")); err == nil {
				lines = append(lines, strings.Split(string(source), "\n")[line-1])
			}
		}
	}
	return notes, lines
}

func TestTheTraceTellsEachStepWithItsNumbers(t *testing.T) {
	const inReach, notSlipping = "1 range: gap 131 ≤ reach 150", "2 invulnerability: not slipping"
	for _, test := range []struct {
		gap   engine.Fixed
		phase combat.Phase
		guard combat.Height
		want  []string
	}{
		{150*one + 1, combat.Idle, combat.NoHeight, []string{
			"punch: the left boxer's jab falls short", "1 range: gap 150.001 > reach 150",
			"2 invulnerability: not reached", "3 guard: not reached", "4 connect: not reached",
		}},
		{131 * one, combat.Slipping, combat.NoHeight, []string{
			"punch: the left boxer's jab is slipped", inReach,
			"2 invulnerability: slipping", "3 guard: not reached", "4 connect: not reached",
		}},
		{131 * one, combat.Idle, combat.Low, []string{
			"punch: the left boxer's jab is blocked", inReach, notSlipping,
			"3 guard: guard low against high, −47%", "4 connect: not reached",
			"damage: 5 × 1.25 × 0.53 + 0.25 = 3.562", "that is: jab × power × guard + chip",
		}},
		{131 * one, combat.Recovery, combat.NoHeight, []string{
			"punch: the left boxer's jab lands", inReach, notSlipping,
			"3 guard: guard down", "4 connect: their phase is recovery: a counter, +45%",
			"damage: 5 × 1.25 × 1.45 = 9.062", "that is: jab × power × counter",
		}},
	} {
		r := newRing(test.gap)
		r.you.Power, r.them.Phase, r.them.Timer, r.theirs.Guard = 125, test.phase, 5000, test.guard
		outcome := r.throw(t, combat.Jab)
		notes, _ := r.traced(t, "Last punch")
		got := strings.Join(notes, "\n")
		equal(t, "the trace", got, strings.Join(test.want, "\n"))
		equal(t, "it has the damage that was done",
			strings.Contains(got, "= "+(100*one-r.them.Health).Decimal()+"\n"), outcome.Touched())
	}
}

func TestEachStepOfTheTraceLeadsToItsRule(t *testing.T) {
	r := toeToToe()
	r.you.Stamina = 10 * one
	r.throw(t, combat.Jab)
	_, lines := r.traced(t, "Last punch")
	rules := []string{"> spec.Reach", "== Slipping", ".Guard != NoHeight", "== Recovery", "windedPower"}
	if len(lines) != len(rules) {
		t.Fatalf("the links lead to %q", lines)
	}
	for i, rule := range rules {
		equal(t, lines[i]+" has "+rule, strings.Contains(lines[i], rule), true)
	}
}

func TestATradeKeepsBothTraces(t *testing.T) {
	r := toeToToe()
	r.theirs.Punch = combat.Jab
	r.throw(t, combat.Jab)
	for heading, side := range map[string]string{"Last punch": "right", "The other boxer's last punch": "left"} {
		notes, _ := r.traced(t, heading)
		equal(t, heading, notes[0], "punch: the "+side+" boxer's jab lands")
	}
}
