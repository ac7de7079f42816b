package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

const dailyKey = "boxingarcade:daily"

// mockDate makes the local date follow the variable moment, with no event.
const mockDate = `var moment = [2027, 0, 31, 23, 59];
Date = class extends Date { constructor(...parts) { super(...(parts.length ? parts : moment)); } };`

func searchFor(page *chrome.Page, words string) []string {
	page.Run(`search.value = ` + chrome.Quote(words) + `; search.dispatchEvent(new Event("input", {bubbles: true}))`)
	return chrome.Eval[[]string](page, `[...document.querySelectorAll(".card:not([hidden])")].map((card) => card.dataset.game)`)
}

func gamesThat(are func(engine.Definition) bool) (names []string) {
	for _, def := range games.All() {
		if are(def) {
			names = append(names, def.Name)
		}
	}
	return names
}

func onKit(kit string) []string {
	return gamesThat(func(def engine.Definition) bool { return def.Kit == kit })
}

func TestTheLobbyFindsWhatPeopleType(t *testing.T) {
	t.Parallel()
	page := open(t, "index.html")
	forTwo := gamesThat(func(def engine.Definition) bool { return def.Versus != nil })
	for words, want := range map[string][]string{
		"Duels": onKit("duel"), "duelling": onKit("duel"), "Targets": onKit("target"), "sequences": onKit("sequence"),
		"defense": onKit("defence"), "defenc": onKit("defence"), "defensive games": onKit("defence"), "rythm": onKit("rhythm"),
		"two players": forTwo, "2-player": forTwo, "Multiplayer": forTwo, "games for two players": forTwo,
		"bóxer, NÉON!": {"neon-boxer"}, "ropeadope": {"rope-a-dope"}, "rope a dope": {"rope-a-dope"}, "road work": {"roadwork"},
		"smith’s hammer": {"iron-guard"}, "haymkaer": {"haymaker"}, "tutorial": {"first-lesson"},
		"tennis": nil, "neon zzz": nil, "(.*": gamesThat(func(engine.Definition) bool { return true }),
	} {
		if got := searchFor(page, words); !slices.Equal(got, want) {
			t.Errorf("%q found %q, want %q", words, got, want)
		}
	}

	missed := chrome.Eval[[]string](page, `[...document.querySelectorAll(".card")].flatMap((card) =>
		[...card.querySelectorAll("h3, p"), ...card.closest(".shelf").querySelectorAll(":scope > :is(h2, p)")].filter((line) => {
			search.value = line.textContent;
			search.dispatchEvent(new Event("input"));
			return card.hidden;
		}).map((line) => card.dataset.game + ": " + line.textContent))`)
	if len(missed) > 0 {
		t.Errorf("the lobby's own words find nothing: %q", missed)
	}
	expectNoErrors(t, page)
}

func TestTheLobbyShowsAnAssistedMedalAsAssisted(t *testing.T) {
	t.Parallel()
	medals := games.All()[0].Medals
	page := open(t, "index.html", chrome.Stored("boxingarcade:scores", fmt.Sprintf(`{"version":1,"games":{
		"neon-boxer":{"bestScore":%d,"assisted":{"bestScore":%d}},"haymaker":{"assisted":{"bestScore":9999999}}}}`, medals.Bronze, medals.Silver)))
	for game, want := range map[string]string{"neon-boxer": "Bronze medal; Silver medal, assisted", "haymaker": "Gold medal, assisted", "blackout": ""} {
		got := chrome.Eval[string](page, `[...document.querySelectorAll("[data-game=`+game+`] .medal:not([hidden])")].map((m) => m.textContent).join("; ")`)
		if got != want {
			t.Errorf("%s shows %q, want %q", game, got, want)
		}
	}
}

func TestTheDailyCardTurnsAtMidnightAndKnowsWhenItIsBeaten(t *testing.T) {
	t.Parallel()
	page := open(t, "index.html", chrome.Script(mockDate), chrome.ManualClock(), chrome.Viewport(640, 480))
	expectShown(t, page, "#daily-date", "31 January")
	page.Run(`moment = [2027, 1, 1, 0, 0]`)
	page.WaitFor(`document.querySelector("#daily-date").textContent === "1 February"`)

	// Find the flagship's day, returning from the back cache on each.
	date := chrome.Eval[string](page, `do { moment[2]++; dispatchEvent(new Event("pageshow")); }
		while (!document.querySelector("#daily-link").href.includes("neon-boxer"));
		new URL(document.querySelector("#daily-link").href).searchParams.get("daily")`)
	goal := games.All()[0].Medals.Silver
	for _, test := range []struct{ challenge, scores, want string }{
		{date + " neon-boxer medium", fmt.Sprintf(`{"score":%d}`, goal+1), fmt.Sprintf("Beaten with %d.", goal+1)},
		{date + " neon-boxer medium", `{"score":1,"assistedScore":999999}`, "Beaten with 999999, assisted."},
		{date + " neon-boxer medium", fmt.Sprintf(`{"score":%d}`, goal), ""},
		{date + " neon-boxer medium", `null`, ""},
		{date + " neon-boxer easy", `{"score":999999}`, ""},
		{date + " haymaker medium", `{"score":999999}`, ""},
		{"2027-01-01 neon-boxer medium", `{"score":999999}`, ""},
	} {
		stored := fmt.Sprintf(`{"version":1,"beaten":{%q:%s}}`, test.challenge, test.scores)
		page.Run(`localStorage["` + dailyKey + `"] = ` + chrome.Quote(stored) + `; dispatchEvent(new Event("storage"))`)
		if got := chrome.Eval[string](page, `document.querySelector("#daily-beaten:not([hidden])")?.textContent`); got != test.want {
			t.Errorf("%s shows %q, want %q", stored, got, test.want)
		}
	}

	// The game's page writes what the lobby reads. The goal is lowered to suit a run of jabs.
	moment := chrome.Eval[string](page, "JSON.stringify(moment)")
	leaveInMidRun := func() {
		beginFight(t, page)
		for i := 0; i < 60 && page.HUD("score") == "0"; i++ {
			page.Press("KeyJ")
			page.Advance(500, 50)
		}
	}
	for _, play := range []func(){leaveInMidRun, func() { jabToTheEnd(t, page) }} {
		page.Go(siteURL + flagship + "?difficulty=medium&beat=0&daily=" + date + "&seed=" + strings.ReplaceAll(date, "-", ""))
		page.WaitState("ready")
		page.Run("localStorage.clear()")
		play()
		score := page.HUD("score")
		page.Go(siteURL + "index.html")
		page.Run(`moment = ` + moment + `; document.querySelector("[data-game=neon-boxer]").dataset.silver = 0; dispatchEvent(new Event("pageshow"))`)
		expectShown(t, page, "#daily-beaten", "Beaten with "+score+".")
	}
	expectNoErrors(t, page)
}

func TestTheLobbySurvivesPrettyLinksAndATranslator(t *testing.T) {
	t.Parallel()
	page := open(t, "index.html", chrome.Script(mockDate))
	page.Run(`for (const link of document.links) link.setAttribute("href", link.pathname.replace(/(index)?\.html$/, "") + "?ref=host");
		const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
		while (walker.nextNode()) texts.push(walker.currentNode);
		for (const text of texts.filter((text) => text.data.trim())) {
			const font = document.createElement("font");
			font.append(text.data === "Duels" ? "Поединки" : "перевод");
			text.replaceWith(font);
		}
		localStorage["boxingarcade:scores"] = '{"version":1,"games":{"neon-boxer":{"bestScore":7}}}';
		moment = [2027, 1, 1];
		dispatchEvent(new Event("pageshow"))`)
	expectShown(t, page, "[data-game=neon-boxer] [data-record]", "Best 7")
	for _, words := range []string{"поединки", "duels"} {
		if got := searchFor(page, words); !slices.Equal(got, onKit("duel")) {
			t.Errorf("%q found %q", words, got)
		}
	}
	expectShown(t, page, "#daily-date", "1 February")
	today := searchFor(page, "daily challenge")
	link := chrome.Eval[string](page, `document.querySelector("#daily-link").href`)
	if len(today) != 1 || !strings.HasPrefix(link, siteURL+"games/"+today[0]+"/?difficulty=medium&seed=20270201&") {
		t.Errorf("today's game is %q, and the link is %s", today, link)
	}
	expectNoErrors(t, page)
}
