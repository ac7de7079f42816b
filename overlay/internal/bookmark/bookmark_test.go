package bookmark

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

// storedText is one document, as JSON.
type storedText struct{ text []byte }

func (s *storedText) Document(string) (members map[string]any) {
	_ = json.Unmarshal(s.text, &members) // no text is no members
	return members
}

func (s *storedText) SaveDocument(_ string, members map[string]any) {
	s.text, _ = json.Marshal(members)
}

func sample(t *testing.T) string {
	text, err := os.ReadFile("testdata/bookmarks-1.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func shelfOf(text string) Shelf { return Shelf{&storedText{[]byte(text)}, "title-run"} }

// Every release must go on opening the sample.
func TestTheStoredFormatOpensAndIsWhatIsWritten(t *testing.T) {
	want := engine.Bookmark{
		Place: map[string]int{"boutsWon": 3, "pending": 0, "chin": 2, "hands": 1}, Aids: engine.Aids{Speed: 50},
		Score: 5200, LongestCombo: 9, Attempts: 80, Successes: 61, FastestReaction: 240,
	}
	written := shelfOf("")
	written.Keep(engine.Medium, want)
	for _, shelf := range []Shelf{shelfOf(sample(t)), written} {
		if got := shelf.Find(engine.Medium); !reflect.DeepEqual(got, want) {
			t.Errorf("found %+v", got)
		}
		if shelf.Find(engine.Hard).Place != nil {
			t.Error("another level has the bookmark too")
		}
		if shelf.Keep(engine.Medium, engine.Bookmark{}); shelf.Find(engine.Medium).Place != nil {
			t.Error("it was not removed")
		}
	}
}

func TestADamagedBookmarkIsNone(t *testing.T) {
	for sound, damaged := range map[string]string{
		"5200": "1e300", `"chin": 2`: `"chin": -2`, `"speed-50"`: `"rocket"`, `"assists"`: `"x"`, "61": "81", "240": "{}",
	} {
		if mark := shelfOf(strings.Replace(sample(t), sound, damaged, 1)).Find(engine.Medium); mark.Place != nil {
			t.Errorf("with %s, it found %+v", damaged, mark)
		}
	}
}
