package e2e

import (
	"fmt"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// twoPads stands in for two standard pads, neither of them plugged in yet.
const twoPads = `
var pads = [0, 1].map(() => ({
	connected: false, mapping: "standard", axes: [0, 0], buttons: Array.from({length: 16}, () => ({pressed: false})),
}));
navigator.getGamepads = () => pads;
function plug(index) {
	pads[index].connected = true;
	dispatchEvent(new Event("gamepadconnected"));
}
function tap(index, button) {
	for (const pressed of [true, false]) {
		pads[index].buttons[button].pressed = pressed;
		virtualClock.advance(50, 50);
	}
}`

// expectPuncher checks whose stamina a punch uses, then waits for it to return.
func expectPuncher(t *testing.T, page *chrome.Page, want string, punch func()) {
	t.Helper()
	punch()
	page.Advance(100, 50)
	for _, side := range []string{"player", "opponent"} {
		if punched := page.HUD(side+"-stamina") != "100"; punched != (side == want) {
			t.Errorf("the %s's stamina is %s after a punch meant for the %s", side, page.HUD(side+"-stamina"), want)
		}
	}
	page.Advance(1200, 50)
}

func TestTwoPlayersOnKeysAndPads(t *testing.T) {
	t.Parallel()
	page := openReady(t, flagship, chrome.Viewport(640, 360), chrome.ManualClock(), chrome.Script(twoPads))
	page.Click(`a[href="versus.html"]`)
	page.WaitFor(`document.querySelector("[data-versus][data-state=ready]") !== null`)
	if violations := page.Violations(); len(violations) > 0 {
		t.Error(violations)
	}
	key := func(code string) func() { return func() { page.Press(code) } }
	pad := func(index int) func() { return func() { page.Run(fmt.Sprintf("tap(%d, %d)", index, padX)) } }
	plug := func(index int) {
		page.Run(fmt.Sprintf("plug(%d)", index))
		page.WaitState("paused")
		page.Press("KeyP")
		page.Advance(100, 50)
	}

	page.Press("Enter")
	page.Advance(6000, 50)
	expectPuncher(t, page, "player", key("KeyC"))
	expectPuncher(t, page, "opponent", key("KeyJ"))
	plug(0)
	expectPuncher(t, page, "player", key("KeyJ"))
	expectPuncher(t, page, "opponent", pad(0))
	plug(1)
	expectPuncher(t, page, "player", pad(0))
	expectPuncher(t, page, "opponent", pad(1))
	expectNoErrors(t, page)
}

func TestTwoPlayersButtonsFitASmallPhoneWithCaptionsOn(t *testing.T) {
	t.Parallel()
	page := openReady(t, "games/neon-boxer/versus.html", chrome.Phone(320, 568), chrome.ManualClock(), chrome.Stored("boxingarcade:settings", `{"captions":true}`))
	page.Tap("#start")
	page.Advance(4000, 50)
	page.WaitState("playing")
	if buttons := chrome.Eval[[]string](page, misplacedButtons); len(buttons) > 0 {
		t.Error(buttons)
	}
}

func TestTwoPlayersByTouchSetNoRecord(t *testing.T) {
	t.Parallel()
	page := openReady(t, "games/glass-jaw/versus.html", chrome.Phone(640, 360), chrome.ManualClock())
	page.Tap("#start")
	page.WaitState("countdown")
	for _, size := range [][2]int{{360, 640}, {640, 360}} {
		page.Apply(chrome.Phone(size[0], size[1]))
		if buttons := chrome.Eval[[]string](page, misplacedButtons); len(buttons) > 0 {
			t.Errorf("at %v: %q", size, buttons)
		}
	}
	page.Advance(6000, 50)
	expectPuncher(t, page, "player", func() { page.Tap("[data-touch=jab]") })

	page.TouchDown(0, page.Centre("[data-touch=second-left]"))
	for punches := 0; page.State() == "playing" && punches < 60; punches++ {
		page.Run(`document.querySelector("[data-touch=second-jab]").click()`)
		page.Advance(700, 50)
	}
	expectShown(t, page, "#summary", "Player 2 beat Player 1 on points, 5 to 0.")
	if stored := chrome.Eval[string](page, `localStorage.getItem("boxingarcade:scores") ?? ""`); stored != "" {
		t.Errorf("the bout stored %s", stored)
	}
}
