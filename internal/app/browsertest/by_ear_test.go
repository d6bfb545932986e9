package browsertest

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// listener is a pupil who cannot see. It has the keyboard, and knows only the
// accessibility tree and what the live regions have said since its last key.
type listener struct{ page *tab }

func listenAt(t *testing.T, address string) listener {
	page := newBrowser(t)
	page.beforeEachLoad(`window.heard = [];
		new MutationObserver((changes) => {
			const regions = new Set(changes.map(({target}) => target.closest?.("[role=status], [role=alert], [aria-live]")));
			for (const region of regions) if (region) heard.push(region.textContent);
		}).observe(document, {childList: true, subtree: true})`)
	return listener{page.visit(address)}
}

func (l listener) press(keys string, options ...chromedp.KeyOption) {
	l.page.Helper()
	evaluate[int](l.page, "heard.length = 0")
	l.page.do(chromedp.KeyEvent(keys, options...))
}

func (l listener) await(pattern, source string, text func() string) []string {
	l.page.Helper()
	for deadline := time.Now().Add(longestWait); ; time.Sleep(50 * time.Millisecond) {
		if match := regexp.MustCompile(pattern).FindStringSubmatch(text()); match != nil {
			return match[1:]
		} else if time.Now().After(deadline) {
			l.page.Fatalf("%s never matched %q:\n%s", source, pattern, text())
		}
	}
}

// hear waits for the live regions to say something, and returns the pattern's groups.
func (l listener) hear(pattern string) []string {
	l.page.Helper()
	return l.await(pattern, "what was said", func() string { return evaluate[string](l.page, `heard.join("\n")`) })
}

// find waits for a line of the accessibility tree, written "ROLE: NAME DESCRIPTION VALUE".
func (l listener) find(pattern string) []string {
	l.page.Helper()
	return l.await(pattern, "the accessibility tree", l.tree)
}

// tree starts the line of whatever has the focus with "focused".
func (l listener) tree() string {
	var tree strings.Builder
	word := func(value *accessibility.Value) (text string) {
		if value != nil {
			_ = json.Unmarshal(value.Value, &text)
		}
		return text
	}
	for _, node := range must(chromedp.Call(l.page.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})).Nodes {
		if slices.ContainsFunc(node.Properties, func(each *accessibility.Property) bool { return each.Name == "focused" }) {
			tree.WriteString("focused ")
		}
		if !node.Ignored {
			fmt.Fprintf(&tree, "%s: %s %s %s\n", word(node.Role), word(node.Name), word(node.Description), word(node.Value))
		}
	}
	return tree.String()
}

// tabTo presses Tab until a button has the focus.
func (l listener) tabTo(button string) {
	l.page.Helper()
	for presses := 0; !strings.Contains(l.tree(), "focused button: "+button); presses++ {
		if presses > 60 {
			l.page.Fatalf("Tab never reaches %q", button)
		}
		l.press(kb.Tab)
	}
}

type place struct{ column, row int }

const aCell = `[Cc]olumn (\d+), row (\d+)`

// hearPlace waits for a pattern with one aCell in it.
func (l listener) hearPlace(pattern string) place {
	l.page.Helper()
	numbers := l.hear(pattern)
	return place{must(strconv.Atoi(numbers[0])), must(strconv.Atoi(numbers[1]))}
}

// arrowsBetween goes across, and then up or down.
func arrowsBetween(from, to place) string {
	steps := func(key string, count int) string { return strings.Repeat(key, max(count, 0)) }
	return steps(kb.ArrowRight, to.column-from.column) + steps(kb.ArrowLeft, from.column-to.column) +
		steps(kb.ArrowDown, to.row-from.row) + steps(kb.ArrowUp, from.row-to.row)
}

// choose goes through the number keys until the wanted tool is named.
func (l listener) choose(tool string) {
	l.page.Helper()
	for key := 1; key <= 9; key++ {
		l.press(strconv.Itoa(key))
		if strings.HasPrefix(l.hear(`(.+)`)[0], tool) {
			return
		}
	}
	l.page.Fatalf("no key gives %q", tool)
}

const cornerLevel = `map: |
  L.S...
  ......
  ....G.
legend: {L: launcher right, S: spawner orange triangle, G: goal orange triangle}
allow: [arrow, plus]
`

func TestCarrierIsWonAndABrokenProgramMendedByEar(t *testing.T) {
	address, _ := serveFolder(t, map[string]string{
		"corner.carrier.yaml": cornerLevel,
		"bug.carrier.yaml":    strings.Replace(cornerLevel, "goal orange triangle", "goal orange square", 1) + "start: |\n  1,0 plus\n  4,0 arrow down\n",
	})
	pupil := listenAt(t, address+"#/level/levels/corner.carrier.yaml")
	pupil.find(`application: Board.* B reads the whole board\. T reads the route\.`)
	pupil.press("b")
	launcher, goal := pupil.hearPlace(`Launcher right at `+aCell), pupil.hearPlace(`Goal orange triangle at `+aCell)
	pupil.press("t")
	pupil.hear(`goes right\. Column 3, row 1: spawner orange triangle\. It leaves the board at column 6, row 1\.`)
	corner := place{goal.column, launcher.row}
	pupil.press("h")
	if hinted := pupil.hearPlace(`Put an arrow at ` + aCell); hinted != corner {
		t.Errorf("the hint names %v", hinted)
	}
	pupil.choose("Arrow down")
	pupil.press(arrowsBetween(launcher, corner) + kb.Enter)
	pupil.hear(`Placed: arrow down, at column 5, row 1\.`)
	for _, step := range []string{
		`Column 2, row 1: empty\.`, `Column 3, row 1: spawner orange triangle\. Picked up: orange triangle\.`, `Column 4, row 1: empty\.`,
		`Column 5, row 1: arrow down\. Now heading down\.`, `Column 5, row 2: empty\.`, `Column 5, row 3: goal .* Delivered 1 of 1`,
	} {
		pupil.press("s")
		pupil.hear(step)
	}
	pupil.find(`Won with 1 symbol`)

	// The plus comes before the gem is picked up, which only the steps tell.
	pupil.page.goTo("#/level/levels/bug.carrier.yaml")
	pupil.find(`focused application: Board`)
	pupil.press(" ")
	idle := pupil.hearPlace(aCell + `: plus\. Still carrying nothing`)
	after := pupil.hearPlace(`(?s)Picked up.*?` + aCell + `: empty`)
	pupil.hear(`The goal at column 5, row 3 did not take the orange triangle\. It wants: orange square\. The carrier ran off the board at column 5, row 3\.`)
	pupil.page.screenshot("carrier-first-cause")
	pupil.page.checkAccess()
	pupil.press(arrowsBetween(launcher, idle) + kb.Delete)
	pupil.hear(`Removed: plus`)
	pupil.choose("Plus")
	pupil.press(arrowsBetween(idle, after) + kb.Enter + " ")
	pupil.hear(`The gem is now: orange square`)
	pupil.find(`Won with 2 symbols`)
}

var shifted = chromedp.KeyModifiers(chromedp.ModifierShift)

func TestWalrusAndPuzzleScriptAreWonByEar(t *testing.T) {
	pupil := listenAt(t, serveBuiltIns(t)+firstWalrusLevel)
	pupil.find(`application: The board.* Shift with an arrow key explores`)
	pupil.press("t")
	stop := pupil.hearPlace(`It stops at ` + aCell)
	pupil.press("b")
	girl := pupil.hearPlace(`The girl at ` + aCell)
	pupil.hear(`exit at column`)
	if block := pupil.hearPlace(`Loose block \(Stop.*?\) at ` + aCell); block != stop {
		t.Fatalf("the block is at %v, and the walrus stops at %v", block, stop)
	}
	pupil.press(arrowsBetween(girl, stop), shifted)
	if explored := pupil.hearPlace(aCell + `: loose block`); explored != stop {
		t.Errorf("the cursor is at %v", explored)
	}
	pupil.find(`StaticText: 0 turns`)
	pupil.page.checkAccess()
	pupil.press(arrowsBetween(girl, stop))
	pupil.hear(aCell + `: loose block`)
	pupil.press("t")
	pupil.press(strings.Repeat(" ", must(strconv.Atoi(pupil.hear(`It is home in (\d+) turn`)[0]))))
	pupil.find(`Won with 7 turns`)

	address, _ := serveFolder(t, map[string]string{"shed.txt": shed})
	pupil.page.visit(address + "#/level/shed.txt/shed.txt%231")
	pupil.hear(`Push every pot`)
	pupil.press("xb")
	player, sun := pupil.hearPlace(`Player at `+aCell), pupil.hearPlace(`Sunshine at `+aCell)
	pupil.press(kb.ArrowRight+kb.ArrowRight, shifted)
	pupil.hear(`Column 4, row 3: Pot\.`)
	pupil.page.screenshot("puzzlescript-exploring")
	pupil.find(`StaticText: 0 moves`)
	pupil.page.checkAccess()
	pupil.press(arrowsBetween(player, place{sun.column - 1, sun.row}))
	pupil.hear(`Column 5, row 3: Player\. Column 6, row 3: Pot and Sunshine\.`)
}

func TestPythonIsWonAndABrokenProgramMendedByEar(t *testing.T) {
	const levels = "#/level/python/"
	withCtrl := chromedp.KeyModifiers(chromedp.ModifierCtrl)
	pupil := listenAt(t, serveBuiltIns(t)+levels+"01-first-delivery.python.yaml")
	pupil.hear(`each gem grows once and is then delivered`)
	pupil.find(`image: On the belt: orange triangle, green square, blue triangle`)
	for i, code := range []string{"for gem in spawner:", "grow(gem)"} {
		line := must(strconv.Atoi(pupil.find(`Line (\d)[^:]*: ` + regexp.QuoteMeta(code))[0]))
		for ; line > i+1; line-- {
			pupil.tabTo("Move up: " + code)
			pupil.press(kb.Enter)
			pupil.hear(fmt.Sprintf(`Line %d`, line-1))
		}
	}
	pupil.press(kb.Enter, withCtrl)
	pupil.hear(`right for every queue`)
	pupil.find(`Won with`)

	pupil.page.goTo(levels + "18-the-stuck-switch.python.yaml")
	pupil.find(`focused textbox: Your program .*Control and Enter runs.* goal = 1\nfor gem in spawner:`)
	pupil.press(kb.Enter, shifted)
	pupil.hear(`Line 1: goal = 1\. goal = 1`)
	pupil.press(kb.Enter, withCtrl)
	pupil.hear(`The shortest queue that breaks it is: blue square, green square\.`)
	pupil.press(kb.Home, withCtrl)
	pupil.press(kb.ArrowDown + kb.End + kb.Enter + "goal = 1")
	pupil.find(`for gem in spawner:\n    goal = 1\n    if`)
	pupil.press(kb.Enter, withCtrl)
	pupil.hear(`right for every queue`)
	pupil.find(`Won with`)
}
