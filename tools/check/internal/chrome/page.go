package chrome

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

const pollInterval = 20 * time.Millisecond

// Page is one tab. Use it from one goroutine.
type Page struct {
	t         Reporter
	ctx       context.Context
	console   console
	media     []*emulation.MediaFeature
	keysDown  map[string]bool
	fingers   map[int]*input.TouchPoint
	modifiers int64
}

// Context returns the tab's chromedp context, for listening to its events.
func (p *Page) Context() context.Context { return p.ctx }

// Call sends any DevTools command to the tab.
func Call[Params, Result any](p *Page, command cdp.Command[Params, Result], params Params) Result {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, Patience)
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	if err != nil {
		p.fail("%s: %v", command.Method, err)
	}
	return result
}

// Go loads an address and waits for its load event.
func (p *Page) Go(address string) {
	p.t.Helper()
	p.do("loading "+address, chromedp.Navigate(address))
}

// Reload loads the page again and waits for its load event.
func (p *Page) Reload() {
	p.t.Helper()
	p.do("reloading", chromedp.Reload())
}

func (p *Page) do(what string, action chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, Patience)
	defer cancel()
	if err := chromedp.Do(ctx, action); err != nil {
		p.fail("%s: %v", what, err)
	}
}

// Eval returns the value of a JavaScript expression, awaited if it is a
// promise and decoded as encoding/json would. Null and undefined give zero.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	var value T
	if err := p.evaluate(expression, &value); err != nil {
		p.fail("evaluating %.200s: %v", expression, err)
	}
	return value
}

// Run runs JavaScript for its effect, and awaits it if it ends in a promise.
func (p *Page) Run(script string) {
	p.t.Helper()
	if err := p.evaluate(script, nil); err != nil {
		p.fail("running %.200s: %v", script, err)
	}
}

func (p *Page) evaluate(expression string, into any) error {
	ctx, cancel := context.WithTimeout(p.ctx, Patience)
	defer cancel()
	reply, err := chromedp.Call(ctx, runtime.Evaluate, runtime.EvaluateParams{
		Expression:    expression,
		ReturnByValue: new(into != nil),
		AwaitPromise:  new(true),
	})
	switch {
	case err != nil:
		return err
	case reply.ExceptionDetails != nil:
		thrown := reply.ExceptionDetails.Exception
		return fmt.Errorf("it threw %s%s", thrown.Description, thrown.Value)
	case reply.Result.UnserializableValue != "" && into != nil:
		return fmt.Errorf("its value is %s", reply.Result.UnserializableValue)
	case into == nil || len(reply.Result.Value) == 0:
		return nil
	}
	return json.Unmarshal(reply.Result.Value, into)
}

// WaitFor waits until a JavaScript expression is truthy. One that throws, as
// it may while a page loads, counts as false.
func (p *Page) WaitFor(condition string) {
	p.t.Helper()
	for deadline := time.Now().Add(Patience); ; time.Sleep(pollInterval) {
		var met bool
		err := p.evaluate("(async () => Boolean(await ("+condition+")))()", &met)
		if met {
			return
		}
		if time.Now().After(deadline) || err != nil && strings.HasPrefix(err.Error(), "it threw SyntaxError") {
			p.fail("never came true: %s (last error: %v; state: %q)", condition, err, p.State())
		}
	}
}

const stateExpression = `document.querySelector("#arcade")?.dataset.state`

// State returns the game's data-state, or "" on a page with no game.
func (p *Page) State() string {
	p.t.Helper()
	return Eval[string](p, stateExpression)
}

// WaitState waits until the game is in one of these states, and returns the
// state that it is in then.
func (p *Page) WaitState(states ...string) string {
	p.t.Helper()
	list, _ := json.Marshal(states) // any strings can be marshalled
	p.WaitFor(fmt.Sprintf("%s.includes(%s)", list, stateExpression))
	return p.State()
}

// Text returns the text of the first element that matches, which must exist.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return Eval[string](p, "document.querySelector("+Quote(selector)+").textContent.trim()")
}

// HUD returns the text of a HUD field, such as "score".
func (p *Page) HUD(field string) string {
	p.t.Helper()
	return p.Text("[data-hud=" + Quote(field) + "]")
}

// Screenshot returns a PNG of the viewport.
func (p *Page) Screenshot() []byte {
	p.t.Helper()
	return Call(p, page.CaptureScreenshot, page.CaptureScreenshotParams{}).Data
}

// fail adds the console's errors to the message, as they often give the cause.
func (p *Page) fail(format string, args ...any) {
	p.t.Helper()
	message := fmt.Sprintf(format, args...)
	for _, line := range p.console.errors() {
		message += "\nconsole: " + line
	}
	p.t.Fatalf("%s", message)
}
