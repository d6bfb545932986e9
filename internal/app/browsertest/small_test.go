package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// smallFaults lists what is cut off, unlabelled or too small to press, and says if the page scrolls with no sign of it.
const smallFaults = `(() => {
	const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
	const isCut = (each) => each.scrollHeight > each.clientHeight + 4 || each.scrollWidth > each.clientWidth + 4;
	const root = document.documentElement;
	return [
		...shown(".bar h1, .brief, .ledger, .walrus-mind, .zurk-choices, .toolbar .compact").filter(isCut).map((each) => "cut off: " + each.textContent),
		...shown(".toolbar .compact .label").filter((each) => each.clientWidth < 10).map((each) => "unlabelled: " + each.textContent),
		...shown(".level .button").filter((each) => each.offsetHeight < 44).map((each) => "too low: " + each.textContent),
		...(root.scrollWidth > %s ? ["wider than the screen"] : []),
		...(root.scrollHeight > innerHeight + 12 && !shown(".more-below").length ? ["scrolls with no sign"] : []),
	];
})()`

func TestSmallScreensShowAllThatAPuzzleNeeds(t *testing.T) {
	page := phone(t, "")
	// The first level of each campaign, and the last, which is the fullest.
	levels := evaluate[[][2]string](page, `JSON.parse(payload.textContent).catalog.campaigns.slice(0, 6)
		.map(({id, levels}) => [levels[0], levels.at(-1)].map(({path}) => "#/level/" + id + "/" + encodeURIComponent(path)))`)
	for game, ends := range levels {
		for end, address := range ends {
			page.goTo(address)
			for _, size := range [][2]int64{{375, 553}, {320, 568}, {844, 340}} {
				page.do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateMobile, chromedp.EmulateTouch))
				evaluate[bool](page, `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))`)
				page.screenshot(fmt.Sprintf("small-%d-%d-%d", size[0], game, end))
				for _, fault := range evaluate[[]string](page, smallFaults, size[0]) {
					t.Errorf("%s at %v: %s", address, size, fault)
				}
				// Carrier's trace table and its Python may lie below, since the puzzle does not need them.
				if end == 0 && evaluate[bool](page, `document.querySelector(".stage-carrier")
					? [".grid-frame", ".run-controls"].some((each) => document.querySelector(each).getBoundingClientRect().bottom > innerHeight)
					: document.querySelector(".more-below").checkVisibility()`) {
					t.Errorf("%s does not fit in %v", address, size)
				}
			}
		}
	}

	page.do(chromedp.EmulateViewport(320, 568, chromedp.EmulateMobile, chromedp.EmulateTouch))
	fits := func(name string) {
		page.screenshot("small-" + name)
		if evaluate[int](page, `Math.max(document.documentElement.scrollWidth, document.querySelector(".preview")?.scrollWidth ?? 0)`) > 320 {
			t.Errorf("%s is wider than the screen", name)
		}
	}
	for _, address := range []string{"", "campaign/runner", "endless/1", "new/carrier"} {
		page.goTo("#/" + address)
		fits(strings.ReplaceAll(address, "/", "-"))
	}
	page.winFirstWalrusLevel()
	fits("success")
	page.press("Stay here")
	fits("won")
	page.press("My plays")
	page.press("Watch")
	fits("preview")
}
