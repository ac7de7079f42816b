package firstlesson

import (
	"github.com/boxingarcade/boxingarcade/combat"
)

// A step ends when the player's punch, or else the coach's, has the outcome.
type step struct {
	title, line  string
	tapLine      string // for a player whose guard stays up
	punch, coach combat.Punch
	outcome      combat.Kind
}

var steps = [...]step{
	{title: "Range", line: "Step towards me with {right} until you are in reach."},
	{title: "The jab", line: "Quick and long. Press {jab}.", punch: combat.Jab, outcome: combat.Landed},
	{title: "The cross", line: "Slower, but harder. Press {cross}.", punch: combat.Cross, outcome: combat.Landed},
	{
		title: "The hook", line: "Low and short. Step in with {right}, then press {hook}.",
		punch: combat.Hook, outcome: combat.Landed,
	},
	{
		title: "The uppercut", line: "Get right up close with {right}, then press {uppercut}.",
		punch: combat.Uppercut, outcome: combat.Landed,
	},
	{
		title: "High guard", line: "A raised glove and a chirp mean high. Hold {guard-high}.",
		tapLine: "A raised glove and a chirp mean high. Press {guard-high}.",
		coach:   combat.Cross, outcome: combat.Blocked,
	},
	{
		title: "Low guard", line: "A dropped glove and a buzz mean low. Hold {guard-low}.",
		tapLine: "A dropped glove and a buzz mean low. Press {guard-low}.",
		coach:   combat.Hook, outcome: combat.Blocked,
	},
	{
		title: "The slip", line: "Nothing blocks this one. On the double tick, press {slip}.",
		coach: combat.Surge, outcome: combat.Slipped,
	},
	{
		title: "The counter", line: "Block me with {guard-low}. Wait for the chime, then press {jab}.",
		punch: combat.Jab, coach: combat.Uppercut, outcome: combat.Countered,
	},
}
