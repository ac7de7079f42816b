package address

import (
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Challenge is a score to beat, and the run in which to beat it.
type Challenge struct {
	Score    int
	Level    engine.Level
	Seed     uint64
	By       string      // the name of the boxer who scored it, if they have one
	Aids     engine.Aids // the settings that changed that run
	Assisted bool        // some setting bought time to react
	Daily    string      // the date, as 2027-01-31, if it is a daily challenge
}

// write gives the parameters that ask a friend for the Challenge.
func (c Challenge) write(parameter func(name, value string)) {
	parameter("difficulty", c.Level.String())
	parameter("seed", strconv.FormatUint(c.Seed, 10))
	parameter("beat", strconv.Itoa(c.Score))
	if c.Assisted {
		parameter("assisted", "1")
	}
	if aids := WriteAids(c.Aids); aids != "" {
		parameter("with", aids)
	}
	if c.By != "" {
		parameter("by", c.By)
	}
}

// readChallenge follows the difficulty and the seed, without which a score
// says nothing.
func (r *reader) readChallenge() {
	challenge := Challenge{Level: r.Level, Seed: r.Seed}
	r.read("beat", "a whole number of up to 9 digits, with no sign", func(value string) bool {
		score, err := strconv.ParseUint(value, 10, 30)
		challenge.Score, r.HasChallenge = int(score), err == nil
		return err == nil
	})
	if r.HasChallenge && !(r.HasLevel && r.HasSeed) {
		r.HasChallenge = false
		r.notes = append(r.notes, "The score to beat in the address was ignored: it needs a difficulty and a seed.")
	}
	if !r.HasChallenge {
		return
	}
	r.read("assisted", "1", func(value string) bool {
		challenge.Assisted = value == "1"
		return challenge.Assisted
	})
	r.read("with", "a list of settings such as speed-50.waiting", func(value string) bool {
		aids, valid := ReadAids(value)
		if valid {
			challenge.Aids, challenge.Assisted = aids, challenge.Assisted || aids.BuyTime()
		}
		return valid
	})
	wanted := text.Fill("a visible name of up to {$count} characters", engine.LongestName)
	r.read("by", wanted, func(value string) bool {
		name := engine.TidyName(value)
		fits := engine.CheckName(name, r.split) == engine.NameFits
		if fits {
			challenge.By = name
		}
		return fits
	})
	r.read("daily", "a date such as 2027-01-31, whose digits are the seed", func(value string) bool {
		valid := isDate(value) && strings.ReplaceAll(value, "-", "") == strconv.FormatUint(r.Seed, 10)
		if valid {
			challenge.Daily = value
		}
		return valid
	})
	r.Challenge = challenge
}

func isDate(text string) bool {
	parts := strings.Split(text, "-")
	return len(parts) == 3 && len(parts[0]) == 4 && len(parts[1]) == 2 && len(parts[2]) == 2 &&
		parts[1] >= "01" && parts[1] <= "12" && parts[2] >= "01" && parts[2] <= "31"
}
