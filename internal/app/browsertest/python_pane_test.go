package browsertest

import "testing"

func TestTheCarrierBoardIsShownAsPythonAndAStepLightsItsLine(t *testing.T) {
	page := desktop(t, "#/level/carrier/14-odd-one-out.carrier.yaml")
	page.read(".python-pane", "grow(gem)")
	page.press("Hint")
	page.press("Do it")
	page.read(".python-pane", "break  # the carrier runs off the board")
	page.press("Hint")
	page.press("Do it")
	page.read(".python-pane", "if gem.size != 3:")
	page.keys("ssss")
	page.read(".python-pane [aria-current]", "for gem in spawner:")
	page.see(".python-pane-ring")
	page.screenshot("python-pane")
	page.checkAccess()
	page.asTablet().screenshot("python-pane-tablet")

	page.goTo("#/level/carrier/17-two-mines.carrier.yaml")
	page.read(".python-pane", "more than one spawner")
	page.see(".python-pane tr")
}
