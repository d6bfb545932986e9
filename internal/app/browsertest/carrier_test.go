package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const firstCarrierLevel = "#/level/carrier/01-round-the-corner.carrier.yaml"

// cell finds a cell of the carrier's board.
func (p *tab) cell(x, y int) point {
	p.Helper()
	p.see(".grid-frame .grid")
	return p.aimAt(script(`(({x, y}) => ({X: x, Y: y}))(new DOMPoint(%s * 64 + 32, %s * 64 + 32)
		.matrixTransform(document.querySelector(".grid-frame .grid").getScreenCTM()))`, x, y))
}

func TestCarrierIsWonWithTheMouseAndProgressOutlivesAReload(t *testing.T) {
	page := desktop(t, "")
	page.screenshot("home")
	page.pressAt(page.pointIn(`a[href="#/campaign/carrier"]`, 0.5, 0.5))
	page.pressAt(page.pointIn(".levels a", 0.5, 0.5))
	page.read(".par", "Target 1")
	page.drag(page.control("Arrow right"), page.cell(3, 1))
	page.drag(page.cell(3, 1), page.cell(4, 0))
	page.pressAt(page.cell(4, 0))
	page.screenshot("carrier")
	page.press("Run")
	page.read(".success", "Won with 1 symbol")
	page.screenshot("success")
	page.press("Next level")
	page.read("h1 .number", "2")

	page.do(chromedp.NavigateBack())
	page.reload()
	page.see(`.own[data-at="4,0"]`)
	page.press("All levels")
	page.read(".levels [data-won]", "Best 1 · Target 1")
	page.screenshot("campaign")
}

func TestCarrierIsWonWithTheKeyboardAlone(t *testing.T) {
	page := desktop(t, firstCarrierLevel)
	page.keys("2" + strings.Repeat(kb.ArrowRight, 3) + kb.Enter + "z" + "y" + kb.Delete + kb.ArrowRight + kb.Enter + " ")
	page.read(".success", "Won with 1 symbol")
	page.keys(kb.Enter)
	page.read("h1 .number", "2")
}

func TestCarrierIsWonByTouch(t *testing.T) {
	page := phone(t, firstCarrierLevel)
	page.press("Arrow down")
	page.pressAt(page.cell(4, 0))
	page.screenshot("carrier")
	page.press("Run")
	page.read(".success", "Won with 1 symbol")
	page.screenshot("success")
	page.press("Stay here")
	page.press("All levels")
	page.see(".levels [data-won]")
	page.screenshot("campaign")
	page.press("All games")
	page.read(".tally", "1 of")
	page.screenshot("home")
}

func TestARuntimeErrorReturnsToBuildingWithTheProgramKept(t *testing.T) {
	page := desktop(t, firstCarrierLevel)
	page.inDarkMode()
	page.press("Arrow down")
	page.pressAt(page.cell(3, 0))
	page.press("Run")
	page.read(".message", "ran off the board at column 4, row 3")
	page.screenshot("carrier-error-dark")
	page.see(`.own[data-at="3,0"]`)
	page.press("Arrow right")
	page.pressAt(page.cell(3, 2))
	page.read(".used", "2 of 3")
	page.press("Run")
	page.read(".success", "It can be done in 1")
}
