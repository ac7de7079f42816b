package address

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

func TestTheSettingsOfARunSurviveALink(t *testing.T) {
	const list = "speed-50.waiting.warning-200.steps.guard"
	aids := engine.Aids{Speed: 50, Waiting: true, Warning: 200, TapToStep: true, StickyGuard: true}
	if got, valid := ReadAids(list); WriteAids(aids) != list || got != aids || !valid {
		t.Errorf("wrote %q, and read %+v", WriteAids(aids), got)
	}
	for _, bad := range []string{"", "speed", "speed-100", "speed--5", "warning-99999", "waiting.", "waiting-1", "<b>"} {
		if _, valid := ReadAids(bad); valid {
			t.Errorf("%q was accepted", bad)
		}
	}
}
