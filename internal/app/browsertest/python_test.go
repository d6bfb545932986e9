package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func pythonLevel(name string) string { return "#/level/python/" + name + ".python.yaml" }

func (p *tab) asTablet() *tab {
	p.touch = true
	p.do(chromedp.EmulateViewport(810, 1080, chromedp.EmulateMobile, chromedp.EmulateTouch))
	return p
}

func (p *tab) programIs(text string) {
	p.Helper()
	p.until(`document.querySelector(".python-editor textarea")?.value === %s`, text)
}

func TestPythonIsTypedMendedAndWonWithTheKeyboard(t *testing.T) {
	page := desktop(t, pythonLevel("05-all-your-own"))
	page.see(".python-editor")
	page.keys("for gem in spawner" + kb.Enter + "grow(gem)")
	page.withCtrl(kb.Enter)
	page.read(".python-outcome", "must end with a colon")
	page.see(`[data-number="1"][data-light="fault"]`)
	page.keys(":" + kb.ArrowDown + kb.Tab + kb.End + kb.Enter + "grow(gem)" + kb.Enter + "paint(gem, green)" + kb.Enter + kb.Backspace + "deliver(gem)")
	const twice = "for gem in spawner:\n    grow(gem)\n    grow(gem)\n"
	page.programIs(twice + "    paint(gem, green)\ndeliver(gem)")
	page.reload()
	page.press("Step")
	page.read("#announcer", "Line 1: for gem in spawner:. gem = orange triangle")
	page.press("Skip to the end")
	page.read(".python-outcome", `the colour needs quotes. Write "green"`)
	page.checkAccess()

	page.press("Hint")
	page.read(".message", "line 4")
	page.see(`[data-number="4"][data-light="hint"]`)
	page.press("Do it")
	page.programIs(twice + "    paint(gem, \"green\")\ndeliver(gem)\n")
	page.keys(kb.ArrowDown + kb.Tab + " typo")
	page.withCtrl("z")
	page.press("Run")
	page.read(".success", "Won with 5 statements")
}

func TestAProgramThatFitsOnlyTheShownQueueIsPlayedTheShortestThatBreaksIt(t *testing.T) {
	page := desktop(t, pythonLevel("22-record-breakers"))
	page.press("Skip to the end")
	page.read(".python-outcome", "It works for your 4 gems, but not for every queue.")
	page.read("#announcer", "The shortest queue that breaks it is: orange pentagon, orange triangle, orange pentagon. Line 4 delivers")
	page.see(`[data-number="4"][data-light="fault"]`)
	page.until(`document.querySelectorAll("[data-failing] .python-rider").length === 3`)
	page.screenshot("python")
	page.press("Step back")
	page.read(".python-variables", "record = 1")
	page.press("Step")
	page.press("Step")
	page.read("#announcer", "Line 1: record = 0")
	page.see("[data-failing]")
	page.keys(" ")
	page.read(".python-outcome[data-past]", "Line 4 delivers")
}

func TestPythonIsWonOnATabletWithNoKeyboard(t *testing.T) {
	page := newBrowser(t).asTablet().visit(serveBuiltIns(t) + pythonLevel("01-first-delivery"))
	page.press("Run")
	page.read(".python-outcome", "Move the lines")
	line := func(code string) point {
		return page.locate(script(`[...document.querySelectorAll(".python-sorter code")].find((each) => each.textContent.includes(%s))`, code), 0.3, 0.5)
	}
	page.drag(line("deliver"), page.pointIn(".python-sorter li:last-child", 0.3, 0.5))
	page.press("Move up: for gem in spawner:")
	page.screenshot("python-sorter")
	page.checkAccess()
	page.press("Skip to the end")
	page.read(".success", "Won with 3 statements")

	page.goTo(pythonLevel("10-three-colours"))
	for key := range strings.SplitSeq(`for gem in spawner:|if ___:|gem.colour|==|"green"|deliver(gem, ___)|2|elif ___:|gem.colour|<|Delete a word|==|"blue"|deliver(gem, ___)|3|else:|deliver(gem, ___)|1`, "|") {
		page.press(key)
	}
	page.programIs("for gem in spawner:\n    if gem.colour == \"green\":\n        deliver(gem, 2)\n    elif gem.colour == \"blue\":\n        deliver(gem, 3)\n    else:\n        deliver(gem, 1)")
	page.screenshot("python-keypad")
	page.press("Skip to the end")
	page.read(".success", "Won with 6 statements")
}
