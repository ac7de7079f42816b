package e2e

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/debugger"
	"github.com/chromedp/cdproto/runtime"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// tools/check/values compares every value with what Go reports. These try them in a page.

// evaluate is what the Watch pane, or the console, makes of an expression at a stop.
func (d *goDebugger) evaluate(stop debugger.EventPaused, expression string) string {
	d.t.Helper()
	reply := chrome.Call(d.page, debugger.EvaluateOnCallFrame, debugger.EvaluateOnCallFrameParams{
		CallFrameID: stop.CallFrames[0].CallFrameID, Expression: expression, ReturnByValue: new(true),
		// The console previews results and completes names in this way.
		ThrowOnSideEffect: new(!strings.Contains(expression, "arcade.args")),
	})
	if thrown := reply.ExceptionDetails; thrown != nil {
		d.t.Fatalf("%s threw %s", expression, thrown.Exception.Description)
	}
	if reply.Result.Type == runtime.RemoteObjectTypeUndefined {
		return "undefined"
	}
	return string(reply.Result.Value)
}

func (d *goDebugger) remove(breakpoint debugger.BreakpointID) {
	chrome.Call(d.page, debugger.RemoveBreakpoint, debugger.RemoveBreakpointParams{BreakpointID: breakpoint})
}

func (d *goDebugger) resume() { chrome.Call(d.page, debugger.Resume, debugger.ResumeParams{}) }

func TestABreakpointsConditionReadsGoValues(t *testing.T) {
	t.Parallel()
	page := openReady(t, flagship+"?inspect&seed=1&difficulty=expert", chrome.Viewport(480, 270), chrome.FastClock())
	page.WaitFor("arcade.game")
	d := attachDebugger(t, page)
	nextPause := listen(t, page, debugger.Paused)
	const health = "arcade.game.Bout.Boxers[0].Health"
	breakpoint := d.breakIf("src/combat/resolve.go", "func (bout *Bout) apply(", health+" < 90")
	page.Press("Enter")

	stop := nextPause()
	var before, damage, after float64
	read := func(expression string, into *float64) {
		if err := json.Unmarshal([]byte(d.evaluate(stop, expression)), into); err != nil {
			t.Fatalf("%s: %v", expression, err)
		}
	}
	read(health, &before)
	read("arcade.args.outcome.Damage", &damage)
	for expression, want := range map[string]string{
		"arcade.args.outcome.By":                          `"Opponent"`,
		"arcade.game.Bout.Boxers[1].Phase":                `"Active"`,
		"arcade.args.bout.Boxers[0].Health === " + health: "true",
		"arcade.run.result.Level":                         `"Expert"`,
		"arcade.game.Run.def.Title":                       `"Neon Boxer"`,
		"arcade.session.state":                            `"Playing"`,
	} {
		if got := d.evaluate(stop, expression); got != want {
			t.Errorf("%s is %s, want %s", expression, got, want)
		}
	}

	d.remove(breakpoint)
	chrome.Call(page, debugger.StepOut, cdp.Empty{})
	stop = nextPause()
	read("arcade.args.bout.Boxers[0].Health", &after)
	if lost := before - after; before >= 90 || damage <= 0 || lost < damage-1e-9 || lost > damage+1e-9 {
		t.Errorf("a blow of %v took health from %v to %v", damage, before, after)
	}
	// Step changes its commands, and the stack has them only as they were.
	if got := d.evaluate(stop, "Object.keys(arcade.args).join()"); got != `"bout"` {
		t.Errorf("%s shows the arguments %s", d.describe(stop.CallFrames[0]), got)
	}
	d.resume()
	expectTrue(t, page, "arcade.args === undefined")
	expectNoErrors(t, page)
}

func TestValuesComeWithThePauseScreensSwitchAndFollowTheHUD(t *testing.T) {
	t.Parallel()
	// A score to beat wraps the game in another.
	page := openReady(t, seededFlagship+"&beat=900", chrome.Viewport(480, 270), chrome.ManualClock())
	page.Advance(longFrame, longFrame)
	stepIntoPlay(t, page)
	pressAndStep(page, "KeyP")
	const fetched = `performance.getEntriesByType("resource").some(({name}) => name.includes("go-values"))`
	expectTrue(t, page, "arcade.game === undefined && !"+fetched)
	page.Click("#inspect")
	page.WaitFor("arcade.game")
	page.Click(`#paused [data-do="resume"]`)

	page.Run(`"use strict"; try { arcade.game.Bout.Boxers[0].Health = 1 } catch { window.refused = true }`)
	expectTrue(t, page, "refused")
	seen := chrome.Eval[[][2]float64](page, `Array.from({length: 250}, () => {
		virtualClock.advance(50, 50);
		const shown = document.querySelector("[data-hud=player-health]").textContent;
		return [arcade.game.Bout.Boxers[0].Health, parseInt(shown)];
	})`)
	for frame, health := range seen {
		if math.Abs(health[0]-health[1]) >= 1 {
			t.Fatalf("in frame %d the health is %v, and the HUD has %v", frame, health[0], health[1])
		}
	}
	if last := seen[len(seen)-1][0]; last == 100 {
		t.Error("nothing happened")
	}
	expectNoErrors(t, page)
}

func TestEveryDuelHasItsBoutInTheSamePlace(t *testing.T) {
	t.Parallel()
	page := open(t, "index.html", chrome.Viewport(480, 270), chrome.ManualClock())
	// These are the ways in which a duel is made. The rest differ only in their hooks.
	for _, duel := range []string{"first-lesson/index", "neon-boxer/sparring", "neon-boxer/versus"} {
		page.Go(siteURL + "games/" + duel + ".html?inspect")
		page.WaitFor("arcade.game")
		expectTrue(t, page, `arcade.game.Bout.Boxers[0].Health > 0 && arcade.game.Bout.Boxers[0].Phase === "Idle"`)
	}
}
