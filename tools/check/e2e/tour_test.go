package e2e

import (
	_ "embed"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/debugger"
	"github.com/chromedp/cdproto/runtime"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

const tourPage = "guides/tour.html"

//go:embed testdata/tourist.js
var touristScript string

// tourStep is what one step of the tour's page says.
type tourStep struct {
	Title     string
	Stop, Log []string // a place, and any condition or message
	Keys      []string
	Again     bool   // the game's keys are pressed over and over
	Logged    string // in the console
	See       [][2]string
	Command   string
	Edit      []string // a file, some words in it, and what they become
}

// readTour returns the address of the tour's game, and its steps.
func readTour(t *testing.T, site string) (game string, steps []tourStep) {
	page := browser.Open(t, site+tourPage)
	return chrome.Eval[string](page, `document.querySelector("#open").href`),
		chrome.Eval[[]tourStep](page, `[...document.querySelectorAll(".steps > li")].map((step) => {
			const texts = (selector, within = step) => [...within.querySelectorAll(selector)].map((e) => e.textContent);
			return {
				title: texts("h2")[0], stop: texts(".stop dd"), log: texts(".log dd"), keys: texts(".keys kbd"),
				again: Boolean(step.querySelector(".again")), logged: texts(".keys samp")[0],
				see: [...step.querySelectorAll(".see tbody tr")].map((row) => texts("td", row)),
				command: texts(".command")[0], edit: texts(".edit code"),
			};
		})`)
}

// tourist does in a game what the tour says.
type tourist struct {
	*goDebugger
	nextPause  func() debugger.EventPaused
	breakpoint debugger.BreakpointID
	stop       *debugger.EventPaused
}

func openForTour(t *testing.T, game string) *chrome.Page {
	page := browser.Open(t, game, chrome.Viewport(320, 180), chrome.ManualClock(), chrome.Script(touristScript))
	page.WaitFor("arcade.game")
	return page
}

func newTourist(t *testing.T, page *chrome.Page) *tourist {
	return &tourist{goDebugger: attachDebugger(t, page), nextPause: listen(t, page, debugger.Paused)}
}

func (v *tourist) follow(step tourStep) {
	if len(step.Log) > 0 {
		v.breakAtPlace(step.Log[0], "console.log("+step.Log[1]+")") // as devtools make a logpoint
	}
	if len(step.Stop) > 0 {
		if v.breakpoint != "" {
			v.remove(v.breakpoint)
		}
		v.breakpoint = v.breakAtPlace(step.Stop[0], strings.Join(step.Stop[1:], ""))
	}
	if len(step.Keys) > 0 {
		v.press(step.Keys, step.Again)
		v.stop = new(v.nextPause())
	}
	if len(step.See) == 0 {
		v.t.Errorf("%s: there is nothing to see", step.Title)
	}
	for _, row := range step.See {
		var got string
		if v.stop == nil {
			got = chrome.Eval[string](v.page, "JSON.stringify("+row[0]+")")
		} else {
			got = v.evaluate(*v.stop, row[0])
		}
		if got != row[1] {
			v.t.Errorf("%s: %s is %s, but the tour says %s", step.Title, row[0], got, row[1])
		}
	}
}

// breakAtPlace takes a place as the tools' Ctrl+P does, such as "combat/act.go:12".
func (v *tourist) breakAtPlace(place, condition string) debugger.BreakpointID {
	file, number, _ := strings.Cut(place, ":")
	line, _ := strconv.Atoi(number)
	return v.breakAtFirst(place, condition, func(m mapping) bool {
		return strings.HasSuffix(v.sources[m.source], "/"+file) && m.line == line-1
	})
}

// press gives the game's keys to the page, and then presses the debugger's.
func (v *tourist) press(keys []string, again bool) {
	codes := []string{}
	for _, key := range keys {
		if len(key) == 1 {
			codes = append(codes, "Key"+key)
		} else if key == "Enter" {
			codes = append(codes, key)
		}
	}
	plan, _ := json.Marshal(map[string]any{"keys": codes, "again": again, "frame": 0})
	script := "Object.assign(tourist, " + string(plan) + ")"
	chrome.Call(v.page, runtime.Evaluate, runtime.EvaluateParams{Expression: script}) // which works at a stop
	switch keys[0] {
	case "F8":
		v.resume()
	case "Shift+F11":
		chrome.Call(v.page, debugger.StepOut, cdp.Empty{})
	}
}

// The step that rebuilds the game is followed in the full check.
func TestTheTourWorksAsWritten(t *testing.T) {
	t.Parallel()
	game, steps := readTour(t, siteURL)
	rebuild := slices.IndexFunc(steps, func(step tourStep) bool { return step.Command != "" })
	if rebuild < 8 || rebuild != len(steps)-1 {
		t.Fatalf("the tour rebuilds at step %d of %d", rebuild+1, len(steps))
	}
	page := openForTour(t, game)
	v := newTourist(t, page)
	for _, step := range steps[:rebuild] {
		v.follow(step)
	}

	chrome.Call(page, debugger.Disable, cdp.Empty{})
	for _, step := range steps {
		logs := func(line string) bool { return strings.Contains(strings.ReplaceAll(line, `"`, ""), step.Logged) }
		if step.Logged != "" && !slices.ContainsFunc(page.Console(), logs) {
			t.Errorf("%s: the console lacks %q. It has %q", step.Title, step.Logged, page.Console())
		}
	}
	if edit := steps[rebuild].Edit; strings.Count(fetchText(t, siteURL+edit[0]), edit[1]) != 1 {
		t.Errorf("%s does not have exactly one %q", edit[0], edit[1])
	}
	expectNoErrors(t, page)
}
