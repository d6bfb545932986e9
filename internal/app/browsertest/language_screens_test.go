package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"playproof/internal/app/disk"
	"playproof/web"
)

// madeUpCatalogue translates every phrase into Greek letters, a quarter longer than the English.
func madeUpCatalogue(t *testing.T) string {
	letters, words := []rune("αβψδεφγηιξκλμνοπϙρστθωϝχυζ"), regexp.MustCompile(`\{\w+\}|\\.|[A-Za-z]+`)
	madeUp := func(english string) string {
		return words.ReplaceAllStringFunc(english, func(word string) string {
			if word[0] == '{' || word[0] == '\\' {
				return word
			}
			return strings.Map(func(letter rune) rune { return letters[letter-'a'] }, strings.ToLower(word+word[:len(word)/4]))
		})
	}
	var text strings.Builder
	english := map[string]string{}
	for line := range strings.Lines(strings.Replace(web.Template, "Language: ", "Language: el", 1)) {
		keyword, quoted, _ := strings.Cut(line, " ")
		english[keyword] = quoted
		if source := map[string]string{"msgstr": "msgid", "msgstr[0]": "msgid", "msgstr[1]": "msgid_plural"}[keyword]; source != "" {
			line = keyword + " " + madeUp(english[source])
		}
		text.WriteString(line)
	}
	file := filepath.Join(t.TempDir(), "made-up.po")
	must(0, disk.Create(file, []byte(text.String())))
	return file
}

// englishLeft lists what is shown, spoken or offered as a tooltip in Latin letters, but for names, programs and stories.
const englishLeft = `(() => {
	const exempt = "script, style, pre, code, textarea, [translate=no], .language-choices, .logo, " +
		".code, samp, .python-sheet, .python-keypad .button:not(.bare), .python-variables, .picture, .emblem";
	const texts = [...document.body.querySelectorAll("*")].filter((each) => !each.closest(exempt)).flatMap((each) => [
		...[...each.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
		...["aria-label", "aria-description", "title", "placeholder", "alt"].map((name) => each.getAttribute(name) ?? ""),
	]);
	const names = new RegExp(%s, "g");
	return [...new Set([document.title, ...texts].filter((text) => /[A-Za-z]{2}/.test(text.replace(names, ""))))];
})()`

// cutOff lists text that overflows its control, or the screen.
const cutOff = `(() => {
	// A message pops up a little larger than it ends.
	for (const each of document.getAnimations()) if (each.animationName === "pop") each.finish();
	const shown = [...document.querySelectorAll(".bar h1, .brief, .button, .caption, .card, .par, .panel, dialog, .message, .runner-card, .runner-chip")]
		.filter((each) => each.checkVisibility({visibilityProperty: true}) && !each.matches(".bare, .player, .success") && !each.closest(".unseen"));
	const isCut = (each) => {
		const {left, right} = each.getBoundingClientRect();
		return each.scrollWidth > each.clientWidth + 4 || left < -1 || right > screen.width + 1;
	};
	return [...shown.filter(isCut).map((each) => each.className + ": " + each.textContent), ...(document.documentElement.scrollWidth > screen.width ? ["the page"] : [])];
})()`

// pressOn presses an element that is found by a selector, since its name depends on the language.
func (p *tab) pressOn(selector string) {
	p.Helper()
	p.see(selector)
	p.pressAt(p.pointIn(selector, 0.5, 0.5))
}

// visitPupilsScreens calls look at each screen and dialog that a pupil meets.
func (p *tab) visitPupilsScreens(look func(name string)) {
	campaigns := evaluate[map[string][]string](p, `Object.fromEntries(JSON.parse(payload.textContent).catalog.campaigns
		.map(({id, levels}) => [levels[0].game, levels.map(({path}) => "#/level/" + id + "/" + encodeURIComponent(path))]))`)
	open := func(game string, number int) {
		p.goTo(campaigns[game][(number+len(campaigns[game]))%len(campaigns[game])])
		p.see(".stage > *")
		look(fmt.Sprint(game, number))
	}
	hint := func(name string) {
		p.pressOn(".toolbar .icon-hint")
		p.see(".message .primary")
		look(name + "-hint")
	}
	dialog := func(name, opener string) {
		p.pressOn(opener)
		p.see("dialog[open]")
		look(name)
		p.keys(kb.Escape)
		p.until(`!document.querySelector("dialog")`)
	}
	look("home")
	dialog("player", ".bar .player")
	dialog("languages", ".bar .language")
	for _, game := range []string{"carrier", "python", "walrus", "runner"} {
		p.goTo("#/campaign/" + game)
		p.until(`document.querySelector(".score").textContent`)
		look(game + "-levels")
		open(game, -1)
	}

	open("carrier", 0)
	p.keys(kb.ArrowRight + "fff ")
	p.see(".message:not([hidden])")
	look("carrier-lost")
	hint("carrier")
	p.pressOn(".message .primary")
	p.keys(" ")
	p.see(".success")
	look("success")
	p.keys(kb.Escape)
	dialog("plays", ".toolbar .icon-star")

	open("python", 0)
	open("python", 3)
	p.pressOn(".python-controls .primary")
	p.see(".python-outcome")
	look("python-lost")
	p.pressOn(".toolbar .icon-hint")
	p.until(`document.querySelector(".message:not([hidden]) p")?.textContent.length > 30`)
	look("python-hint")

	open("walrus", 6)
	hint("walrus")
	p.pressOn(".message .primary")
	p.see(".walrus-frame")
	evaluate[bool](p, `(document.querySelector(".walrus-legend button:last-child").click(), true)`)
	look("walrus-block")

	open("runner", 0)
	p.keys(" ")
	p.see(`[data-state="crashed"]`)
	look("runner-lost")
	hint("runner")
	p.goTo("#/endless/1")
	look("endless")
	dialog("courses", ".toolbar .icon-star")

	open("puzzlescript", 0)
	open("zurk", 0)
	p.goTo("#/nowhere")
	look("nowhere")
	p.goTo("#/link/broken")
	look("link")
	p.pressOn(".bar .player")
	p.pressOn("dialog .field input")
	p.keys("Ada" + kb.Enter)
	p.see("dialog.guest")
	look("guest")
}

// sameInEveryLanguage matches names, what is printed on keys, and the code that messages quote.
const sameInEveryLanguage = `Playproof|PuzzleScript|Ada|(Ctrl|Shift)\+\w+|Esc, Tab|^hint$|for gem in spawner|\w+\(gem\)|\b(if|while|def)\b`

func TestNoEnglishIsLeftOrCutOffInAMadeUpLanguage(t *testing.T) {
	page := phone(t, "")
	page.dropFiles(madeUpCatalogue(t))
	page.press("Use it")
	page.pressOn(".failure .quiet")
	// Stories and PuzzleScript games are in their authors' language.
	names := evaluate[string](page, `JSON.parse(payload.textContent).catalog.campaigns
		.filter(({levels}) => ["zurk", "puzzlescript"].includes(levels[0].game))
		.flatMap(({title, levels: [first]}) => [first.brief, first.title, title]).filter(Boolean).map(RegExp.escape).join("|")`)
	names += "|A moonflower opens[^(]*"
	reported := map[string]bool{}
	page.visitPupilsScreens(func(name string) {
		for _, text := range evaluate[[]string](page, englishLeft, names+"|"+sameInEveryLanguage) {
			if !reported[text] {
				t.Errorf("%s has English: %q", name, text)
			}
			reported[text] = true
		}
		page.isNotCutOff(name)
	})
}

func (p *tab) isNotCutOff(name string) {
	p.Helper()
	for _, text := range evaluate[[]string](p, cutOff) {
		p.Errorf("%s has text that is cut off, in %s", name, text)
	}
}

// Arabic is mirrored, and German has the longest words. With $SCREENSHOTS they are shown on a desktop too.
func TestArabicAndGermanFit(t *testing.T) {
	for _, tag := range []string{"ar", "de"} {
		for _, device := range []string{"phone", "desktop"} {
			if device == "desktop" && os.Getenv("SCREENSHOTS") == "" {
				continue
			}
			t.Run(tag+"-"+device, func(t *testing.T) {
				page := newBrowser(t).preferring(tag)
				if device == "phone" {
					page.asPhone()
				}
				page.visit(serveBuiltIns(t)).visitPupilsScreens(func(name string) {
					page.screenshot(tag + "-" + name)
					if device == "phone" {
						page.isNotCutOff(name)
					}
				})
				page.keys(kb.Escape)
				page.goTo("#/new/carrier")
				page.see(".badge.good")
				page.screenshot(tag + "-editor")
			})
		}
	}
}
