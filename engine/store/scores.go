package store

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
)

const (
	quickestReaction = 60      // milliseconds; anything faster was a guess
	largestRecord    = 1 << 53 // past this, JSON's numbers skip whole values
	accuracySteps    = 10_000  // accuracy is kept to four places
)

// Bests are one game's records. Zero means that there is none.
type Bests struct {
	Score           int
	LongestCombo    int
	FurthestRound   int
	Accuracy        float64 // from 0 to 1
	FastestReaction engine.Millis
}

// Records are one game's records at full speed, and those made at reduced
// speed or in waiting mode.
type Records struct {
	Bests
	Assisted Bests
}

// Saved says what a run did to the records that it competed with: the
// assisted ones, if it was assisted.
type Saved struct {
	New    engine.RecordSet // the records that it beat
	Before Bests
	After  Bests
}

// Records reads a game's records afresh. With an error, which means that new
// ones cannot be saved, it still returns all that it knows.
func (s *Store) Records(game string) (Records, error) {
	document, err := s.read(ScoresKey, repairScores)
	return s.recordsIn(document, game), err
}

// SaveResult reads the records again, and writes those of the game's declared
// ones that the run improved. Saved is valid even with an error.
func (s *Store) SaveResult(def engine.Definition, result engine.Result) (Saved, error) {
	records, readErr := s.Records(def.Name)
	bests := &records.Bests
	if result.Assisted {
		bests = &records.Assisted
	}
	saved := Saved{Before: *bests}
	if !result.Inspected {
		saved.New = bests.improve(achieved(result), def.Records)
	}
	saved.After = *bests
	if saved.New != 0 {
		s.unsavedRecords[def.Name] = records
	}
	if readErr != nil {
		return saved, readErr
	}
	return saved, s.writeRecords()
}

func (s *Store) recordsIn(document object, game string) Records {
	games, _ := document["games"].(object)
	entry, _ := games[game].(object)
	assisted, _ := entry["assisted"].(object)
	records := Records{Bests: bestsIn(entry), Assisted: bestsIn(assisted)}
	records.improveAll(s.unsavedRecords[game])
	return records
}

// readWithUnsaved reads the document, and adds what is waiting to be written.
func (s *Store) readWithUnsaved() (object, error) {
	document, err := s.read(ScoresKey, repairScores)
	for game := range s.unsavedRecords {
		s.recordsIn(document, game).writeTo(document, game)
	}
	return document, err
}

func (s *Store) writeRecords() error {
	if len(s.unsavedRecords) == 0 {
		return nil
	}
	document, err := s.readWithUnsaved()
	if err != nil {
		return err
	}
	if err := s.write(ScoresKey, document); err != nil {
		return err
	}
	clear(s.unsavedRecords)
	return nil
}

// achieved returns what a run can claim. Merely starting reaches round one,
// so that counts only for a run that has achieved something else.
func achieved(result engine.Result) Bests {
	accuracy, _ := result.Accuracy()
	bests := Bests{
		Score:        result.Score,
		LongestCombo: result.LongestCombo,
		Accuracy:     math.Round(accuracy*accuracySteps) / accuracySteps,
	}
	if result.FastestReaction >= quickestReaction {
		bests.FastestReaction = result.FastestReaction
	}
	if bests != (Bests{}) || result.FurthestRound > 1 {
		bests.FurthestRound = result.FurthestRound
	}
	return bests
}

const everyRecord = engine.BestScore | engine.LongestCombo | engine.FurthestRound |
	engine.BestAccuracy | engine.FastestReaction

func (r *Records) improveAll(other Records) {
	r.Bests.improve(other.Bests, everyRecord)
	r.Assisted.improve(other.Assisted, everyRecord)
}

// improve takes those of the chosen records that other has bettered, and
// returns which they were.
func (b *Bests) improve(other Bests, chosen engine.RecordSet) (beaten engine.RecordSet) {
	beats := func(record engine.RecordSet, better bool) bool {
		if better {
			beaten |= record & chosen
		}
		return beaten&record != 0
	}
	if beats(engine.BestScore, other.Score > b.Score) {
		b.Score = other.Score
	}
	if beats(engine.LongestCombo, other.LongestCombo > b.LongestCombo) {
		b.LongestCombo = other.LongestCombo
	}
	if beats(engine.FurthestRound, other.FurthestRound > b.FurthestRound) {
		b.FurthestRound = other.FurthestRound
	}
	if beats(engine.BestAccuracy, other.Accuracy > b.Accuracy) {
		b.Accuracy = other.Accuracy
	}
	quicker := b.FastestReaction == 0 || other.FastestReaction < b.FastestReaction
	if beats(engine.FastestReaction, other.FastestReaction > 0 && quicker) {
		b.FastestReaction = other.FastestReaction
	}
	return beaten
}
