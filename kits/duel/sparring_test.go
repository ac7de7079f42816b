package duel

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// session is a sparring run under test, played a tick at a time and never drawn.
type session struct {
	*headless.Player
	game      *sparring
	heard     []engine.Cue
	said      []string
	captioned []string
}

type undrawn struct{ engine.Game }

func (undrawn) Draw(*engine.Canvas) {}

type setting struct {
	contender, partner string
	options            headless.Options
}

func (at setting) spar() *session {
	s, def := &session{}, Define(engine.Definition{}, twoRungs()).Practice()
	newGame := def.New
	def.New = func(run *engine.Run) engine.Game {
		s.game = newGame(run).(*sparring)
		return undrawn{s.game}
	}
	at.options.Assists.Captions = true
	at.options.Platform = engine.Platform{
		Play:    func(sound engine.Playback) { s.heard = append(s.heard, sound.Spec.Cue) },
		Say:     func(words string) { s.said = append(s.said, words) },
		Caption: func(_ *engine.CueSpec, words string) { s.captioned = append(s.captioned, words) },
	}
	s.Player = headless.New(def, at.options)
	s.Choose(engine.Choice{Option: contenderParameter, Value: at.contender})
	s.Choose(engine.Choice{Option: partnerParameter, Value: at.partner})
	s.Start()
	for s.State() != engine.Playing {
		s.Step()
	}
	s.pass(10)
	return s
}

// pass runs for so much real time.
func (s *session) pass(span engine.Millis) {
	for ; span > 0; span -= engine.Tick {
		s.Now += float64(engine.Tick)
		s.Frame(s.Now)
	}
}

// until runs until a cue has been heard, if that is within a time.
func (s *session) until(wanted engine.Cue, limit engine.Millis) {
	for ; limit > 0 && !slices.Contains(s.heard, wanted); limit -= engine.Tick {
		s.pass(engine.Tick)
	}
}

// untilLastTell runs to the tell of the partner's first attack, or of its last
// punch if it has several, and forgets what has been heard.
func (s *session) untilLastTell(t *testing.T) combat.PunchSpec {
	for them := s.game.Them(); them.Phase != combat.Tell || them.Timer != them.Length || them.Delivery.Linked; {
		if s.pass(engine.Tick); s.game.Run.Now() > 30*engine.Second {
			t.Fatal("no attack came")
		}
	}
	s.heard, s.said = nil, nil
	return s.game.Them().Punch.Spec()
}

func guardFor(spec combat.PunchSpec) engine.Action {
	return [...]engine.Action{combat.High: engine.GuardHigh, combat.Low: engine.GuardLow}[spec.Height]
}

var mistimed = regexp.MustCompile(`(early|late) by (\d+) ms|(\d+) ms to spare`)

// figure returns the first thing said that begins with a word and gives a time,
// and the shift that it asks for or, with time to spare, allows.
func (s *session) figure(word string) (said string, shift engine.Millis) {
	for _, words := range s.said {
		words = strings.SplitAfter(words, ".")[0]
		if found := mistimed.FindStringSubmatch(words); found != nil && strings.HasPrefix(words, word) {
			number, _ := strconv.Atoi(found[2] + found[3])
			if found[1] == "late" {
				number = -number
			}
			return words, engine.Millis(number)
		}
	}
	return "", 0
}

// A drill is one way of answering a tell, with one press whose time is varied.
type drill struct {
	word    string // that the coach calls it
	success []engine.Cue
	play    func(s *session, spec combat.PunchSpec, at engine.Millis)
	times   []engine.Millis
}

func drills() map[string]drill {
	lands := []engine.Cue{cue.Hit, cue.Counter}
	return map[string]drill{
		"slip": {"Slip", []engine.Cue{cue.Slip}, func(s *session, _ combat.PunchSpec, at engine.Millis) {
			s.pass(at)
			s.Hit(engine.Slip)
		}, []engine.Millis{64, 186, 500, 822, 1010}},
		"held guard": {"", []engine.Cue{cue.Block}, func(s *session, spec combat.PunchSpec, at engine.Millis) {
			s.pass(at)
			s.Press(guardFor(spec), s.Now)
		}, []engine.Millis{402, 804, 1046}},
		"tapped guard": {"Guard", []engine.Cue{cue.Block}, func(s *session, spec combat.PunchSpec, at engine.Millis) {
			s.pass(at)
			s.Press(guardFor(spec), s.Now)
			s.pass(150)
			s.Release(guardFor(spec), s.Now)
		}, []engine.Millis{126, 308}},
		"counter": {"Counter", []engine.Cue{cue.Counter}, func(s *session, spec combat.PunchSpec, at engine.Millis) {
			s.Press(guardFor(spec), s.Now)
			s.pass(at)
			s.Hit(engine.Cross)
		}, []engine.Millis{1004, 1306, 1908, 2502, 3204}},
		"punch": {"Punch", lands, func(s *session, spec combat.PunchSpec, at engine.Millis) {
			s.Press(guardFor(spec), s.Now)
			s.pass(at)
			s.Hit(engine.Jab)
		}, []engine.Millis{452, 554, 656}},
	}
}

func (d drill) run(t *testing.T, where setting, at engine.Millis) (_ *session, succeeded bool) {
	s := where.spar()
	d.play(s, s.untilLastTell(t), at)
	for end := s.game.Run.Now() + 3*engine.Second; s.game.coach.stage != noExchange && s.game.Run.Now() < end; {
		s.pass(engine.Tick)
	}
	return s, slices.ContainsFunc(d.success, func(c engine.Cue) bool { return slices.Contains(s.heard, c) })
}

// Each figure is put to the whole game, opponent and all: the same run is played
// again with the key moved by that much, and then by 10 ms less.
func TestEveryFigureThatTheCoachGivesIsTrue(t *testing.T) {
	checked := map[string]int{}
	for i, person := range slices.Repeat(art.Roster(), 2) {
		where := setting{addressName(person), []string{"fights", "signature"}[i/12], headless.Options{
			Seed: uint64(i), Level: engine.Levels()[i%4],
		}}
		for name, d := range drills() {
			for _, at := range d.times {
				s, succeeded := d.run(t, where, at)
				said, shift := s.figure(d.word)
				if said == "" {
					continue
				}
				checked[mistimed.ReplaceAllString(said, "$1")]++
				beyond := shift - 10*shift/engine.Abs(shift) // which should still fail
				if succeeded {
					beyond = shift + 10
				}
				if _, mended := d.run(t, where, at+shift); !mended {
					t.Errorf("%s, %s at %v: %q, but it fails at %v", where.contender, name, at, said, at+shift)
				} else if _, too := d.run(t, where, at+beyond); too {
					t.Errorf("%s, %s at %v: %q, but it succeeds at %v", where.contender, name, at, said, at+beyond)
				}
				if !slices.Contains(s.captioned, said) {
					t.Errorf("%q was not captioned", said)
				}
			}
		}
	}
	t.Log(checked)
	for _, sort := range []string{
		"Slip early.", "Slip late.", "Slip in time, .", "Guard late.", "Guard dropped early.", "Block in time, .",
		"Counter late.", "Punch early.", "Punch late.",
	} {
		if checked[sort] == 0 {
			t.Errorf("no finding of the sort %q was checked", sort)
		}
	}
}

func TestInASlowedGameAFigureIsInRealTime(t *testing.T) {
	where := setting{"vince-volt", "fights", headless.Options{Assists: engine.Assists{Speed: 50}}}
	slip := drills()["slip"]
	s, _ := slip.run(t, where, 100)
	said, shift := s.figure("Slip early")
	_, mended := slip.run(t, where, 100+shift)
	if _, sooner := slip.run(t, where, 100+shift-20); !mended || sooner {
		t.Errorf("%q: it succeeds then, %v, and 20 ms before, %v", said, mended, sooner)
	}
}

func TestAHitThatNoTimingWouldStopIsExplained(t *testing.T) {
	for _, wrongGuard := range []bool{true, false} {
		s := setting{contender: "vince-volt", partner: "fights"}.spar()
		spec, want := s.untilLastTell(t), "No guard: it came "
		if wrongGuard {
			s.Press(engine.GuardHigh+engine.GuardLow-guardFor(spec), s.Now)
			want = "Wrong height: it came "
		}
		s.until("spar-wrong", 3*engine.Second)
		want += [...]string{combat.High: "high.", combat.Low: "low."}[spec.Height]
		if !slices.Contains(s.said, want) {
			t.Errorf("the coach said %q, not %q", s.said, want)
		}
	}
}

func (s *session) walkIn() {
	s.Press(engine.Right, s.Now)
	s.pass(1500)
	s.Release(engine.Right, s.Now)
}

func TestAPunchPressedTooSoonAfterAnotherIsThrownThatMuchLater(t *testing.T) {
	link := func(gap engine.Millis) *session {
		s := setting{contender: "vince-volt", partner: "stands"}.spar()
		s.walkIn()
		s.Hit(engine.Cross)
		s.pass(gap)
		s.Hit(engine.Jab)
		s.pass(engine.Second)
		return s
	}
	thrown := func(s *session) int { _, all := s.game.tallies[combat.Player].Landed.Count(); return all }
	first := link(404)
	said, shift := first.figure("Next punch")
	got := []int{thrown(first), thrown(link(404 + shift - 10)), thrown(link(404 + shift))}
	if !slices.Equal(got, []int{1, 1, 2}) {
		t.Errorf("%q, but these were thrown: %v", said, got)
	}
}

func TestWhoIsFreeFirstIsAsTheBoutHasIt(t *testing.T) {
	for _, partner := range []string{"stands", "blocks"} {
		s := setting{contender: "vince-volt", partner: partner}.spar()
		s.walkIn()
		s.said = nil
		s.Hit(engine.Cross)
		for len(s.said) == 0 || s.game.Bout.Freeze > 0 {
			s.pass(engine.Tick)
		}
		var busy [2]engine.Millis
		for range 500 {
			s.pass(engine.Tick)
			for side := range busy {
				if s.game.Bout.Boxers[side].Phase != combat.Idle {
					busy[side] += engine.Tick
				}
			}
		}
		want := "They are free first, by " + (busy[combat.Player] - busy[combat.Opponent]).String() + "."
		outcome := map[string]string{"stands": "Clean hit. ", "blocks": "Blocked. "}[partner]
		if s.said[0] != outcome+want {
			t.Errorf("%s: the coach said %q, not %q", partner, s.said[0], outcome+want)
		}
	}
}

func TestNobodyIsKnockedOutAndTheSummaryIsTrue(t *testing.T) {
	for _, partner := range partnerOption().Values {
		s := setting{"bruno-brick", partner.Name, headless.Options{Level: engine.Expert}}.spar()
		s.Press(engine.Right, s.Now)
		for range 40 {
			s.pass(1400)
			s.Hit(engine.Cross)
			if s.game.part != fighting {
				t.Fatalf("%s: the boxing stopped", partner.Name)
			}
		}
		count := func(cues ...engine.Cue) int {
			other := func(c engine.Cue) bool { return !slices.Contains(cues, c) }
			return len(slices.DeleteFunc(slices.Clone(s.heard), other))
		}
		s.pass(engine.Second)
		landed := strconv.Itoa(count(cue.Hit, cue.Counter, cue.Graze)) + " of " + strconv.Itoa(count(cue.Swing))
		if result := s.Result(); result.Review.Figures[0].Value != landed || result.Score != 0 {
			t.Errorf("%s: %s were heard to land, and the result is %+v", partner.Name, landed, result)
		}
		attacks := count(cue.ThreatHigh, cue.ThreatLow, cue.ThreatUnblockable)
		if passive := partner.Name == "stands" || partner.Name == "blocks"; passive != (attacks == 0) {
			t.Errorf("%s: %d attacks", partner.Name, attacks)
		}
	}
}

func TestTheTimelineHoldsAPunchAsTheTableHasIt(t *testing.T) {
	s := setting{contender: "vince-volt", partner: "stands"}.spar()
	for _, punch := range []combat.Punch{combat.Hook, combat.Jab} { // at thin air, so that nothing freezes
		s.Hit(punch.Action())
		s.pass(5 * engine.Second)
		line, spec := &s.game.timeline, punch.Spec()
		from := line.start
		for i, want := range []engine.Millis{spec.Startup, spec.Active, spec.Recovery} {
			to := line.spanEnd(combat.Player, from)
			what, got := line.at(combat.Player, from), engine.Millis(to-from)*engine.Tick
			if what != startingUp+doing(i) || got != want {
				t.Errorf("%s: part %d is %v for %v, not %v", spec.Name, i, doingLooks[what].name, got, want)
			}
			from = to
		}
	}
}

func TestSparringOffersTheRosterAndAGamesOwnAndAResultSuggestsTheLast(t *testing.T) {
	rules := twoRungs()
	rules.Ladder[1].Person = art.NewPerson(art.Profile{Name: "Sal Stranger"})
	practice := Define(engine.Definition{Records: engine.BestScore}, rules).Practice()
	contenders := practice.Options[1]
	if len(contenders.Values) != 13 || practice.Records != 0 {
		t.Errorf("it has records %v, and the contenders %v", practice.Records, contenders.Values)
	}
	r := begin(rules, engine.Medium)
	r.knockOutOpponent()
	r.floor(combat.Player)
	r.until(fighting)
	got := r.Result().Practise
	if got.Option != contenders.Name || got.Value != "sal-stranger" || contenders.Index(got.Value) < 0 {
		t.Errorf("the result suggests %v", got)
	}
	if rules.NoSparring = true; Define(engine.Definition{}, rules).Practice != nil {
		t.Error("a game that wants none has sparring")
	}
}

func TestTheSignaturePartnerThrowsNothingElseAndItsWeaknessIsNamed(t *testing.T) {
	s := setting{contender: "vince-volt", partner: "signature"}.spar()
	s.Press(engine.GuardLow, s.Now) // wrong for its first punch, and right for its last
	s.until(cue.TheyReel, 10*engine.Second)
	want := "Block in time. They are dazed! Before that: Wrong height: it came high."
	if s.pass(10); s.said[len(s.said)-1] != want {
		t.Errorf("the coach said %q", s.said)
	}
	s.Release(engine.GuardLow, s.Now)
	s.heard = nil
	s.pass(30 * engine.Second)
	attack := []engine.Cue{art.Volt.Herald(), cue.ThreatHigh, cue.ThreatLow}
	heard := slices.DeleteFunc(s.heard, func(c engine.Cue) bool { return !slices.Contains(attack, c) })
	if len(heard) < 9 || !slices.Equal(heard, slices.Repeat(attack, 30)[:len(heard)]) {
		t.Errorf("the attacks were %v", heard)
	}
	if !strings.Contains(strings.Join(s.said, " "), "No guard: it came low. Block it to daze them.") {
		t.Errorf("the coach said %q", s.said)
	}
}

func TestTheCoachKeepsUpWithAnyMashing(t *testing.T) {
	for i, person := range art.Roster() {
		assists := []engine.Assists{{}, engine.Assists{Waiting: true}.PlayByEar(), {AudioDelay: 300}}[i%3]
		where := setting{addressName(person), partnerOption().Values[i%4].Name, headless.Options{Assists: assists}}
		s, rand := where.spar(), engine.NewRand(uint64(i))
		s.walkIn()
		for range 80 {
			action := engine.Action(rand.Between(int(engine.Right), int(engine.Uppercut)))
			s.Press(action, s.Now)
			s.pass(rand.Span(0, 600))
			s.Release(action, s.Now)
		}
		if len(s.said) < 4 || strings.Contains(strings.Join(s.said, ""), "{") {
			t.Errorf("%s, who %s: %q", where.contender, where.partner, s.said)
		}
	}
}
