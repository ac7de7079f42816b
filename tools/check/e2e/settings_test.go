package e2e

import (
	"maps"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

func TestEverySettingSurvivesAReload(t *testing.T) {
	t.Parallel()
	const values = `Object.fromEntries([...document.querySelectorAll("#settings-form input:not([type=radio]), #settings-form input:checked")]
		.map((input) => [input.name, input.type === "checkbox" ? String(input.checked) : input.value]))`
	page := openReady(t, "settings.html", chrome.Script(mockPad+"; pad.connected = true")) // for rumble
	before := chrome.Eval[map[string]string](page, values)
	delete(before, "playByEar") // it only sums up others
	for name := range before {
		page.Run(`(document.querySelector("[name=` + name + `]:checked") ?? document.querySelector("[name=` + name + `]")).focus()`)
		switch before[name] {
		case "true", "false":
			page.Press("Space")
		case "0":
			page.Press("ArrowRight")
		default:
			page.Press("ArrowLeft")
		}
	}
	chosen := chrome.Eval[map[string]string](page, values)
	for name, was := range before {
		if chosen[name] == was {
			t.Errorf("%s is still %s", name, was)
		}
	}
	page.Go(siteURL + flagship)
	page.WaitState("ready")
	if kept := chrome.Eval[map[string]string](page, values); !maps.Equal(kept, chosen) || len(kept) < len(before) || len(before) == 0 {
		t.Errorf("chose %v\nfound %v", chosen, kept)
	}
	expectNoErrors(t, page)
}

func TestARemappedKeyIsShownKeptAndHeard(t *testing.T) {
	t.Parallel()
	page := openReady(t, flagship, chrome.ManualClock())
	page.Click("#intro [data-do=open-settings]")
	page.Click("[data-remap=jab]")
	page.Press("KeyK")
	expectShown(t, page, "#remap-message", "K is already used for Cross")
	expectShown(t, page, "#announcer", "K is already used for Cross")
	page.Press("KeyF")
	expectShown(t, page, "#remap-message", "Jab is now F.")
	page.Press("Escape")
	expectShown(t, page, "#instructions [data-key=jab]", "F")

	page.Reload()
	page.WaitState("ready")
	expectShown(t, page, "#instructions [data-key=jab]", "F")
	beginFight(t, page)
	awaitBell(t, page)
	for _, try := range []struct {
		key     string
		punches bool
	}{{"KeyJ", false}, {"KeyF", true}} {
		pressAndStep(page, try.key)
		if punched := page.HUD("player-stamina") != "100"; punched != try.punches {
			t.Errorf("%s punched: %v", try.key, punched)
		}
	}
}

func TestTappingToTheClicksSetsTheAudioDelay(t *testing.T) {
	t.Parallel()
	const handTimed = `window.at = 0;
		window.setInterval = (tick) => { window.tick = tick; };
		performance.now = () => at;
		Object.defineProperty(Event.prototype, "timeStamp", {get: () => at});`
	page := openReady(t, "settings.html")
	page.Run(handTimed)
	page.Click("#calibrate")
	for range 10 {
		page.Run("at += 720; tick(); at += 180")
		page.Press("Space")
	}
	page.Run("tick()")
	expectShown(t, page, "[data-value-of=audioDelay]", "180 ms")
	expectShown(t, page, "#announcer", "180 milliseconds")
}

func TestAPadGoesFromTheLobbyThroughTheMenusIntoAFight(t *testing.T) {
	t.Parallel()
	const pad = `window.pad = {
			connected: true, mapping: "standard", axes: [0, 0], buttons: Array.from({length: 16}, () => ({pressed: false})),
		};
		navigator.getGamepads = () => [null, pad];`
	const confirm, back, up, down, right = "0", "1", "12", "13", "15"
	page := open(t, "index.html", chrome.ManualClock(), chrome.Script(pad))
	push := func(button string) {
		page.Advance(50, 50)
		page.Run("pad.buttons[" + button + "].pressed = true")
		page.Advance(50, 50)
		page.Run("pad.buttons[" + button + "].pressed = false")
	}
	pushUntil := func(button, selector string) {
		t.Helper()
		for range 40 {
			if chrome.Eval[bool](page, "document.activeElement.matches("+chrome.Quote(selector)+")") {
				return
			}
			push(button)
		}
		t.Fatalf("the pad never reached %s", selector)
	}
	pushUntil(right, "[data-game=neon-boxer] a")
	page.Advance(50, 50)
	page.Run("pad.buttons[" + confirm + "].pressed = true")
	page.Advance(50, 50)
	page.WaitState("ready")

	pushUntil(down, "[name=difficulty]")
	push(right)
	expectTrue(t, page, `document.querySelector("[name=difficulty]:checked").value === "hard"`)
	expectShown(t, page, "#instructions [data-key=jab]", "X")
	pushUntil(down, "[data-do=open-settings]")
	push(confirm)
	pushUntil(down, "[name=audioDelay]")
	push(right)
	expectShown(t, page, "[data-value-of=audioDelay]", "10 ms")
	push(back)
	pushUntil(up, "#start")
	push(confirm)
	expectTrue(t, page, `arcade.dataset.state === "countdown"`)
}
