package browsertest

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp"

	"playproof/campaigns"
	"playproof/internal/content/campaign"
	"playproof/internal/games"
)

const axeScript = "../../../node_modules/axe-core/axe.min.js"

// checkAccess fails on each serious or critical finding of axe-core. Without
// axe-core it checks nothing, except in CI.
func (p *tab) checkAccess() {
	p.Helper()
	source, err := os.ReadFile(axeScript)
	if err != nil && os.Getenv("CI") == "" {
		return
	}
	if !evaluate[bool](p, `"axe" in window`) {
		must(chromedp.Run(p.ctx, chromedp.Evaluate[bool](string(must(source, err))+";true")))
	}
	findings := evaluate[[]string](p, `(async () => {
		for (const each of document.getAnimations()) if (each.effect.getTiming().iterations !== Infinity) each.finish();
		const { violations } = await axe.run({ resultTypes: ["violations"] });
		return violations.filter(({ impact }) => impact === "serious" || impact === "critical")
			.map(({ id, nodes }) => location.hash + " " + id + ": " + nodes[0].html.slice(0, 200) + "\n" + nodes[0].failureSummary);
	})()`)
	for _, finding := range findings {
		p.Error(finding)
	}
}

func TestEveryScreenPassesAxe(t *testing.T) {
	if _, err := os.Stat(axeScript); err != nil && os.Getenv("CI") == "" {
		t.Skip(`axe-core is not installed: run "npm ci"`)
	}
	screens := [][2]string{{"endless", "endless/1"}, {"marks", "marks"}, {"teachers", "teachers"}, {"nowhere", "nowhere"}}
	found, _ := campaign.Find(games.All(), campaign.BuiltIn(games.All(), campaigns.Files))
	for _, each := range found {
		name := each.Folder.Base()
		screens = append(screens,
			[2]string{"campaign-" + name, "campaign/" + name},
			[2]string{"level-" + name, "level/" + name + "/" + each.PathOf(each.Levels[len(each.Levels)-1])})
		if name != "walrus" {
			screens = append(screens, [2]string{"editor-" + name, "new/" + name})
		}
	}
	screens = append(screens, [2]string{"home", ""})

	page := desktop(t, "")
	tour := func() {
		for _, screen := range screens {
			page.goTo("#/" + screen[1])
			page.screenshot("tour-" + screen[0])
			page.checkAccess()
			if !evaluate[bool](page, "document.documentElement.scrollWidth <= innerWidth && innerWidth <= screen.width || !%s", page.touch) {
				t.Errorf("%s is wider than the phone", screen[0])
			}
		}
	}
	tour()
	page.press("Guest")
	page.checkAccess()
	page.press("Close")
	page.asPhone().inDarkMode()
	tour()
}
