package browsertest

import (
	"path/filepath"
	"testing"
)

func TestARunIsTracedAndCanBeSteppedBack(t *testing.T) {
	page := desktop(t, "#/level/carrier/33-one-too-many.carrier.yaml")
	for range 3 {
		page.press("Step")
	}
	page.read(".trace tr[aria-current]", "plus")
	page.read(".size-ladder [aria-current]", "2")
	page.screenshot("carrier-trace")
	page.press("Step back")
	page.read(".size-ladder [aria-current]", "1")
	page.until(`document.querySelectorAll(".trace tbody tr").length === 1`)
	page.press("Step back")
	page.press("Step back")
	page.until(`document.querySelectorAll(".trace tbody tr").length === 0`)
}

func TestTheRouteCanBeHidden(t *testing.T) {
	const hasRoute = `[...document.querySelectorAll(".grid-frame .flow-dashes")].some((line) => getComputedStyle(line.parentElement).display !== "none" && line.getAttribute("d"))`
	address, folder := serveFolder(t, map[string]string{
		"hidden.carrier.yaml": fileText("../../../campaigns/carrier", "02-zigzag.carrier.yaml") + "route: false\n",
		"shown.carrier.yaml":  fileText("../../../campaigns/carrier", "01-round-the-corner.carrier.yaml"),
	})
	page := newBrowser(t).visit(address + "#/level/levels/shown.carrier.yaml")
	page.until(hasRoute)
	evaluate[bool](page, `(document.querySelector(".route-switch input").click(), true)`)
	page.reload()
	page.see(".route-switch")
	page.until("!" + hasRoute)
	evaluate[bool](page, `(document.querySelector(".route-switch input").click(), true)`)
	page.goTo("#/level/levels/hidden.carrier.yaml")
	page.read("h1", "Zigzag")
	page.until(`!document.querySelector(".route-switch") && !` + hasRoute)

	set := filepath.Join(t.TempDir(), "set.html")
	playproof(t, folder, 0, "export", "shown.carrier.yaml", "--hide-route", "-o", set)
	page.visit(fileAddress(set))
	page.read("h1", "Round the corner")
	page.until(`!document.querySelector(".route-switch") && !` + hasRoute)
}
