package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// heldClock gives the test the page's time, so that a busy machine changes no
// run. Events are real, but are stamped with that time.
const heldClock = `(() => {
	let now = 0, frame = 0, waiting = [];
	performance.now = () => now;
	Object.defineProperty(Event.prototype, "timeStamp", {get: () => now});
	window.requestAnimationFrame = (draw) => waiting.push(draw);
	window.letPass = (milliseconds) => {
		const end = now + milliseconds, period = 1000 / %s;
		while ((frame + 1) * period <= end) {
			now = ++frame * period;
			for (const draw of waiting.splice(0)) draw(now);
		}
		return now = end;
	};
})()`

// runnerTab is a tab whose time passes only when the test says.
type runnerTab struct {
	*tab
	// ticks have passed since the run began.
	ticks float64
}

func (p *tab) holdClock(framesPerSecond int) *runnerTab {
	p.beforeEachLoad(script(heldClock, framesPerSecond))
	return &runnerTab{tab: p}
}

// openCourse opens shortCourse in a tab, at 60 frames a second.
func openCourse(t *testing.T, browser *tab) *runnerTab {
	address, _ := serveFolder(t, map[string]string{courseFile: shortCourse})
	page := browser.holdClock(60)
	page.visit(address + "#/level/levels/" + courseFile)
	page.inState("ready")
	return page
}

func (p *runnerTab) inState(state string) {
	p.Helper()
	p.see(`.stage-runner[data-state="` + state + `"]`)
}

func (p *runnerTab) wait(ticks float64) {
	p.Helper()
	evaluate[float64](p.tab, "letPass(%s)", ticks*1000/60)
	p.ticks += ticks
}

// during waits for the middle of a tick: what is pressed then counts from the next.
func (p *runnerTab) during(tick int) {
	p.Helper()
	p.wait(float64(tick) + 0.5 - p.ticks)
}

// control is something to hold down and let go: a key, a mouse button or a finger.
type control func(down bool)

func (p *runnerTab) key(code, key string) control {
	return func(down bool) {
		kind := map[bool]input.DispatchKeyEventType{true: input.DispatchKeyEventTypeKeyDown, false: input.DispatchKeyEventTypeKeyUp}[down]
		must(chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: key}))
	}
}

func (p *runnerTab) keyboard() (jump, glide control) {
	return p.key("Space", " "), p.key("ArrowRight", "ArrowRight")
}

func (p *runnerTab) mouse() (jump, glide control) {
	at, held := p.pointIn(".runner-course", 0.5, 0.6), int64(0)
	button := func(which input.MouseButton, bit int64) control {
		return func(down bool) {
			held ^= bit
			kind := map[bool]input.DispatchMouseEventType{true: input.DispatchMouseEventTypeMousePressed, false: input.DispatchMouseEventTypeMouseReleased}[down]
			must(chromedp.Call(p.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Button: which, Buttons: held}))
		}
	}
	return button(input.MouseButtonLeft, 1), button(input.MouseButtonRight, 2)
}

func (p *runnerTab) thumbs() (jump, glide control) {
	thumb := func(pad string, id float64) control {
		at := p.pointIn(pad, 0.5, 0.5)
		return func(down bool) {
			kind := map[bool]input.DispatchTouchEventType{true: input.DispatchTouchEventTypeTouchStart, false: input.DispatchTouchEventTypeTouchEnd}[down]
			points := []*input.TouchPoint{{X: at.X, Y: at.Y, ID: &id}}
			must(chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points}))
		}
	}
	return thumb(".runner-jump", 0), thumb(".runner-glide", 1)
}

// start taps a control to begin a run.
func (p *runnerTab) start(jump control) {
	p.Helper()
	jump(true)
	jump(false)
	p.inState("running")
	p.ticks = 0
}

// leap makes the jump "at A rise R retain T", holding both controls through the retain.
func (p *runnerTab) leap(jump, glide control, at, rise, retain int) {
	p.Helper()
	p.during(at)
	jump(true)
	p.during(at + rise)
	if retain > 0 {
		glide(true)
		p.during(at + rise + retain)
		glide(false)
	}
	jump(false)
}
