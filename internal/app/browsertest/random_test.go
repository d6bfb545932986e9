package browsertest

import (
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"playproof/internal/classroom/progress"
)

var (
	randomSeed  = flag.Uint64("page.seed", 1, "seed of the test that uses the page at random")
	randomSteps = flag.Int("page.steps", 80, "how many things that test does")
)

// toy is a level to fool about in.
type toy struct {
	path string
	// strokes are keys to send, none of which undoes or restarts; win wins from the start.
	strokes []string
	win     string
	// position is JavaScript for the position on screen.
	position string
}

var toys = []toy{
	{
		"bare.tmx", []string{kb.ArrowUp, kb.ArrowDown, kb.ArrowLeft, kb.ArrowRight, " ", kb.Enter}, walrusKeys.Replace(".......RRUU..."),
		`document.querySelector(".walrus-status b").textContent + document.querySelector(".walrus-frame").ariaLabel`,
	},
	{
		"picnic.wdl", []string{"in\r", "out\r", "look\r", "eat cake\r", "rhyz\r"}, "in\roffer cake moon\r",
		`document.querySelector(".zurk-choices").textContent + document.querySelector(".zurk-map").textContent`,
	},
	{
		"grow.carrier.yaml", []string{kb.ArrowRight + kb.Enter, kb.ArrowLeft + kb.Enter, "2", "5", kb.Delete},
		"5" + strings.Repeat(kb.ArrowLeft, 4) + strings.Repeat(kb.ArrowRight, 2) + kb.Enter + " ",
		`[...document.querySelectorAll(".grid .own[data-at]")].map((each) => each.dataset.at).sort().join(" ")`,
	},
}

var pupils = []string{"", "Ada", "Ben", "Zoë"}

// seat is a tab, with who should be playing what in it.
type seat struct {
	*tab
	player string
	toy    *toy
}

type playOf struct{ player, path string }

// lesson uses the page at random, and knows what must hold whatever is done.
type lesson struct {
	*seat
	other  *seat
	random *rand.Rand
	// seen is the position that each player last had on screen in each level.
	seen map[playOf]string
	// kept is the storage before the latest action.
	kept map[playOf]progress.Record
}

func TestRandomUseLosesAndMovesNoWork(t *testing.T) {
	address, _ := serveFolder(t, oneOfEachGame())
	address += "#/level/levels/" + toys[2].path
	first := newBrowser(t).visit(address)
	l := &lesson{
		seat: &seat{tab: first, toy: &toys[2]}, other: &seat{tab: first.newTab().visit(address), toy: &toys[2]},
		random: rand.New(rand.NewPCG(*randomSeed, 0)), seen: map[playOf]string{},
	}
	l.toFront()
	type action struct {
		name string
		do   func()
	}
	actions := slices.Concat(slices.Repeat([]action{{"keys", l.sendKeys}, {"click", l.clickButton}}, 3), []action{
		{"reload", l.reloadPage}, {"tab", l.changeTab}, {"level", l.changeLevel}, {"player", l.changePlayer}, {"win", l.win},
	})
	done := map[string]int{}
	for step := 0; step < *randomSteps && !t.Failed(); step++ {
		next := pick(l.random, actions)
		t.Logf("%d: %s, as %q in %s", step, next.name, l.player, l.toy.path)
		next.do()
		l.check()
		done[next.name]++
	}
	t.Logf("done: %v", done)
}

func pick[Item any](random *rand.Rand, items []Item) Item { return items[random.IntN(len(items))] }

func (l *lesson) here() playOf { return playOf{l.player, l.toy.path} }

func (l *lesson) storage() map[playOf]progress.Record {
	records := map[playOf]progress.Record{}
	for _, player := range pupils {
		for _, record := range l.stored(player).Levels {
			records[playOf{player, record.Path}] = record
		}
	}
	return records
}

func textOf(play *string) string {
	if play == nil {
		return ""
	}
	return *play
}

// check allows an action to change only the record of the player and level on screen, and to take no win from that.
func (l *lesson) check() {
	l.closeAnyWin()
	if shown := evaluate[string](l.tab, `document.querySelector(".bar .player").textContent`); shown != l.player && (shown != "Guest" || l.player != "") {
		l.Errorf("the page says that %q is playing", shown)
	}
	now := l.storage()
	all := maps.Clone(now)
	maps.Copy(all, l.kept)
	for play := range all {
		before, after := l.kept[play], now[play]
		if before.Solution != nil && (after.Solution == nil || after.Cost > before.Cost) {
			l.Errorf("%v has lost a win", play)
		}
		if play != l.here() && (textOf(before.Solution) != textOf(after.Solution) || textOf(before.Work) != textOf(after.Work) || before.Hints != after.Hints) {
			l.Errorf("%v went from %s to %s", play, script("%s", before), script("%s", after))
		}
	}
	l.kept, l.seen[l.here()] = now, evaluate[string](l.tab, l.toy.position)
}

// closeAnyWin waits for the moment of success if one is due, and then starts the level again.
func (l *lesson) closeAnyWin() {
	if !evaluate[bool](l.tab, `/The walrus is home|The End/.test(app.textContent) || !!document.querySelector(".success")`) {
		return
	}
	l.see(".success")
	if l.storage()[l.here()].Solution == nil {
		l.Errorf("%v was not credited with a win", l.here())
	}
	l.keys(kb.Escape)
	l.until(`!document.querySelector("dialog")`)
	l.press("Restart")
}

// findsItsWork demands the position that this player left, in whichever tab.
func (l *lesson) findsItsWork() {
	l.Helper()
	if position, known := l.seen[l.here()]; known {
		l.until(l.toy.position+" === %s", position)
	}
}

func (l *lesson) sendKeys() {
	for range 1 + l.random.IntN(4) {
		l.keys(pick(l.random, l.toy.strokes))
	}
	after := l.storage()[l.here()]
	if before := textOf(l.kept[l.here()].Work); l.toy != &toys[2] && after.Work != nil && !strings.HasPrefix(*after.Work, strings.TrimSpace(before)) {
		l.Errorf("plain moves turned %q into %q", before, *after.Work)
	}
}

func (l *lesson) clickButton() {
	name := pick(l.random, []string{"Undo", "Redo", "Restart", "Hint", "sound"})
	switch before := l.kept[l.here()]; {
	case name == "sound":
		l.pressAt(l.pointIn(".bar .mute", 0.5, 0.5))
	case name == "Hint":
		l.press(name)
		l.until(`!document.querySelector(".message").textContent.includes("Thinking")`)
	case name == "Restart" && textOf(before.Work) != "":
		// Even a restart can be taken back after a reload.
		l.press(name)
		l.reload()
		l.answerAsBefore()
		l.press("Undo")
		l.findsItsWork()
	default:
		l.press(name)
	}
}

func (l *lesson) reloadPage() {
	l.reload()
	l.answerAsBefore()
	l.findsItsWork()
}

// answerAsBefore answers "Who is playing?", which a guest who has never said so is asked on loading.
func (l *lesson) answerAsBefore() {
	if evaluate[bool](l.tab, `!!document.querySelector("dialog.players")`) {
		l.press("Play as a guest")
		l.until(`!document.querySelector("dialog")`)
	}
}

func (l *lesson) changeTab() {
	const everything = `JSON.stringify(Object.entries(localStorage).sort())`
	left := l.tab
	l.seat, l.other = l.other, l.seat
	l.toFront()
	// A write takes a moment to reach another tab.
	l.until(everything+` === %s`, evaluate[string](left, everything))
	l.findsItsWork()
}

func (l *lesson) changeLevel() {
	if next := &toys[l.random.IntN(len(toys))]; next != l.toy {
		l.toy = next
		l.goTo("#/level/levels/" + next.path)
		l.findsItsWork()
	}
}

func (l *lesson) changePlayer() {
	player, claims := pick(l.random, pupils), l.random.IntN(2) == 0
	if player == l.player {
		return
	}
	if player == "" {
		l.pressAt(l.pointIn(".bar .player", 0.5, 0.5))
		l.press("Play as a guest")
	} else {
		l.giveName(player)
	}
	l.until(`document.querySelector(".guest") || !document.querySelector("dialog") && sessionStorage["playproof.player"] === %s`, player)
	l.player = player
	if evaluate[bool](l.tab, `!!document.querySelector(".guest")`) {
		evaluate[int](l.tab, `[...document.querySelectorAll(".guest input")].map((box) => box.checked = true).length`)
		l.press(map[bool]string{true: "Yes, mine", false: "No, not mine"}[claims])
		l.until(`sessionStorage["playproof.player"] === %s`, player)
		if claims {
			l.checkClaim()
		}
	}
	l.findsItsWork()
}

// checkClaim demands that the player now has all that they and the guest had, and the guest nothing.
func (l *lesson) checkClaim() {
	now := l.storage()
	for play, before := range maps.Clone(l.kept) {
		if play.player != "" && play.player != l.player {
			continue
		}
		own := playOf{l.player, play.path}
		after := now[own]
		work := strings.TrimSpace(textOf(before.Work))
		hasWork := strings.HasPrefix(textOf(after.Work), work) || slices.Contains(after.Aside, textOf(before.Work))
		if _, left := now[playOf{"", play.path}]; left || !hasWork || before.Solution != nil && after.Solution == nil {
			l.Errorf("%v had %s, and %v has %s", play, script("%s", before), own, script("%s", after))
		}
		l.kept[own] = after
		if play.player == "" {
			delete(l.kept, play)
			delete(l.seen, play)
			delete(l.seen, own)
		}
	}
}

func (l *lesson) win() {
	l.press("Restart")
	l.keys(l.toy.win)
	l.see(".success")
}
