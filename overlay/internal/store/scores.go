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

// Records reads a game's records afresh, without those of this page's run in
// progress. With an error, which means that new ones cannot be saved, it still
// returns all that it knows.
func (s *Store) Records(game string) (Records, error) {
	document, err := s.readRecords()
	return recordsIn(document, game), err
}

// SaveResult reads the records again, and writes those of the game's declared
// ones that the run improved, in place of what [Store.SaveProgress] wrote for
// it. Saved is valid even with an error.
func (s *Store) SaveResult(def engine.Definition, result engine.Result) (Saved, error) {
	records, _ := s.Records(def.Name) // writing meets the same error
	claimed := claimOf(def, result)
	bests := records.bestsFor(result)
	saved := Saved{Before: *bests}
	saved.New = bests.improve(*claimed.bestsFor(result), everyRecord)
	saved.After = *bests

	s.progress = progress{}
	s.unsavedRecords.add(def.Name, claimed)
	return saved, s.writeRecords()
}

// claimOf returns the records that a run would set for a new player.
func claimOf(def engine.Definition, result engine.Result) (claimed Records) {
	if !result.Inspected {
		claimed.bestsFor(result).improve(achieved(result), def.Records)
	}
	return claimed
}

func (r *Records) bestsFor(result engine.Result) *Bests {
	if result.Assisted {
		return &r.Assisted
	}
	return &r.Bests
}

// recordsByGame holds records, by the name of their game.
type recordsByGame map[string]Records

func (all recordsByGame) add(game string, records Records) {
	if records.improveAll(all[game]); records != (Records{}) {
		all[game] = records
	}
}

// addTo writes into a document those that beat its own.
func (all recordsByGame) addTo(document object) {
	for game, records := range all {
		records.improveAll(recordsIn(document, game))
		records.writeTo(document, game)
	}
}

// readRecords reads the document as it should stand, but for the run in progress.
func (s *Store) readRecords() (object, error) {
	document, err := s.read(ScoresKey, repairScores)
	if err == nil {
		s.forgetIfCleared(document)
	}
	s.settle(document)
	return document, err
}

// settle takes the run in progress out of a stored document, and puts in every
// run that this page has finished.
func (s *Store) settle(document object) {
	s.written.progress.undo(document)
	s.written.records.addTo(document)
	s.unsavedRecords.addTo(document)
}

// writeRecords brings the stored records up to date, if they are not.
func (s *Store) writeRecords() error {
	if len(s.unsavedRecords) == 0 && s.progress.claimed == (Records{}) && !s.written.any() {
		return nil
	}
	document, err := s.read(ScoresKey, repairScores)
	if err != nil {
		return err
	}
	s.forgetIfCleared(document)
	stored := s.codec.Encode(document)
	s.settle(document)
	change := s.progress.addTo(document)
	if s.codec.Encode(document) != stored {
		if err := s.write(ScoresKey, document); err != nil {
			return err
		}
	}
	s.noteWritten(change)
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
