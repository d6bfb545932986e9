package browsertest

import "testing"

func TestTheStoryTutorialRunsInTheEditorWithItsMap(t *testing.T) {
	page := desktop(t, "#/new/zurk")
	page.read(".story-tutorial summary", "Step 1 of 7")
	page.read(".story-map", "2 rooms")
	page.retype("The Mill", "Mine")
	page.read(".story-tutorial summary", "Make it yours ✓")
	for _, step := range []string{"Add a room ✓", "in a chest ✓", "Lock a door ✓"} {
		page.press("Next step")
		page.press("Type it for me")
		page.read(".story-tutorial summary", step)
	}
	page.read(".story-map", "3 rooms")
	page.read(".verdict", "7 commands")
	page.screenshot("zurk-tutorial")
	page.reload()
	page.read(".story-tutorial[open] summary", "Step 5 of 7")
}
