// Package chrome drives headless Chromium, for tests and screenshots.
//
// A Page's methods return no errors. They report failure to the [Reporter]
// that opened it, which is usually a *testing.T:
//
//	page := browser.Open(t, address, chrome.Phone(360, 740), chrome.FastClock())
//	page.WaitState("ready")
//	page.Press("Enter")
//	page.WaitState("playing")
//	score := page.HUD("score")
package chrome

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

// Patience is how long any one step or wait may take. It is generous because
// it only ever runs out in a test that is failing.
const Patience = 90 * time.Second

// Reporter is the part of testing.TB that a Page needs. Fatalf must not return.
type Reporter interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// Browser is one Chromium process.
type Browser struct {
	ctx  context.Context
	stop func()
}

// Launch starts Chromium, installing it if need be.
func Launch() (*Browser, error) { return launch() }

// LaunchOnDesktop starts Chromium with an address in a window of its own, open
// to assistive technology, on the desktop that env describes. [Browser.Window]
// returns its page.
func LaunchOnDesktop(address string, env []string) (*Browser, error) {
	return launch(
		chromedp.NoInheritEnv,
		chromedp.Env(env...),
		chromedp.Flag("headless", false),
		chromedp.Flag("ozone-platform", "x11"),
		chromedp.Flag("force-renderer-accessibility", true),
		chromedp.Flag("app", address),
	)
}

func launch(extra ...chromedp.ExecAllocatorOption) (*Browser, error) {
	path, err := setup.Chromium()
	if err != nil {
		return nil, err
	}
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.StartTimeout(Patience),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		// Otherwise each window starts renderers for a toolbar that nobody sees.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton,"+
			"WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"+
			"IsolateSandboxedIframes"), // and a sandboxed frame is out of its tab's reach
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it will not start as root otherwise
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), append(options, extra...)...)
	ctx, stopBrowser := chromedp.NewContext(allocator)
	browser := &Browser{ctx: ctx, stop: func() {
		stopBrowser()
		stopAllocator()
	}}
	if err := chromedp.Do(ctx); err != nil {
		browser.Close()
		return nil, fmt.Errorf("starting %s: %w", path, err)
	}
	return browser, nil
}

// Close ends the process and removes its profile.
func (b *Browser) Close() { b.stop() }

// Open loads an address in a tab that shares no storage with any other. The
// tab closes when t cleans up.
func (b *Browser) Open(t Reporter, address string, options ...Option) *Page {
	t.Helper()
	return openTab(t, b.ctx, address, options, chromedp.WithNewBrowserContext())
}

// Window returns the page that the browser started with, just as it is.
func (b *Browser) Window(t Reporter) *Page { return newPage(t, b.ctx) }

// OpenTab loads an address in a second tab that shares this one's storage.
func (p *Page) OpenTab(address string, options ...Option) *Page {
	p.t.Helper()
	return openTab(p.t, p.ctx, address, options, chromedp.WithNewWindow(true))
}

func openTab(t Reporter, parent context.Context, address string, options []Option, how chromedp.ContextOption) *Page {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent, how)
	t.Cleanup(closeTab)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("opening a tab: %v", err)
	}
	page := newPage(t, ctx)
	page.Apply(Viewport(1280, 720))
	page.Apply(options...)
	page.Go(address)
	return page
}

func newPage(t Reporter, ctx context.Context) *Page {
	page := &Page{t: t, ctx: ctx, keysDown: map[string]bool{}, fingers: map[int]*input.TouchPoint{}}
	go page.console.collect(chromedp.Console(ctx))
	return page
}
