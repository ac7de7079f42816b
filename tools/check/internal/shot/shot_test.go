//go:build full

package shot

import (
	"bytes"
	"flag"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func shoot(t *testing.T, args ...string) (picture []byte, printed string, err error) {
	t.Helper()
	output := filepath.Join(t.TempDir(), "new", "shot.png")
	flags := flag.NewFlagSet("shot", flag.ContinueOnError)
	work := Command(flags)
	if err := flags.Parse(append(args, "-o", output)); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := work(t.Context(), &out); err != nil {
		return nil, "", err
	}
	picture, err = os.ReadFile(output)
	return picture, out.String(), err
}

func TestAStripOfPlay(t *testing.T) {
	picture, printed, err := shoot(t, "-size", "480x270", "-play", "2s", "-frames", "3", "-columns", "2")
	if err != nil || !strings.HasPrefix(printed, "Wrote") {
		t.Fatalf("error %v; printed %q", err, printed)
	}
	size, err := png.DecodeConfig(bytes.NewReader(picture))
	if err != nil || size.Width != 2*480+gutter || size.Height != 2*270+gutter {
		t.Errorf("the strip is %dx%d (error %v)", size.Width, size.Height, err)
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	for name, value := range map[string]string{
		"-size": "640x480x2", "-game": "chess", "-difficulty": "brutal", "-state": "dizzy", "-page": "nowhere.html",
	} {
		if _, _, err := shoot(t, name, value); err == nil || !strings.Contains(err.Error(), value) {
			t.Errorf("%s %s gave %v", name, value, err)
		}
	}
}
