package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// The fuzz tests use Go's JSON. These are texts on which the browser's JSON,
// or the bridge to Go, could behave differently.
func TestStoredTextThatStrainsTheBrowsersJSON(t *testing.T) {
	const record = `{"version":1,"games":{"neon-boxer":{"bestScore":987}},"x":%s}`
	const deep = `"[".repeat(50000) + "]".repeat(50000)`
	page := openReady(t, flagship, smallWindow(), chrome.ManualClock())
	for _, test := range []struct {
		text     string // in JavaScript
		setAside bool
	}{
		{deep, true},
		{`"\ufeff\ufeffnot JSON"`, true},
		{`"\ud800 not JSON"`, true},
		{"`" + fmt.Sprintf(record, `[1e999, -0, "\ud800", {"toJSON":1, "length":9, "constructor":null}]`) + "`", false},
		{"`\\ufeff" + fmt.Sprintf(record, "0") + "`", false},
	} {
		page.Run(`localStorage.clear(); localStorage["` + scoresKey + `"] = ` + test.text)
		page.Run(`for (let i = 0; i < 3; i++) dispatchEvent(new StorageEvent("storage"))`)
		copies := chrome.Eval[int](page, `Object.keys(localStorage).filter((key) => key.includes(":damaged:")).length`)
		shown := strings.Contains(page.Text("#records"), "987")
		if copies > 1 || (copies == 1) != test.setAside || shown == test.setAside {
			t.Errorf("%s: %d copies were set aside, and the records read %q", test.text, copies, page.Text("#records"))
		}
	}
	expectNoErrors(t, page)

	page.Apply(chrome.Script(mockHost + "host.stored = " + deep))
	page.Reload()
	expectStarted(t, page)
	page.Run(`document.querySelector("#by-ear").click()`)
	page.WaitFor(`JSON.parse(host.stored)["boxingarcade:damaged"] === ` + deep)
}

// noisyParent is a host that keeps its text in "kept". On demand, and before
// each true answer, it sends seeded messages that are nearly right. "want" is
// what the well-formed ones among them have asked for.
const noisyParent = `<script>
var kept = JSON.stringify({"boxingarcade:scores": '{"version":1,"games":{"neon-boxer":{"longestCombo":987}}}'});
var seed = 1, sent = 0, saves = [], want = {paused: false, audio: true};
const pick = (list) => list[(seed = seed * 48271 % 2147483647) % list.length];
const junk = [undefined, null, 0, -1, NaN, 1n, true, false, [], ["pause"], {}, new Map(), new Date(0), new Uint8Array(2), new String("pause")];
const names = ["hello", "pause", "resume", "audio", "loaded", "saved", "failed", "load", "save", "firstFrame", "Pause", "__proto__", ""];
const tell = (message) => frames[0].postMessage(message, "*");

function noise(count, question) {
	for (let i = 0; i < count; i++) {
		const message = {
			arcade: pick([...names, ...names, ...junk]),
			id: pick([question?.id, question?.id, String(question?.id), [question?.id], pick(junk)]),
			text: pick([...junk, "", "{}", "[", "null"]),
			enabled: pick([true, false, "false", pick(junk)]),
		};
		const answers = question?.arcade === "save" ? message.arcade === "saved"
			: message.arcade === "loaded" && (typeof message.text === "string" || message.text === null);
		const commands = names.slice(0, 4).includes(message.arcade); // these would raise more questions
		if (question && (commands || message.id === question.id && (answers || message.arcade === "failed"))) continue;
		if (message.arcade === "pause" || message.arcade === "resume") want.paused = message.arcade === "pause";
		if (message.arcade === "audio" && typeof message.enabled === "boolean") want.audio = message.enabled;
		tell(message);
		tell(pick([...junk, ...names, [message], JSON.stringify(message, (_, value) => typeof value === "bigint" ? 1 : value)]));
		sent += 2;
	}
}
addEventListener("message", ({data}) => {
	if (data.arcade !== "load" && data.arcade !== "save") return;
	noise(60, data);
	if (data.arcade === "save") saves.push(kept = data.text);
	tell({arcade: data.arcade === "save" ? "saved" : "loaded", id: data.id, text: kept});
});
</script>`

func TestGeneratedMessagesFromAParentLoseNoRecord(t *testing.T) {
	f := openFramed(t, noisyParent+`<iframe name="arcade-host" width="640" height="360" src="`+siteURL+seededFlagship+`"></iframe>`)
	f.advance("ready")
	f.start()
	for range 20 {
		want := chrome.Eval[struct{ Paused, Audio bool }](f.Page, "noise(25), want")
		f.flush()
		if !f.inGame(fmt.Sprintf(`(arcade.dataset.state === "paused") === %t && arcadeHost.audioEnabled() === %t`, want.Paused, want.Audio)) {
			t.Fatalf("after %d messages, the game is not as its host last said: %+v", chrome.Eval[int](f.Page, "sent"), want)
		}
		f.Run("var before = saves.length")
		f.inGame(`document.querySelector("[name=mono]").click()`)
		f.WaitFor("saves.length > before")
	}
	for _, saved := range chrome.Eval[[]string](f.Page, "saves") {
		var texts map[string]string
		if err := json.Unmarshal([]byte(saved), &texts); err != nil || !strings.Contains(texts[scoresKey], `"longestCombo":987`) {
			t.Errorf("the record is missing from %s", saved)
		}
	}
	f.Run(`tell({arcade: "resume"})`)
	f.advance("playing")
	if !f.inGame(`document.querySelector("#storage-notice").hidden`) {
		t.Error("the player is told that records are not being saved")
	}
	t.Logf("%d messages", chrome.Eval[int](f.Page, "sent"))
	expectNoErrors(t, f.Page)
}
