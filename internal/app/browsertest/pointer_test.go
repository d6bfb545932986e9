package browsertest

import (
	"math"
	"strings"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

type point struct {
	X, Y float64
	// aim is the JavaScript that found the point, and can find it again.
	aim string
}

// literal keeps finished JavaScript from being read as a format.
var literal = strings.NewReplacer("%", "%%").Replace

// aimAt waits until JavaScript gives a point, as {X, Y}.
func (p *tab) aimAt(aim string) point {
	p.Helper()
	p.until(literal(aim))
	at := evaluate[point](p, `Promise.allSettled(document.getAnimations().filter((each) => each.animationName === "pop").map((each) => each.finished))
		.then(() => `+literal(aim)+`)`)
	at.aim = aim
	return at
}

// locate finds the point at fractions across and down the element that an expression gives.
func (p *tab) locate(element string, across, down float64) point {
	p.Helper()
	return p.aimAt(script(`((element) => {
		element?.scrollIntoView({block: "nearest"});
		const box = element?.getBoundingClientRect();
		return box && {X: box.x + box.width * %s, Y: box.y + box.height * %s};
	})(`+literal(element)+`)`, across, down))
}

// pointIn finds the point at fractions across and down the element of a selector.
func (p *tab) pointIn(selector string, across, down float64) point {
	p.Helper()
	return p.locate(script("document.querySelector(%s)", selector), across, down)
}

// control finds the button or link with this name, in the topmost dialog or preview if one is open.
func (p *tab) control(name string) point {
	p.Helper()
	return p.locate(script(`[...([...document.querySelectorAll("dialog[open]")].pop() ?? document.querySelector(".preview") ?? document).querySelectorAll("button, a, input, summary")]
		.find((each) => each.checkVisibility() && (each.ariaLabel ?? each.textContent).trim() === %s)`, name), 0.5, 0.5)
}

// apart keeps a press from making a double click with the one before, which the page may ignore.
// Only a fast machine gets from one press to the next so soon.
func (p *tab) apart(at point, press func()) {
	p.Helper()
	const doubleClickTime, doubleClickDistance = 500 * time.Millisecond, 16
	if math.Hypot(at.X-p.lastPress.X, at.Y-p.lastPress.Y) < doubleClickDistance {
		time.Sleep(time.Until(p.lastRelease.Add(doubleClickTime)))
	}
	press()
	p.lastPress, p.lastRelease = at, time.Now()
}

// watchPress holds a press back from the page if what it aims at has moved meanwhile, as a
// toolbar does when a verdict comes. It also notes whether a link is pressed, and is followed.
const watchPress = `((at, aim) => {
	const link = document.elementFromPoint(at.X, at.Y)?.closest('a[href^="#"]');
	const press = window.press = {watch: new AbortController(), missed: false, isLink: Boolean(link) && link.href !== location.href};
	addEventListener("hashchange", () => { press.hasMoved = true }, {once: true});
	for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"])
		addEventListener(type, (event) => {
			const hasMoved = () => !(Math.hypot(aim()?.X - at.X, aim()?.Y - at.Y) < 8);
			if (type === "pointerdown") Object.assign(press, {missed: hasMoved(), button: event.target.closest(".panel button")});
			// A panel that is still filling can move a button from under a finger that is already down.
			if (type === "pointerup" && press.button?.isConnected && !press.button.contains(event.target)) press.missed = true;
			if (!press.missed) return;
			event.preventDefault();
			event.stopImmediatePropagation();
		}, {capture: true, signal: press.watch.signal});
	return true;
})`

// pressAt clicks, or on a phone taps. A link changes the screen only a moment later,
// so it waits for that, or the next step could aim at the old screen.
func (p *tab) pressAt(at point) {
	p.Helper()
	for deadline := time.Now().Add(longestWait); time.Now().Before(deadline); at = p.aimAt(at.aim) {
		evaluate[bool](p, watchPress+"(%s, () => "+literal(at.aim)+")", at)
		p.apart(at, func() {
			if p.touch {
				p.do(chromedp.TapXY(at.X, at.Y))
			} else {
				p.driver.click(at)
			}
		})
		if !evaluate[bool](p, `(press.watch.abort(), press.missed)`) {
			p.until("!press.isLink || press.hasMoved")
			return
		}
	}
	p.Fatalf("never still: %s", at.aim)
}

func (p *tab) press(name string) {
	p.Helper()
	p.pressAt(p.control(name))
}

// drag drags with the mouse, or on a phone with a finger.
func (p *tab) drag(from, to point) {
	p.Helper()
	p.apart(from, func() {
		if p.touch {
			p.slideFinger(from, to)
		} else {
			p.do(chromedp.DragAndDropXY(from.X, from.Y, to.X, to.Y))
		}
	})
}

func (p *tab) slideFinger(from, to point) {
	touch := func(kind input.DispatchTouchEventType, at point) {
		points := []*input.TouchPoint{{X: at.X, Y: at.Y}}
		must(chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points}))
	}
	touch(input.DispatchTouchEventTypeTouchStart, from)
	touch(input.DispatchTouchEventTypeTouchMove, point{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2})
	touch(input.DispatchTouchEventTypeTouchMove, to)
	// A finger lifted in motion is a fling, and Chromium spends the next tap on stopping it.
	time.Sleep(200 * time.Millisecond)
	touch(input.DispatchTouchEventTypeTouchEnd, to)
}
