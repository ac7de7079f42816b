package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// lettering keeps every text that a canvas is given.
const lettering = `{
	window.lettered = new Set();
	const fillText = CanvasRenderingContext2D.prototype.fillText;
	CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
		lettered.add(text);
		fillText.call(this, text, ...rest);
	};
}`

func typeName(page *chrome.Page, name string) {
	page.Run(`document.querySelector("#name").focus(); document.querySelector("#name").select()`)
	chrome.Call(page, input.InsertText, input.InsertTextParams{Text: name})
	page.Advance(50, 50)
}

func TestTheBoxersNameIsOnlyEverText(t *testing.T) {
	t.Parallel()
	const name = "<img onerror>"
	page := openReady(t, shortFight, chrome.ManualClock(), chrome.Viewport(800, 600), chrome.Script(lettering))
	page.Click(`#intro a[href$="boxer.html"]`)
	page.WaitFor(`document.querySelector("[data-page=boxer][data-state=ready]")`)
	for _, typed := range []string{"{jab}", "محمد علي", "👩‍🚀 Zoë", name} {
		typeName(page, typed)
		expectTrue(t, page, "lettered.has("+chrome.Quote(typed)+")")
	}
	typeName(page, "Fifteen letters")
	expectShown(t, page, "#name-problem", "14 characters, and this has 15. Until it is shorter, your boxer is called “"+name+"”.")
	expectTrue(t, page, `announcer.textContent.includes("this has 15") && document.querySelector("#name").value === "Fifteen letters"`)
	expectAccessible(t, page, "a name that is too long")

	page.Click("#done")
	page.WaitFor(`location.href.endsWith(` + chrome.Quote(shortFight) + `) && arcade.dataset.state === "ready"`)
	beginFight(t, page)
	expectShown(t, page, ".hud [data-own-name]", name)
	expectTrue(t, page, "lettered.has("+chrome.Quote(name)+")")
	runUntil(t, page, "playing", nil)
	expectShown(t, page, "#result .kicker", name+" in Neon Boxer")
	expectShown(t, page, "#tally", name+" scored 0.")
	expectTrue(t, page, "document.images.length === 0")
	expectNoErrors(t, page)
}

func TestANameIsCountedAsAReaderSeesIt(t *testing.T) {
	t.Parallel()
	const hindi, thai = "श्रीकृष्ण त्रिपाठी", "สมศักดิ์ ศรีสวัสดิ์"
	page := openReady(t, "boxer.html", chrome.ManualClock(), smallWindow())
	for _, name := range []string{strings.Repeat("👩🏽‍🚀", 14), thai, hindi} {
		typeName(page, name)
		if stored := storedText(page, settingsKey); !strings.Contains(stored, name) {
			t.Errorf("%s left the settings as %s", name, stored)
		}
	}
	for name, problem := range map[string]string{
		strings.Repeat("🇮🇳", 15):            "this has 15",
		"\u200b\u3164":                      "Nothing in this name can be seen",
		"e" + strings.Repeat("\u0301", 500): "too many accents",
	} {
		typeName(page, name)
		expectShown(t, page, "#name-problem", problem)
	}

	page.Go(siteURL + seededFlagship + "&beat=9&by=" + thai)
	page.WaitState("ready")
	expectShown(t, page, "#challenge", thai)
	expectTrue(t, page, `document.querySelector("[data-own-name] bdi").textContent === `+chrome.Quote(hindi))
	expectNoErrors(t, page)
}

func TestAPadDressesAndNamesTheBoxer(t *testing.T) {
	t.Parallel()
	page := openReady(t, "boxer.html", chrome.ManualClock(), chrome.Viewport(800, 600), chrome.Script(mockPad),
		chrome.Media("prefers-reduced-motion", "reduce"))
	page.Run("plug(true)")
	page.Advance(100, 50)
	press := func(selector string, button int) {
		padTo(t, page, selector)
		tapPad(page, button)
	}
	const redPixels = `portrait.getContext("2d").getImageData(0, 0, portrait.width, portrait.height).data
		.filter((red, i, all) => i % 4 === 0 && red === 0xf5 && all[i + 1] === 0x28).length`
	expectTrue(t, page, redPixels+" === 0")
	press("#suggest", padA)
	press("[name=gloves]", padRight)
	expectTrue(t, page, redPixels+" > 200")
	name := chrome.Eval[string](page, `document.querySelector("#name").value`)
	if stored := storedText(page, settingsKey); name == "" || !strings.Contains(stored, name) || !strings.Contains(stored, `"gloves":"red"`) {
		t.Errorf("the name is %q, and the settings %s", name, stored)
	}

	before := storedText(page, settingsKey)
	press("#surprise", padA)
	if after := storedText(page, settingsKey); after == before || !strings.Contains(after, name) {
		t.Errorf("a surprise stored %s", after)
	}
	expectTrue(t, page, `announcer.textContent.includes("Hair: " + document.querySelector("[name=hair]:checked").value)`)
	press("#undo", padA)
	expectTrue(t, page, `document.querySelector("#name").value === "" && portrait.ariaLabel.includes("Gloves: blue.")`)
	expectNoErrors(t, page)
}
