package reading

import (
	"slices"
	"strings"
	"testing"
)

const quotedSource = `package rules

type Millis int

const stun Millis = 2 * 60

func step(on bool) {
	if on {
		// 1. Begin.
		println(stun)
	}
	// 2. End.

	println()
}
`

func quotingPage(t *testing.T) page {
	t.Helper()
	return page{lib: libraryOf(t, map[string]string{"rules/step.go": quotedSource}), Path: "guides/a.html"}
}

func TestGuidesQuoteTheSources(t *testing.T) {
	p := quotingPage(t)
	if got, err := p.Value("rules.stun"); got != "<a href=\"../src/rules/step.go.html#L5\">120\u00a0ms</a>" {
		t.Errorf("value = %s, %v", got, err)
	}
	if got, err := p.Name("rules.step"); got != `<code><a href="../src/rules/step.go.html#L7">step</a></code>` {
		t.Errorf("name = %s, %v", got, err)
	}
	for _, test := range []struct {
		beginning, address string
		lines              int
	}{
		{"// 1. ", "../src/rules/step.go.html#L9", 2},
		{"// 2. ", "../src/rules/step.go.html#L12", 1},
	} {
		got, err := p.Excerpt("rules/step.go", test.beginning)
		code := string(got.Code)
		if got.Address != test.address || strings.Count(code, "\n") != test.lines || strings.Contains(code, "\t") {
			t.Errorf("%+v: got %+v, %v", test, got, err)
		}
	}
}

func TestAStaleGuideSaysWhatHasGone(t *testing.T) {
	p := quotingPage(t)
	failures := map[string]error{}
	_, failures["rules.gone"] = p.Name("rules.gone")
	_, failures["gone.stun"] = p.Value("gone.stun")
	_, failures["rules.step is no longer a constant"] = p.Value("rules.step")
	_, failures["rules/gone.go"] = p.Excerpt("rules/gone.go", "// 1. ")
	_, failures["// 3. "] = p.Excerpt("rules/step.go", "// 3. ")
	for want, err := range failures {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want it to name %s", err, want)
		}
	}
}

func TestPunchGuideFigures(t *testing.T) {
	var p page
	for _, test := range []struct {
		table table
		row   int
		want  string
	}{
		{p.PunchTable(), 2, "hook,low,420 ms,80 ms,400 ms,128,13,16"},
		{p.DamageTable(), 2, "hook,2.07,7.14,13,18.85"},
		{p.DamageTable(), 4, "Surge,28,28,28,40.6"},
		{p.WarningTable(), 0, "jab,750 ms,600 ms,522 ms,462 ms"},
		{p.DifficultyTable(), 4, "guard rate,20%,40%,58%,75%"},
	} {
		got := strings.ReplaceAll(strings.Join(test.table.Rows[test.row], ","), "\u00a0", " ")
		if got != test.want {
			t.Errorf("%s: got %s, want %s", test.table.Caption, got, test.want)
		}
	}
	want := []mark{{"startup", "0.00%", "48.28%"}, {"active", "48.28%", "6.90%"}, {"recovery", "55.17%", "44.83%"}}
	if got := p.TimingChart().Rows[4].Phases; !slices.Equal(got, want) {
		t.Errorf("Surge is charted as %v, want %v", got, want)
	}
}
