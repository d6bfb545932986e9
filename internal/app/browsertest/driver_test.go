package browsertest

import (
	"encoding/json"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// driver is what the helpers need of any browser. A failure ends the test.
type driver interface {
	// evaluate gives a JavaScript expression's value as JSON, having awaited it.
	evaluate(expression string) []byte
	navigate(address string)
	reload()
	click(at point)
	keys(keys string)
}

type chromium struct{ page *tab }

func (c chromium) evaluate(expression string) []byte {
	c.page.Helper()
	value, err := chromedp.Run(c.page.ctx, chromedp.Evaluate[any](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		c.page.Fatal(err)
	}
	return must(json.Marshal(value))
}

func (c chromium) navigate(address string) { c.page.do(chromedp.Navigate(address)) }

func (c chromium) reload() { c.page.do(chromedp.Reload()) }

func (c chromium) click(at point) {
	c.page.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, at.X, at.Y), chromedp.MouseClickXY(at.X, at.Y))
}

func (c chromium) keys(keys string) { c.page.do(chromedp.KeyEvent(keys)) }

func fileAddress(file string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}).String()
}
