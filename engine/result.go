package engine

// Outcome is how a run ended.
type Outcome int

// The outcomes. A run that is quit, restarted or broken stays Unfinished.
const (
	Unfinished Outcome = iota
	Won
	Lost
)

// Result is what a run achieved. Its words are in the player's language, but
// still have {jab} and the like for keys.
type Result struct {
	Outcome   Outcome
	Headline  string // of a loss, if the game has a word for how it came
	Summary   string
	Review    Review
	HasReplay bool
	Level     Level
	Seed      uint64
	Aids      Aids
	Assisted  bool // one of the Aids bought time to react
	Inspected bool // it was played under the inspector or from a recording, so it sets no record
	TakenOver bool // from a recording, by [Session.TakeOver]

	TakeOver string // the label of the offer to take over, if there is one
	Practise Choice // what the game's Practice should open on, if anything

	Score           int
	LongestCombo    int
	FurthestRound   int
	Attempts        int
	Successes       int
	FastestReaction Millis // zero if there was none
}

// fewestAttempts is the least from which an accuracy means something.
const fewestAttempts = 10

// Accuracy returns the share of attempts that succeeded, from 0 to 1, and
// whether there were enough of them to count.
func (r Result) Accuracy() (float64, bool) {
	if r.Attempts < fewestAttempts {
		return 0, false
	}
	return float64(r.Successes) / float64(r.Attempts), true
}

// RecordSet says which records a game keeps. Combine them with |.
type RecordSet int

// The five records.
const (
	BestScore RecordSet = 1 << iota
	LongestCombo
	FurthestRound
	BestAccuracy
	FastestReaction
)

// Medals are the scores that earn each medal.
type Medals struct{ Bronze, Silver, Gold int }

// For returns "gold", "silver", "bronze" or "" for a score.
func (m Medals) For(score int) string {
	switch {
	case m == Medals{} || score < m.Bronze:
		return ""
	case score < m.Silver:
		return "bronze"
	case score < m.Gold:
		return "silver"
	default:
		return "gold"
	}
}
