package browsertest

import (
	"fmt"
	"regexp"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/games/runner"
)

const shortCourse = `# A course for tests.
title: Three hurdles
brief: Jump over all three.
length: 1300
speed: 300
body: {width: 30, height: 40}
jump: {rise-speed: 480, fall-speed: 600, max-height: 120, max-retain: 0.25}
obstacles:
  - floor: {at: 400, width: 80} # the pit
  # The wall comes second.
  - wall: {at: 720, width: 40, height: 60}
  - hill: {at: 1000, width: 90, peak: 30, height: 80}
`

// winningRun is what winShortCourse presses.
const winningRun = "at 71 rise 6 retain 15\nat 125 rise 13 retain 12\nat 184 rise 15 retain 10\n"

func (p *runnerTab) winShortCourse(jump, glide control) {
	p.Helper()
	p.start(jump)
	p.leap(jump, glide, 71, 6, 15)
	p.leap(jump, glide, 125, 13, 12)
	p.leap(jump, glide, 184, 15, 10)
	p.during(330)
	p.read(".success", "Won with 3 jumps")
	if saved := p.saved("solution"); saved != winningRun {
		p.Errorf("the run was\n%vand not\n%s", saved, winningRun)
	}
}

// saved is a field of the guest's progress in the only level that was played.
func (p *runnerTab) saved(field string) any {
	p.Helper()
	return evaluate[any](p.tab, `JSON.parse(localStorage.getItem("playproof.progress.")).levels[0][%s]`, field)
}

func (p *runnerTab) text(selector string) string {
	p.Helper()
	return evaluate[string](p.tab, "document.querySelector(%s).textContent", selector)
}

func TestTheSameKeysWinWithTheSameRunAtAnyFrameRate(t *testing.T) {
	for _, rate := range []int{30, 60, 144} {
		t.Run(fmt.Sprint(rate), func(t *testing.T) {
			address, _ := serveFolder(t, map[string]string{courseFile: shortCourse})
			page := newBrowser(t).holdClock(rate)
			page.visit(address + "#/level/levels/" + courseFile)
			page.inState("ready")
			page.winShortCourse(page.keyboard())
		})
	}
}

func TestRunnerIsWonWithTheMouse(t *testing.T) {
	page := openCourse(t, newBrowser(t))
	page.winShortCourse(page.mouse())
}

func TestRunnerIsWonWithTwoThumbs(t *testing.T) {
	page := openCourse(t, newBrowser(t).asPhone())
	page.screenshot("runner-ready")
	page.winShortCourse(page.thumbs())
}

func TestACrashShowsTheMissedWindowAndJumpRestartsAtOnce(t *testing.T) {
	page := openCourse(t, newBrowser(t))
	page.wait(200)
	page.inState("ready")
	jump, glide := page.keyboard()
	page.start(jump)

	page.during(10)
	jump(true)
	jump(false)
	page.during(12)
	page.read(".runner-jumps", "1 jump") // though no tick saw it held

	page.leap(jump, glide, 50, 15, 0)
	page.during(80)
	page.inState("crashed")
	jump(true)
	jump(false)
	page.inState("crashed") // that press was meant for the pit
	page.wait(90)
	page.read(".runner-card", " s too early for this pit")
	page.read("#announcer", "too early for this pit")
	page.read(".runner-course .band", "Take off here")
	page.screenshot("runner-crash")

	page.winShortCourse(jump, glide)
	if attempts := page.saved("attempts"); attempts != 2.0 {
		t.Errorf("%v attempts were counted, not 2", attempts)
	}
}

func TestSwitchingTabsPausesTheRun(t *testing.T) {
	page := openCourse(t, newBrowser(t))
	jump, glide := page.keyboard()
	page.start(jump)
	page.during(40)

	page.toBack()
	page.inState("paused")
	page.wait(600)
	page.toFront()
	page.wait(600)
	page.read(".runner-card", "Paused")

	page.keys("p")
	page.ticks = 40.5
	page.leap(jump, glide, 71, 6, 15)
	page.during(110)
	page.inState("running")
	page.keys("p")
	page.inState("paused")
	page.read(".runner-jumps", "1 jump")
}

func TestAPauseInMidJumpLosesNothing(t *testing.T) {
	page := openCourse(t, newBrowser(t))
	jump, glide := page.keyboard()
	page.start(jump)
	pausing := func(during func()) {
		ticks := page.ticks
		during()
		page.inState("running")
		page.ticks = ticks
	}

	// P and P, with Space held throughout.
	page.during(71)
	jump(true)
	page.during(74)
	pausing(func() {
		page.keys("p")
		page.wait(50)
		page.keys("p")
	})
	page.during(77)
	glide(true)
	// P and P, having let go: the glide lasts as long as it can.
	page.during(80)
	pausing(func() {
		page.keys("p")
		jump(false)
		glide(false)
		page.keys("p")
	})

	// Another tab, where the key is let go, and then a press that takes the jump up again.
	page.during(125)
	jump(true)
	page.during(130)
	pausing(func() {
		page.toBack()
		page.wait(300)
		page.toFront()
		page.read(".runner-card", "Hold Jump to go on with your jump")
		jump(true)
	})
	page.during(138)
	glide(true)
	page.during(150)
	glide(false)
	jump(false)

	page.leap(jump, glide, 184, 15, 10)
	page.during(330)
	page.see(".success")
	if saved := page.saved("solution"); saved != winningRun {
		t.Errorf("the run was\n%vand not\n%s", saved, winningRun)
	}
}

func TestShowMeMakesEachJumpEvenAfterACrash(t *testing.T) {
	page := openCourse(t, newBrowser(t))
	page.inDarkMode()
	jump, glide := page.keyboard()
	page.start(jump)
	page.leap(jump, glide, 50, 15, 0)
	page.wait(60)
	page.inState("crashed")
	page.press("Show me")
	page.see(".runner-course .band")
	page.start(jump)
	page.wait(20)
	page.see(".runner-course .band") // the mark stays for a player who tries it alone
	page.keys("h")
	page.inState("paused")
	for range 3 {
		page.press("Show me")
		page.read(".runner-course .band", "Take off here")
		page.press("Do it")
		page.wait(150)
		page.read(".runner-card", "Your turn")
	}
	page.start(jump)
	page.wait(150)
	page.read(".success", "Won with 3 jumps")
	page.read(".success h2", "Won, with help")
}

func TestAnEndlessRunIsItsAddress(t *testing.T) {
	page := newBrowser(t).holdClock(60)
	page.visit(serveBuiltIns(t) + "#/endless")
	address := evaluate[string](page.tab, "location.hash")
	if !regexp.MustCompile(`^#/endless/\d+$`).MatchString(address) {
		t.Fatalf("the address is %s, with no seed", address)
	}
	runIntoTheFirstObstacle := func() string {
		jump, _ := page.keyboard()
		page.start(jump)
		page.wait(400)
		page.inState("crashed")
		return page.text(".runner-distance")
	}
	page.goTo("#/endless/7")
	page.read("h1", "Endless run 7")
	distance := runIntoTheFirstObstacle()
	page.screenshot("runner-endless")

	page.reload()
	page.read(".runner-best", "Best "+distance)
	if again := runIntoTheFirstObstacle(); again != distance || distance == "0 m" {
		t.Errorf("the same seed gave %s, then %s", distance, again)
	}
	page.goTo("#/endless/8")
	page.read(".runner-best", "Best 0 m")

	// The browser lays the same stretches as this machine does.
	jump, glide := page.keyboard()
	page.start(jump)
	course, played := runner.Game{}.Endless(8), ""
	for page.text(".runner-stretch") != "Stretch 2" {
		move := course.Hint(t.Context(), game.HintRequest{Solution: played}).Move
		var at, rise, retain int
		must(fmt.Sscanf(move, "at %d rise %d retain %d", &at, &rise, &retain))
		page.leap(jump, glide, at, rise, retain)
		page.inState("running")
		played += move + "\n"
	}
}
