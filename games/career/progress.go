package career

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/campaign"
)

// progress is all that is stored of a career. The rest follows from it.
type progress struct {
	wins, losses int
	last         string // the contender in the last bout
	fault        skill  // what went most wrong in it
	rivals       map[string]rivalry
	camp         map[string]bool // the sets played since: true for one that earned its edge
	met          map[string]int  // how many past camps each game has been in
}

// rivalry is the player's bouts with one contender.
type rivalry struct {
	wins, losses int
	lostLast     bool
	read         string // the id of one of the memories
}

func (p progress) bouts() int { return p.wins + p.losses }

// read takes what is valid in a document. Anything else counts as missing.
func read(document campaign.Document) progress {
	p := progress{
		wins: count(document["wins"]), losses: count(document["losses"]),
		last: word(document["last"]), fault: skill(word(document["fault"])),
		rivals: map[string]rivalry{}, camp: map[string]bool{}, met: map[string]int{},
	}
	for id, value := range members(document["rivals"]) {
		stored := members(value)
		p.rivals[id] = rivalry{
			wins: count(stored["wins"]), losses: count(stored["losses"]),
			lostLast: stored["last"] == "lost", read: word(stored["read"]),
		}
	}
	for game, value := range members(document["camp"]) {
		p.camp[game] = value == true
	}
	for game, value := range members(document["met"]) {
		p.met[game] = count(value)
	}
	return p
}

// noteSet records a set. An edge, once earned, is kept.
func noteSet(document campaign.Document, game string, earned bool) {
	camp := child(document, "camp")
	camp[game] = earned || camp[game] == true
	noteNext(document)
}

// noteBout records a bout, which uses up the camp that came before it.
func noteBout(document campaign.Document, camp []set, id string, won bool, seen notes) {
	rival := child(child(document, "rivals"), id)
	tally, outcome := "losses", "lost"
	if won {
		tally, outcome = "wins", "won"
	}
	addOne(document, tally)
	addOne(rival, tally)
	rival["last"], document["last"], document["fault"] = outcome, id, string(seen.worstFault())
	rival["read"] = seen.longestRead()
	for _, s := range camp {
		addOne(child(document, "met"), s.game.Name)
	}
	delete(document, "camp")
	noteNext(document)
}

// noteNext writes down the coming bout for the lobby, which runs no Go.
func noteNext(document campaign.Document) {
	f, next := nextFight(read(document)), child(document, "next")
	next["contender"], next["stake"] = f.ID, f.stake.ID
}

func count(value any) int {
	const most = 1_000_000
	number, _ := value.(float64)
	return int(engine.Clamp(number, 0, most))
}

func word(value any) string {
	text, _ := value.(string)
	return text
}

func members(value any) campaign.Document {
	object, _ := value.(campaign.Document)
	return object
}

// child returns the object under a name, making it if need be.
func child(parent campaign.Document, name string) campaign.Document {
	if members(parent[name]) == nil {
		parent[name] = campaign.Document{}
	}
	return members(parent[name])
}

func addOne(parent campaign.Document, name string) { parent[name] = float64(count(parent[name]) + 1) }
