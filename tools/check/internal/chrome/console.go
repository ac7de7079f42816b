package chrome

import (
	"iter"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/chromedp"
)

// marker is logged by the driver, to learn when earlier messages have arrived.
const marker = "chrome: caught up"

// console keeps what a tab has logged.
type console struct {
	mu       sync.Mutex
	messages []chromedp.ConsoleMessage
	markers  int
}

func (c *console) collect(messages iter.Seq2[chromedp.ConsoleMessage, error]) {
	for message, err := range messages {
		if err != nil {
			return // the tab has closed
		}
		c.mu.Lock()
		if message.Text == marker {
			c.markers++
		} else {
			c.messages = append(c.messages, message)
		}
		c.mu.Unlock()
	}
}

func (c *console) markersSeen() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.markers
}

func (c *console) lines(keep func(chromedp.ConsoleType) bool) []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	var lines []string
	for _, message := range c.messages {
		if keep(message.Type) {
			lines = append(lines, strings.TrimSpace(message.Text+" "+message.URL))
		}
	}
	return lines
}

func (c *console) errors() []string {
	return c.lines(func(kind chromedp.ConsoleType) bool {
		return kind == chromedp.ConsoleError || kind == chromedp.ConsoleException
	})
}

// Errors returns every console error, uncaught exception and failed request
// so far.
func (p *Page) Errors() []string {
	p.t.Helper()
	p.catchUp()
	return p.console.errors()
}

// Console returns every console message so far. Go's standard error comes
// here as plain log lines, not as errors.
func (p *Page) Console() []string {
	p.t.Helper()
	p.catchUp()
	return p.console.lines(func(chromedp.ConsoleType) bool { return true })
}

func (p *Page) catchUp() {
	p.t.Helper()
	before := p.console.markersSeen()
	p.Run("console.debug(" + Quote(marker) + ")")
	for deadline := time.Now().Add(Patience); p.console.markersSeen() == before; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			p.fail("the console has stopped reporting")
		}
	}
}
