package browsertest

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"playproof/internal/app/disk"
)

// preferring sets the browser's languages, the best first.
func (p *tab) preferring(tags ...string) *tab {
	p.beforeEachLoad(script(`Object.defineProperties(navigator, {languages: {value: %s}, language: {value: %s}})`, tags, tags[0]))
	return p
}

func (p *tab) speaks(tag, direction string) {
	p.Helper()
	p.until(`document.documentElement.lang === %s && document.dir === %s`, tag, direction)
}

func TestThePageFollowsTheBrowserAndEachPupilCanChoose(t *testing.T) {
	page := newBrowser(t).preferring("pl", "de-AT", "en").visit(serveBuiltIns(t) + firstCarrierLevel)
	page.speaks("de", "ltr")
	page.read("h1", "Um die Ecke")
	page.press("Sprache")
	page.press("العربية")
	page.speaks("ar", "rtl")
	if first, last := page.cell(0, 0), page.cell(5, 0); first.X >= last.X || page.pointIn(".carrier-side", 0.5, 0.5).X >= first.X {
		t.Error("the panel must change sides, and the board must not be mirrored")
	}

	page.pressOn(".bar .player")
	page.pressOn("dialog .field input")
	page.keys("Amal" + kb.Enter)
	page.read(".bar .player", "Amal")
	page.reload()
	page.speaks("ar", "rtl")
	page.goTo("#/teachers")
	page.speaks("en", "ltr")
	page.goTo(firstCarrierLevel)
	page.pressOn(".bar .player")
	page.pressOn("dialog .field input")
	page.keys("Ben" + kb.Enter)
	page.speaks("de", "ltr")
}

const voices = `speechSynthesis.getVoices = () => [{lang: "en-US", localService: true}, {lang: "es-MX", localService: true}];
	window.SpeechSynthesisUtterance = class extends EventTarget { constructor(text) { super(); this.text = text } };
	speechSynthesis.speak = ({text, voice}) => { window.heard = voice.lang + " " + text };
	speechSynthesis.cancel = () => { window.heard = "" };`

func TestLevelsOwnTextIsTranslatedAndReadAloud(t *testing.T) {
	level := strings.Replace(plusLevel(1), "title: Plus 1\n", "", 1)
	address, _ := serveFolder(t, map[string]string{
		"own.carrier.yaml":  level + "title: {en: Grow up, es: Crece}\nbrief:\n  en: Use a plus.\n  es: Usa un más.\n  fr: Prends un plus.\n",
		"made.carrier.yaml": level + "title: Misty harbour\nbrief: The door wants 42. Arrows steer the carrier.\n",
	})
	page := newBrowser(t).preferring("es-ES")
	page.beforeEachLoad(voices)
	page.visit(address+"#/level/levels/own.carrier.yaml").read("h1", "Crece")
	page.press("Leer en voz alta")
	page.until(`window.heard === "es-MX Usa un más."`)
	page.goTo("#/level/levels/made.carrier.yaml")
	page.until(`window.heard === ""`)
	page.read("h1", "Puerto de la bruma")
	page.read(".brief", "La puerta quiere 42. Las flechas")

	page.goTo("#/level/levels/own.carrier.yaml")
	page.press("Idioma")
	page.press("Français")
	page.read("h1", "Grow up")
	page.read(".brief", "Prends un plus.")
	page.pressOn(".aloud")
	page.read(".message", "voix")
}

const somali = "msgid \"\"\nmsgstr \"Language: so\\n\"\n\nmsgid \"Run\"\nmsgstr \"Orod\"\n"

func TestATeachersCatalogueTravelsWithTheWork(t *testing.T) {
	folder, own := writePlusLevels(t, 1)
	write := func(name, text string) string {
		must(0, disk.Create(filepath.Join(folder, name), []byte(text)))
		return filepath.Join(folder, name)
	}
	playproof(t, folder, 0, "export", "carrier/01-round-the-corner.carrier.yaml", "carrier/02-zigzag.carrier.yaml", "--teacher", "-o", "playproof.html")
	teacher := newBrowser(t).openOffline(filepath.Join(folder, "playproof.html"))
	teacher.press("For teachers")
	teacher.dropFiles(write("slip.po", somali+"Orod\n"))
	teacher.read(".failure", "Line 6 is not msgid")
	teacher.dropFiles(write("week/so.po", somali))
	teacher.read(".failure", "is added")
	teacher.pressOn(".failure .quiet")
	teacher.reload()
	teacher.dropFiles(own...)
	teacher.read("h2", "1 level picked")
	fromThePage := teacher.download(func() { teacher.press("One page") })

	write("week/campaign.yaml", "languages: [so.po]\n")
	playproof(t, folder, 0, "export", "week", "-o", "week.html")
	pupil := newBrowser(t).preferring("so")
	for _, work := range []string{fromThePage, filepath.Join(folder, "week.html")} {
		pupil.openOffline(work).read(".run-controls", "Orod")
		pupil.read(".toolbar", "Undo")
	}
}
