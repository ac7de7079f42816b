package e2e

import (
	"context"
	"encoding/json"
	"io"
	"iter"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/debugger"
	"github.com/chromedp/chromedp"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// goDebugger does what the Sources panel does: it finds the program's map, and
// translates between Go lines and offsets.
type goDebugger struct {
	t        *testing.T
	page     *chrome.Page
	script   cdp.ScriptID
	sources  []string // their whole addresses
	texts    []string
	mappings []mapping
}

type mapping struct{ offset, source, line int }

func attachDebugger(t *testing.T, page *chrome.Page) *goDebugger {
	t.Helper()
	nextScript := listen(t, page, debugger.ScriptParsed)
	chrome.Call(page, debugger.Enable, debugger.EnableParams{})
	script := nextScript()
	for script.ScriptLanguage != debugger.ScriptLanguageWebAssembly {
		script = nextScript()
	}
	if script.SourceMapURL == "" {
		t.Fatalf("%s reports no source map", script.URL)
	}

	address := resolve(t, script.URL, script.SourceMapURL)
	var parsed struct {
		Sources, SourcesContent []string
		Mappings                string
	}
	if err := json.Unmarshal([]byte(fetchText(t, address)), &parsed); err != nil {
		t.Fatal(err)
	}
	d := &goDebugger{t: t, page: page, script: script.ScriptID, texts: parsed.SourcesContent, mappings: decodeMappings(parsed.Mappings)}
	for _, source := range parsed.Sources {
		d.sources = append(d.sources, resolve(t, address, source))
	}
	return d
}

// listen subscribes to an event, and returns a function that waits for the next.
func listen[E any](t *testing.T, page *chrome.Page, event cdp.Event[E]) func() E {
	ctx, cancel := context.WithTimeout(page.Context(), chrome.Patience)
	next, stop := iter.Pull2(chromedp.Events(ctx, event))
	t.Cleanup(stop)
	t.Cleanup(cancel)
	return func() E {
		t.Helper()
		value, err, ok := next()
		if !ok || err != nil {
			t.Fatalf("waiting for %s: %v", event.Method, err)
		}
		return value
	}
}

func resolve(t *testing.T, base, reference string) string {
	t.Helper()
	address, err := url.Parse(base)
	if err == nil {
		address, err = address.Parse(reference)
	}
	if err != nil {
		t.Fatal(err)
	}
	return address.String()
}

func fetchText(t *testing.T, address string) string {
	t.Helper()
	reply, err := http.Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	text, err := io.ReadAll(reply.Body)
	if err != nil || reply.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s, %v", address, reply.Status, err)
	}
	return string(text)
}

func decodeMappings(text string) (mappings []mapping) {
	const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	var fields [4]int
	for segment := range strings.SplitSeq(text, ",") {
		field, value, shift := 0, 0, 0
		for _, letter := range segment {
			digit := strings.IndexRune(digits, letter)
			value |= digit & 31 << shift
			if shift += 5; digit < 32 {
				fields[field] += value >> 1 * (1 - value&1*2) // the lowest bit is the sign
				field, value, shift = field+1, 0, 0
			}
		}
		mappings = append(mappings, mapping{offset: fields[0], source: fields[1], line: fields[2]})
	}
	return mappings
}

// breakAt sets a breakpoint on the first line of a file that has this text.
func (d *goDebugger) breakAt(file, text string) debugger.BreakpointID {
	d.t.Helper()
	return d.breakIf(file, text, "")
}

// breakIf is breakAt with a condition.
func (d *goDebugger) breakIf(file, text, condition string) debugger.BreakpointID {
	d.t.Helper()
	return d.breakAtFirst(text+" in "+file, condition, func(m mapping) bool {
		return strings.HasSuffix(d.sources[m.source], file) && strings.Contains(d.lineOf(m), text)
	})
}

func (d *goDebugger) breakAtFirst(place, condition string, isPlace func(mapping) bool) debugger.BreakpointID {
	d.t.Helper()
	index := slices.IndexFunc(d.mappings, isPlace)
	if index < 0 {
		d.t.Fatalf("no code is mapped to %s", place)
	}
	location := &debugger.Location{ScriptID: d.script, ColumnNumber: new(int64(d.mappings[index].offset))}
	params := debugger.SetBreakpointParams{Location: location, Condition: condition}
	return chrome.Call(d.page, debugger.SetBreakpoint, params).BreakpointID
}

func (d *goDebugger) lineOf(m mapping) string {
	return strings.TrimSpace(strings.Split(d.texts[m.source], "\n")[m.line])
}

// describe gives a frame's function, and the text of the line that it is on.
func (d *goDebugger) describe(frame *debugger.CallFrame) string {
	after := slices.IndexFunc(d.mappings, func(m mapping) bool { return int64(m.offset) > *frame.Location.ColumnNumber })
	if after < 0 {
		after = len(d.mappings)
	}
	return frame.FunctionName + " at " + d.lineOf(d.mappings[after-1])
}
