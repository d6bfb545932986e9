package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"playproof/internal/games/walrus"
)

const (
	walrusLevels     = "#/level/walrus/"
	firstWalrusLevel = walrusLevels + "01-wake-up-biscuit.tmx"
)

var walrusKeys = strings.NewReplacer("U", kb.ArrowUp, "D", kb.ArrowDown, "L", kb.ArrowLeft, "R", kb.ArrowRight, ".", " ")

// ice finds a cell of a walrus level that is seen whole.
func (p *tab) ice(x, y int) point {
	p.Helper()
	p.until(`document.querySelector(".walrus-frame > canvas")?.style.width`)
	return p.aimAt(script(`((frame) => {
		const corner = frame.firstChild.getBoundingClientRect(), size = parseFloat(frame.style.getPropertyValue("--cell-x"));
		return {X: corner.x + (%s + 0.5) * size, Y: corner.y + (%s + 0.5) * size};
	})(document.querySelector(".walrus-frame"))`, x, y))
}

func TestWalrusIsWonWithTheKeyboardAlone(t *testing.T) {
	page := desktop(t, firstWalrusLevel)
	page.keys(walrusKeys.Replace("L"))
	page.see(".message")
	page.read(".walrus-status", "0 turns")
	page.keys(walrusKeys.Replace("RR."))
	page.read(".walrus-status", "resting on a stop block")
	page.screenshot("walrus-resting")
	page.keys("z")
	page.read(".walrus-status", "2 turns")
	page.keys(walrusKeys.Replace("UU..."))
	page.read(".success", "Won with 7 turns")
	page.keys(kb.Enter)
	page.read("h1", "This Way")
	page.press("All levels")
	page.read(".levels [data-won]", "Best 7")
	page.screenshot("walrus-campaign")
	page.press("All games")
	page.screenshot("walrus-home")
}

func TestWalrusIsWonByTouch(t *testing.T) {
	page := phone(t, firstWalrusLevel)
	page.pressAt(page.ice(2, 2))
	page.read(".walrus-tip", "Stop: the walrus rests here")
	page.screenshot("walrus-tip")
	page.press("Step right")
	page.pressAt(page.ice(2, 4))
	page.press("Step left")
	page.press("Undo")
	page.read(".walrus-status", "2 turns")
	page.drag(page.ice(5, 4), page.ice(5, 1))
	page.read(".walrus-status", "3 turns")
	page.press("Step up")
	page.press("Wait")
	page.press("Auto")
	page.read(".success", "Won with 7 turns")
	page.press("Next level")
	page.read("h1", "This Way")
}

func TestWalrusShowsItsMindAndWhyItIsStuck(t *testing.T) {
	page := desktop(t, walrusLevels+"18-a-useful-mistake.tmx")
	page.inDarkMode()
	page.read(".walrus-wish:not([data-met])", "60")
	page.pressAt(page.ice(3, 3))
	page.pressAt(page.ice(4, 3))
	page.pressAt(page.ice(4, 2))
	page.press("Wait")
	page.read(".walrus-status", "Division by zero")
	page.read(".walrus-stack", "60")
	page.see(".walrus-wish[data-met]")
	page.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, page.ice(6, 5).X, page.ice(6, 5).Y))
	page.read(".walrus-tip", "the memory holds exactly 6, 0")
	page.press("Hint")
	page.see(".walrus-hint")
	page.screenshot("walrus-stuck-dark")
}

func TestALostWalrusLevelOffersToRewind(t *testing.T) {
	page := desktop(t, walrusLevels+"02-this-way.tmx")
	page.keys(walrusKeys.Replace("RRRRR"))
	page.read(".message", "can no longer be won")
	page.press("Rewind")
	page.read(".walrus-status", "4 turns")
}

func TestWalrusPrintsOnItsDisplay(t *testing.T) {
	for _, open := range []func(*testing.T, string) *tab{desktop, phone} {
		page := open(t, walrusLevels+"20-supper-time.tmx")
		page.keys(walrusKeys.Replace(strings.Repeat(".", 20) + "RRRURULDDLLURUDRDRUU........."))
		page.read(".walrus-display", "fi")
		page.screenshot("walrus-display")
		page.keys(walrusKeys.Replace(".."))
		page.read(".success", "Won with 51 turns")
	}
}

func TestAWalrusLevelPlaysWithoutItsPictures(t *testing.T) {
	address, _ := serveFolder(t, map[string]string{"bare.tmx": string(walrus.Game{}.Starter("bare.tmx")["bare.tmx"])})
	page := newBrowser(t).visit(address)
	page.read(".walrus-notes", `Layer "ground" is not drawn`)
	page.keys(walrusKeys.Replace(".......RRUU..."))
	page.read(".success", "Won with 14 turns")
}
