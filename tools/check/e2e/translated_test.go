package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/internal/catalogue"
)

// in returns a message as a shipped language has it, which must not be as English does.
func in(t *testing.T, code, message string) string {
	t.Helper()
	language, err := catalogue.Load(code, boxingarcade.Sources())
	if err != nil {
		t.Fatal(err)
	}
	words := text.NewDoor(language.Translate, nil).Say(message)
	if words == new(text.Door).Say(message) {
		t.Fatalf("%q is the same in %s", message, code)
	}
	return words
}

func browserSpeaks(tags string) chrome.Option {
	return chrome.Script(`Object.defineProperty(navigator, "languages", {value: "` + tags + `".split(" ")})`)
}

func awaitAddress(page *chrome.Page, address string) {
	page.WaitFor(`location.href === ` + chrome.Quote(address) + ` && document.readyState === "complete"`)
}

const offerShown = `document.querySelector("#language-offer").checkVisibility()`

func TestAFirstVisitOffersTheBrowsersLanguageAndEachPlayersChoiceIsKept(t *testing.T) {
	t.Parallel()
	page := open(t, "index.html", browserSpeaks("ca es-MX en"),
		chrome.Stored(settingsKey, `{"version":1,"mono":true}`),
		chrome.Stored(scoresKey, `{"version":1,"games":{"neon-boxer":{"bestScore":12500}}}`))
	page.WaitFor(offerShown)
	expectAccessible(t, page, "the offer")
	expectShown(t, page, "#language-offer [lang=es]", "español")
	expectTrue(t, page, `document.querySelector("#language-offer [lang=pt-BR]").hidden`)
	page.Click("#language-offer [lang=es]")
	awaitAddress(page, siteURL+"es/index.html")
	expectTrue(t, page, `!`+offerShown+` && document.documentElement.lang === "es"`)
	expectShown(t, page, "[data-game=neon-boxer] [data-record]", "12.500")

	// A friend's link is in the friend's language.
	const challenge = flagship + "?difficulty=hard&seed=20270131&beat=11000&daily=2027-01-31"
	page.Go(siteURL + "pt-br/" + challenge)
	awaitAddress(page, siteURL+"es/"+challenge)
	page.WaitState("ready")
	expectShown(t, page, "#challenge", "31 de enero de 2027")
	expectShown(t, page, "#challenge", "11.000")
	expectShown(t, page, "#records", "12.500")
	page.Click("#by-ear") // which has the program write the settings
	expectTrue(t, page, `((s) => s.language === "es" && s.mono && s.guideCues)(JSON.parse(localStorage["`+settingsKey+`"]))`)

	page.Run(`localStorage["boxingarcade:players"] = '{"version":1,"current":2,"players":{"1":{},"2":{}}}'`)
	page.Go(siteURL + "index.html")
	page.WaitFor(offerShown)
	page.Click("#language-offer [aria-current]")
	page.Reload()
	expectTrue(t, page, `!`+offerShown+` && document.documentElement.lang === "en-GB"`)
	page.Click(".languages [lang=pt-BR]")
	awaitAddress(page, siteURL+"pt-br/index.html")
	expectTrue(t, page, `JSON.parse(localStorage["`+settingsKey+`"]).language === "es"`)
	expectNoErrors(t, page)
}

func TestChoosingALanguageLeavesSettingsThatItCannotRead(t *testing.T) {
	t.Parallel()
	for _, stored := range []string{"{", `{"version":2,"x":1}`, "[1]"} {
		page := open(t, "index.html", chrome.Stored(settingsKey, stored))
		page.Click(".languages [lang=es]")
		awaitAddress(page, siteURL+"es/index.html")
		expectTrue(t, page, `localStorage["`+settingsKey+`"] === `+chrome.Quote(stored))
	}
}

func TestAPageIsInItsLanguageWithScriptsOffAndLeadsToTheOthers(t *testing.T) {
	t.Parallel()
	page := open(t, "pt-br/"+flagship, chrome.NoScripts())
	expectShown(t, page, "#intro h2", in(t, "pt-br", "How to play"))
	got := chrome.Eval[[]string](page, `[...document.querySelectorAll("link[hreflang]")].map((l) => l.hreflang + " " + l.href)`)
	want := []string{"en-GB " + siteURL + flagship, "es " + siteURL + "es/" + flagship, "pt-BR " + siteURL + "pt-br/" + flagship}
	if !slices.Equal(got, want) {
		t.Errorf("the other languages are %q", got)
	}
}

func TestAFightIsSpokenInSpanishByASpanishVoice(t *testing.T) {
	t.Parallel()
	const voices = `window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
		speechSynthesis.speak = (utterance) => { window.spoken = utterance; };
		speechSynthesis.getVoices = () => [{name: "Ann", lang: "en-GB", localService: true, default: true},
			{name: "Nube", lang: "es-ES", localService: false}, {name: "Inés", lang: "es_ES", localService: true}]`
	page := open(t, "es/index.html", chrome.Script(voices), chrome.ManualClock(),
		chrome.Stored(settingsKey, `{"version":1,"selfVoicing":true,"voice":"Ann"}`))
	page.WaitFor(`window.spoken?.voice.name === "Inés"`)
	if found := searchFor(page, "los juegos de "+in(t, "es", "Defence")); !slices.Contains(found, "slip-city") || len(found) > 15 {
		t.Errorf("a search in Spanish found %q", found)
	}

	page.Go(siteURL + "es/" + shortFight)
	page.WaitState("ready")
	beginFight(t, page)
	pressAndStep(page, "Digit1")
	page.WaitFor(`spoken.voice.name === "Inés" && spoken.text.includes(` + chrome.Quote(in(t, "es", "Your health")) + `)`)
	runUntil(t, page, "playing", nil)
	expectShown(t, page, "#review-figures", in(t, "es", "Cost you most"))
	fetched := chrome.Eval[string](page, `performance.getEntriesByType("resource").map((r) => r.name).join(" ")`)
	if !strings.Contains(fetched, "words-es.") || strings.Contains(fetched, "words-pt") {
		t.Errorf("it fetched %s", fetched)
	}

	page.Go(siteURL + "es/" + shortFight)
	page.WaitState("ready")
	page.Click(`#intro a[href$="source.html"]`)
	page.WaitFor(`location.pathname.endsWith("source.html") && document.readyState === "complete"`)
	page.Click("a[data-play]")
	awaitAddress(page, siteURL+"es/"+shortFight)
	expectNoErrors(t, page)
}

func TestThePluralFormIsTheLanguagesOwn(t *testing.T) {
	t.Parallel()
	const russian = `const fetched = fetch; fetch = (address) => !address.includes("words-") ? fetched(address) :
		Promise.resolve(Response.json({language: "ru", examples: [1, 2, 5], sentences: {
			"{$count} players, of up to {$most}.": ["{$count} игрок", "{$count} игрока", "{$count} игроков"]}}))`
	page := open(t, "index.html", chrome.Script(russian))
	for _, test := range []struct{ players, want string }{{"21", "21 игрок"}, {"3", "3 игрока"}, {"11", "11 игроков"}} {
		page.Run(`localStorage["boxingarcade:players"] = JSON.stringify({version: 1,
			players: Object.fromEntries(Array.from({length: ` + test.players + `}, (_, i) => [i + 1, {}]))})`)
		page.Go(siteURL + "es/players.html")
		page.WaitState("ready")
		if got := page.Text("#headcount"); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestAMissingCatalogueIsNamedInThePagesLanguage(t *testing.T) {
	t.Parallel()
	page := open(t, "es/"+flagship, chrome.Script(`const fetched = fetch;
		fetch = (address) => address.includes("words-") ? Promise.resolve(new Response("", {status: 404})) : fetched(address)`))
	page.WaitFor(`arcade.dataset.error === "missing"`)
	expectShown(t, page, "#failure-title", in(t, "es", "This page could not start"))
	expectShown(t, page, "#failure-cause", "words-es.")
}

func TestOfflinePlayIsInTheChosenLanguageAndFetchesNoOther(t *testing.T) {
	t.Parallel()
	host, files := newAppHost(t), app(t, flagshipApp)
	root := host.upload("a/b/", files)
	page := browser.Open(t, root+"index.html")
	waitUntilKept(page, root)
	page.Run(`document.querySelector(".languages [lang=es]").click()`)
	waitUntilKept(page, root+"es/")
	for name := range files {
		if asset, _ := strings.CutPrefix(name, "assets/"); strings.HasPrefix(asset, "words-pt") && host.wasAskedFor(asset) {
			t.Errorf("%s was fetched", asset)
		}
	}
	host.unplug()

	page.Go(root + flagship)
	awaitAddress(page, root+"es/"+flagship)
	page.WaitState("ready")
	page.Press("Enter")
	page.WaitState("playing")
	page.Press("Digit1")
	page.WaitFor(`announcer.textContent.includes(` + chrome.Quote(in(t, "es", "Your health")) + `)`)
	page.Go(root + "es/nowhere.html")
	expectShown(t, page, "h1", in(t, "es", "You are offline"))

	// A language that was never stored leaves a way back.
	page.Click(".languages [lang=pt-BR]")
	awaitAddress(page, root+"pt-br/index.html")
	page.Click(".languages [lang=es]")
	awaitAddress(page, root+"es/index.html")
	expectTrue(t, page, `!document.querySelector("[data-unreachable]")`)
}
