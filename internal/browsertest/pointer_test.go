package browsertest

import (
	"math"
	"strings"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

type point struct{ X, Y float64 }

// locate finds the point at fractions across and down the element that an expression gives.
func (p *tab) locate(element string, across, down float64) point {
	p.Helper()
	element = strings.ReplaceAll(element, "%", "%%")
	p.until(element)
	return evaluate[point](p, `(async (element) => {
		await Promise.allSettled(document.getAnimations().filter((each) => each.animationName === "pop").map((each) => each.finished));
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		return {X: box.x + box.width * %s, Y: box.y + box.height * %s};
	})(`+element+`)`, across, down)
}

// pointIn finds the point at fractions across and down the element of a selector.
func (p *tab) pointIn(selector string, across, down float64) point {
	p.Helper()
	return p.locate(script("document.querySelector(%s)", selector), across, down)
}

// control finds the button or link with this name, in the topmost dialog or theatre if one is open.
func (p *tab) control(name string) point {
	p.Helper()
	return p.locate(script(`[...([...document.querySelectorAll("dialog[open]")].pop() ?? document.querySelector(".theatre") ?? document).querySelectorAll("button, a, input, summary")]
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

// pressAt clicks, or on a phone taps. A link changes the screen only a moment later,
// so it waits for that, or the next step could aim at the old screen.
func (p *tab) pressAt(at point) {
	p.Helper()
	isLink := evaluate[bool](p, `((link) => {
		window.hasMoved = false;
		addEventListener("hashchange", () => { window.hasMoved = true }, {once: true});
		return Boolean(link) && link.href !== location.href;
	})(document.elementFromPoint(%s, %s)?.closest('a[href^="#"]'))`, at.X, at.Y)
	p.apart(at, func() {
		if p.touch {
			p.do(chromedp.TapXY(at.X, at.Y))
		} else {
			p.driver.click(at)
		}
	})
	if isLink {
		p.until("window.hasMoved")
	}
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
	touch(input.DispatchTouchEventTypeTouchMove, point{(from.X + to.X) / 2, (from.Y + to.Y) / 2})
	touch(input.DispatchTouchEventTypeTouchMove, to)
	// A finger lifted in motion is a fling, and Chromium spends the next tap on stopping it.
	time.Sleep(200 * time.Millisecond)
	touch(input.DispatchTouchEventTypeTouchEnd, to)
}
