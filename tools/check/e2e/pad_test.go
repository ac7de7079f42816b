package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// mockPad has a standard pad in the third slot, after an empty one and a
// device with no buttons. tap holds a button for one frame.
const mockPad = `
var pad = {
	connected: false, mapping: "standard", axes: [0, 0, 0, 0], rumbles: 0,
	buttons: Array.from({length: 17}, () => ({pressed: false})),
	vibrationActuator: {playEffect: async () => pad.rumbles++},
};
navigator.getGamepads = () => [null, {connected: true, mapping: "standard", buttons: [], axes: [-1, -1]}, pad.connected ? pad : null];
function plug(connected) {
	pad.connected = connected;
	dispatchEvent(new Event(connected ? "gamepadconnected" : "gamepaddisconnected"));
}
function tap(button) {
	for (const pressed of [true, false]) {
		pad.buttons[button].pressed = pressed;
		virtualClock.advance(50, 50);
	}
}`

// Places in the standard mapping.
const (
	padA     = 0
	padB     = 1
	padX     = 2
	padStart = 9
	padDown  = 13
	padRight = 15
)

func tapPad(page *chrome.Page, button int) { page.Run(fmt.Sprintf("tap(%d)", button)) }

// padTo walks down the screen's controls to one that matches.
func padTo(t *testing.T, page *chrome.Page, selector string) {
	t.Helper()
	for range 80 {
		if chrome.Eval[bool](page, "document.activeElement.matches("+chrome.Quote(selector)+")") {
			return
		}
		tapPad(page, padDown)
	}
	t.Fatalf("the d-pad never reached %s", selector)
}

func TestABoutByPadAlone(t *testing.T) {
	page := openStepped(t, chrome.Script(mockPad))
	page.Run("plug(true)")
	padTo(t, page, `#intro [name="difficulty"]`)
	tapPad(page, padRight)
	tapPad(page, padRight)
	if settings := storedText(page, settingsKey); !strings.Contains(settings, `"difficulty":"hard"`) {
		t.Errorf("two steps up from Easy stored %q", settings)
	}
	if label := page.Text(`[data-key="jab"]`); label != "X" {
		t.Errorf("the hint for the jab is %q", label)
	}
	padTo(t, page, "#start")
	tapPad(page, padA)
	page.Advance(countdownSpan, longFrame)
	expectState(t, page, "playing")

	tapPad(page, padStart)
	expectState(t, page, "paused")
	tapPad(page, padB)
	expectState(t, page, "playing")

	page.Run(fmt.Sprintf(`pad.axes[0] = 1;
		for (let i = 0; i < 1000 && document.querySelector("#arcade").dataset.state == "playing"; i++) {
			tap(%d);
			virtualClock.advance(400, 50);
		}
		pad.axes[0] = 0;`, padX))
	page.WaitState("gameover", "victory")
	expectBestScore(t, storedText(page, scoresKey), page.HUD("score"))
	if chrome.Eval[int](page, "pad.rumbles") == 0 {
		t.Error("the pad never rumbled")
	}

	page.Advance(1000, longFrame)
	padTo(t, page, `#result [data-do="quit"]`)
	tapPad(page, padA)
	expectState(t, page, "ready")
	expectNoErrors(t, page)
}

func TestUnpluggingAPadPauses(t *testing.T) {
	page := openStepped(t, chrome.Script(mockPad))
	page.Run("plug(true)")
	tapPad(page, padStart)
	page.Advance(countdownSpan, longFrame)
	expectState(t, page, "playing")
	page.Run("plug(false)")
	expectState(t, page, "paused")
	if label := page.Text(`[data-key="jab"]`); label != "J" {
		t.Errorf("the hint for the jab is %q", label)
	}
}

// The pad has a stick, a trigger that rests at -1, and a hat switch.
func TestAPadOfUnknownLayoutIsNotedAndCanBeSetUp(t *testing.T) {
	t.Parallel()
	page := openStepped(t, chrome.Viewport(800, 450), chrome.Script(mockPad+`
		Object.assign(pad, {id: "<b>Stick", mapping: "", axes: [0, -1, 9 / 7]});
		function push(axis, value) {
			const rest = pad.axes[axis];
			for (pad.axes[axis] of [value, rest]) virtualClock.advance(200, 50);
		}`))
	page.Run("plug(true)")
	waitForNotice(page, "pad", "“<b>Stick”")
	tapPad(page, padStart)
	expectState(t, page, "ready")

	page.Click("#intro [data-do=open-settings]")
	page.Click("#set-up-pad")
	page.Advance(longFrame, longFrame)
	// Left, right, the guards, slip, jab, cross, hook, uppercut, special, pause.
	page.Run("push(0, -1); push(0, 1); push(2, -1); push(2, 1 / 7); tap(3); push(1, 1); [4, 5, 6, 7, 16].forEach(tap)")
	page.Press("Escape")
	expectAccessible(t, page, "setting up a pad")
	expectShown(t, page, "[data-remap=guard-low][data-pad]", "Hat 3 down")
	expectShown(t, page, "[data-remap=repeat][data-pad]", "not set")
	expectTrue(t, page, `document.querySelector("#pad-notice").hidden`)

	page.Reload()
	page.WaitState("ready")
	page.Run("plug(true); tap(16)")
	page.Advance(countdownSpan, longFrame)
	expectState(t, page, "playing")
	awaitBell(t, page)
	rested := page.HUD("player-stamina")
	if page.Run("push(1, 1)"); rested != "100" || page.HUD("player-stamina") == rested {
		t.Errorf("stamina was %s with the trigger at rest, and %s once it was pulled", rested, page.HUD("player-stamina"))
	}
	if label := page.Text(`[data-key="jab"]`); label != "Axis 2 plus" {
		t.Errorf("the hint for the jab is %q", label)
	}
	page.Run("tap(16); push(2, 1 / 7); tap(3)") // pause, down to Resume, choose
	expectState(t, page, "playing")

	page.Go(siteURL + "index.html")
	page.Run("plug(true); push(2, 1 / 7); pad.buttons[3].pressed = true; virtualClock.advance(50, 50)")
	page.WaitState("ready")
	expectNoErrors(t, page)
}
