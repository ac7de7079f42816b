package store

import "github.com/boxingarcade/boxingarcade/engine"

// dailyKey holds the daily challenges that were beaten. The lobby reads it.
const dailyKey = "boxingarcade:daily"

// SaveDaily remembers a run that beat the daily challenge of a date, such as
// 2027-01-31. Anyone can edit a challenge's address, so the game, the
// difficulty and the score are kept for the lobby to judge by.
func (s *Store) SaveDaily(date, game string, result engine.Result) error {
	document, err := s.read(dailyKey, repairDaily)
	if err != nil {
		return err
	}
	entry := child(child(document, "beaten"), date+" "+game+" "+result.Level.String())
	name := "score"
	if result.Assisted {
		name = "assistedScore"
	}
	if earlier, _ := entry[name].(float64); earlier >= float64(result.Score) {
		return nil
	}
	entry[name] = float64(result.Score)
	return s.write(dailyKey, document)
}

func repairDaily(document object) (damaged bool) {
	damaged = dropUnless(document, "beaten", isObject)
	beaten, _ := document["beaten"].(object)
	for challenge := range beaten {
		damaged = dropUnless(beaten, challenge, isObject) || damaged
		entry, _ := beaten[challenge].(object)
		damaged = dropUnless(entry, "score", isCount) || damaged
		damaged = dropUnless(entry, "assistedScore", isCount) || damaged
	}
	return damaged
}

// mergeDaily takes into ours each score that theirs has bettered.
func mergeDaily(ours, theirs object) {
	beaten, _ := theirs["beaten"].(object)
	for challenge := range beaten {
		own := child(child(ours, "beaten"), challenge)
		for _, name := range []string{"score", "assistedScore"} {
			earlier, _ := own[name].(float64)
			if score, _ := child(beaten, challenge)[name].(float64); score > earlier {
				own[name] = score
			}
		}
	}
	adopt(ours, theirs)
}
