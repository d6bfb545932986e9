package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// doubleClick stamps its clicks a tenth of a second apart, however long the page takes over the first.
func (p *tab) doubleClick(at point, between func()) {
	p.Helper()
	evaluate[bool](p, `(Object.defineProperty(PointerEvent.prototype, "timeStamp", {get: () => 0, configurable: true}), true)`)
	p.pressAt(at)
	between()
	p.do(chromedp.MouseClickXY(at.X, at.Y, chromedp.ClickCount(2)))
	evaluate[bool](p, `delete PointerEvent.prototype.timeStamp`)
}

func (p *tab) saveByKey() {
	p.Helper()
	must(chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: "s", Code: "KeyS", Modifiers: 2}))
}

func TestAfterAnyClickKeysGoBackToTheGame(t *testing.T) {
	page := desktop(t, zurkTutorial)
	page.command("north")
	for _, name := range []string{"Hint", "Undo", "Redo", "Mute"} {
		page.press(name)
		page.keys("rhyz")
		page.promptHolds("rhyz")
		page.keys(kb.Escape)
	}
	evaluate[bool](page, `(document.activeElement.blur(), true)`)
	page.keys("r")
	page.promptHolds("r")
	page.read(".zurk-command", "north")

	page.goTo(firstWalrusLevel)
	page.press("Restart")
	page.keys(walrusKeys.Replace("R."))
	page.read(".walrus-status", "2 turns")

	// A button that is reached by Tab keeps Space, until play goes on.
	evaluate[bool](page, `(document.querySelector('[title^="Undo"]').focus(), true)`)
	page.keys(kb.Tab + kb.Tab + " ")
	page.read(".walrus-status", "0 turns")
	page.keys(walrusKeys.Replace("R.."))
	page.read(".walrus-status", "3 turns")

	page.goTo(firstCarrierLevel)
	page.press("Restart")
	page.keys("2" + strings.Repeat(kb.ArrowRight, 4) + kb.Enter + "fff ")
	page.read(".success", "Won with 1 symbol")

	page.doubleClick(page.control("Next level"), func() { page.read("h1 .number", "2") })
	if evaluate[bool](page, `document.querySelector(".message:not([hidden])") !== null || document.querySelector(".toolbar > *").ariaDisabled !== "true"`) {
		t.Error("the second click reached the new board")
	}
}

func TestTwoQuickPressesOfBackGoBackTwice(t *testing.T) {
	page := desktop(t, firstCarrierLevel)
	page.doubleClick(page.control("All levels"), func() { page.see(".levels") })
	page.see(".tally")
}

func TestCtrlSSavesWhatIsBeingTyped(t *testing.T) {
	address, folder := serveFolder(t, map[string]string{"grow.carrier.yaml": growLevel})
	page := newBrowser(t).visit(address + "#/edit/levels/grow.carrier.yaml")
	page.pressAt(page.pointIn(`[name="title"]`, 0.9, 0.5))
	page.keys("ing")
	page.saveByKey()
	page.read(".message", "Saved.")
	if _, text := checkSaved(folder, "grow.carrier.yaml"); !strings.Contains(text, "title: Growing") {
		t.Errorf("got\n%s", text)
	}
}

func TestATestsPressFollowsAButtonThatMoves(t *testing.T) {
	page := desktop(t, firstWalrusLevel)
	page.keys(walrusKeys.Replace("R"))
	restart := page.control("Restart")
	evaluate[bool](page, `(app.style.translate = "0 100px", true)`)
	page.pressAt(restart)
	page.read(".walrus-status", "0 turns")
}
