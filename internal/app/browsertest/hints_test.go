package browsertest

import (
	"strings"
	"testing"
	"time"
)

func TestTheDeadEndWarningStaysWhileItIsTrue(t *testing.T) {
	page := desktop(t, secondWalrusLevel)
	page.keys(walrusKeys.Replace("RRRRR") + "p")
	page.read(".warning", "can no longer be won") // under Auto, which never pauses
	page.keys("p" + walrusKeys.Replace(strings.Repeat("U", 12)))
	page.see(".message:not(.warning)") // a refused step
	page.see(".warning")
	page.screenshot("walrus-warning")
	page.reload()
	page.read(".warning", "can no longer be won")
	page.press("Rewind")
	page.read(".walrus-status", "4 turns")
	page.until(`document.querySelector(".warning").hidden`)
}

func TestAHintIsSeenCountedOnceAndOwnedUpTo(t *testing.T) {
	page := desktop(t, firstCarrierLevel)
	page.keys(" h")
	page.read(".message", "Do it")
	time.Sleep(time.Second) // in which a run that went on would take it away
	page.read(".message", "Do it")
	page.keys("h")
	page.press("Do it")
	page.keys("fff ")
	page.read(".success h2", "Won, with help")
	page.screenshot("success-helped")
	if record := page.stored("").Levels[0]; record.Hints != 1 || !record.Helped {
		t.Errorf("got %+v", record)
	}

	page.press("Stay here")
	page.press("Restart")
	page.press("Arrow down")
	page.pressAt(page.cell(4, 0))
	page.press("Run")
	page.read(".success h2", "Perfect!")
}

func TestStarsFollowTheManualAndNeedNoNewProof(t *testing.T) {
	page := desktop(t, firstCarrierLevel)
	page.read(".par", "Target 1")
	page.press("Arrow down")
	page.pressAt(page.cell(4, 0))
	page.pressAt(page.cell(0, 2))
	page.keys("fff ")
	page.see(`.success [aria-label="1 of 3 stars"]`)
	page.winFirstWalrusLevel()
	page.see(`.success [aria-label="3 of 3 stars"]`)

	page.beforeEachLoad(`Worker.prototype.postMessage = () => {}`)
	page.goTo("#/campaign/walrus")
	page.reload()
	page.see(`[data-won] [aria-label="3 of 3 stars"]`)
}

func TestAReplayCanBeSteppedAndItsDeadEndIsExplained(t *testing.T) {
	address, _ := serveFolder(t, map[string]string{"picnic.wdl": picnic})
	page := newBrowser(t).visit(address + "#/level/levels/picnic.wdl")
	page.read(".standing", "Target")
	page.pressAt(page.pointIn(".standing", 0.5, 0.5))
	page.read("dialog", "A dead end is a position")
	page.press("Watch it happen")
	page.read(".preview .warning", "From here, no moves can win")
	page.screenshot("preview-dead-end")
	page.press("Step back")
	page.read(".preview .par", "1 of 2")
	page.until(`document.querySelector(".preview .warning").hidden`)
	page.pressEach("Play")
	page.read(".preview .par", "2 of 2")
	page.press("Step back")
	page.press("Step back")
	page.press("Step on")
	page.read(".preview .par", "1 of 2")
}
