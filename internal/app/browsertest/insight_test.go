package browsertest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"playproof/campaigns"
	"playproof/internal/app/disk"
	"playproof/internal/author/check"
)

const sortingLevel = `title: Sorting
map: |
  L.S.G.
  ...H..
legend:
  L: launcher right
  S: spawner orange triangle, green triangle
  G: goal orange triangle
  H: goal green triangle
limit: 5
teaches: [split]
`

// cratesGame has a crate that is in nobody's way in its first level, and one that is
// stuck in its second. Pushing the first level's other crate down is fatal.
const cratesGame = `title Crates

OBJECTS
Background .
lightgray

Wall #
darkgray

Player P
blue

Crate *
brown

Target O
green

LEGEND
SOUNDS
COLLISIONLAYERS
Background
Target
Player, Wall, Crate
RULES
[ > Player | Crate ] -> [ > Player | > Crate ]
[ Crate | Crate | Crate ] -> [ | | ]
WINCONDITIONS
all Target on Crate
LEVELS
#######
#.P..*#
#.*.O.#
#.....#
#######

######
#P.O*#
#....#
######

#####
#P*O#
#####
`

const decoyLevel = `title: Decoy
map: |
  LS..G
  ...v.
legend:
  L: launcher right
  S: spawner blue square
  G: goal blue pentagon
`

// Nothing in the shed is needed, nor is the shed.
const shedStory = `World { Title = "Shed"; }
Room(lawn) { Description = "Grass."; Movements = { Move(north) = shed; } }
Room(shed) { Description = "Dust."; Movements = { Move(south) = lawn; } }
Object(cake) { Description = "Iced."; Motility = Mobile; Location = lawn; }
Object(rake) { Description = "Rusty."; Motility = Mobile; Location = shed; }
Action(eat, 1) { cond { ($1 = cake & near(cake)) { print("Gone."); win; } } }
`

func (p *tab) seeMark(kind, cell string) {
	p.Helper()
	p.see(`.cell-marks .` + kind + `[data-cell="` + cell + `"]`)
}

func TestASuggestedFixIsShownTakenAndUndone(t *testing.T) {
	address, folder := serveFolder(t, map[string]string{"sorting.carrier.yaml": sortingLevel})
	page := newBrowser(t).visit(address + "#/edit/levels/sorting.carrier.yaml")
	page.press("Suggest a fix")
	page.read(".fix", "Add a wall at column 2, row 2")
	page.seeMark("edited", "1,1")
	page.screenshot("fix-carrier")
	page.checkAccess()
	page.press("Take this fix")
	page.see(".badge.good")
	page.until(`!document.querySelector(".cell-marks .edited")`)
	page.press("Undo")
	page.read(".verdict", "Winnable, but flawed")
	page.press("Redo")
	page.saveByKey()
	page.read(".message", "Saved.")
	if result, text := checkSaved(folder, "sorting.carrier.yaml"); result.Standing() != check.Passed {
		t.Errorf("the mended level fails:\n%s", text)
	}
}

func TestTheGridEditorDimsAnUnneededSymbolOnAPhone(t *testing.T) {
	address, _ := serveFolder(t, map[string]string{"decoy.carrier.yaml": decoyLevel})
	page := newBrowser(t).asPhone().visit(address + "#/edit/levels/decoy.carrier.yaml")
	page.seeMark("unneeded", "3,1")
	page.read(".insight", `The plus in "allow"`)
	page.screenshot("insight-carrier")
	page.control("Watch the win without it")
	page.screenshot("insight-carrier-words")
	page.press("Watch the win without it")
	page.read(".preview h1", "Without the fixed arrow down at column 4, row 2")
	page.read(".preview .message", "Won with")
	page.until(`![...document.querySelectorAll(".preview title")].some((title) => title.textContent === "arrow down")`)
}

func TestThePuzzleScriptEditorExplainsMendsAndKeepsASolution(t *testing.T) {
	address, folder := serveFolder(t, map[string]string{"crates.txt": cratesGame})
	page := newBrowser(t).visit(address + "#/edit/crates.txt/crates.txt%231")
	page.seeMark("unneeded", "5,1")
	page.seeMark("fatal", "2,2")
	page.see(`.dimmed-line[data-line="27"]`)
	page.read(".insight", `At step 1, "d" in place of "l" leaves no win`)
	page.screenshot("insight-puzzlescript")
	page.checkAccess()

	choose := func(level int) {
		evaluate[bool](page, `((picker) => (picker.selectedIndex = %s - 1, picker.dispatchEvent(new Event("change"))))(document.querySelector('[aria-label="Level"]'))`, level)
	}
	choose(2)
	page.press("Suggest a fix")
	page.see(".cell-marks .edited")
	page.press("Take this fix")
	page.see(".badge.good")

	choose(3)
	page.read(".verdict", "Par 1 move")
	page.press("Try it")
	page.keys(kb.ArrowRight)
	page.press("Save the level, and this as my solution")
	page.read(".preview .message", "The file is saved.")
	page.press("Close")
	_, text := checkSaved(folder, "crates.txt")
	if without := strings.Replace(text, "(@solution r)\n", "", 1); without == text || without == cratesGame {
		t.Errorf("the solution and the mended level were not both saved:\n%s", text)
	}

	// The editor follows the file, and a new win replaces it.
	must(0, disk.Replace(filepath.Join(folder, "crates.txt"), []byte(strings.Replace(text, "@solution r", "@solution l", 1))))
	page.read(".verdict", "solution does not win")
	page.press("Suggest a fix")
	page.read(".fix", "Only your solution fails")
	page.press("Try it")
	page.keys(kb.ArrowRight)
	page.press("Save the level, and this as my solution")
	page.read(".preview .message", "The file is saved.")
	page.press("Close")
	page.see(".badge.good")
}

func TestWithNoServerASolutionIsDownloadedAndUsed(t *testing.T) {
	page, folder := newBrowser(t), t.TempDir()
	must(0, disk.Create(filepath.Join(folder, "levels", "grow.carrier.yaml"), []byte(growLevel)))
	playproof(t, folder, 0, "export", "levels", "-o", "page.html")
	page.openOffline(filepath.Join(folder, "page.html")).goTo("#/edit/levels/grow.carrier.yaml")
	page.press("Shortest solutions")
	page.read(".insight", "There are 2")
	page.until(`Object.values(localStorage).some((stored) => stored.includes('"hints":1'))`)
	page.press("Try it")
	page.drag(page.locate(`document.querySelector('.preview [aria-label^="Plus"]')`, 0.5, 0.5), page.pointIn(".preview .grid", 0.5, 0.5))
	page.press("Run")
	saved := page.download(func() { page.press("Download as my solution") })
	page.screenshot("own-solution")
	if text := string(must(os.ReadFile(saved))); !strings.Contains(text, "2,0 plus") {
		t.Errorf("the solution is %q", text)
	}
	page.press("Close")
	page.press("Locked minus")
	page.pressAt(page.cell(3, 0))
	page.read(".verdict", "solution does not win")
}

func TestTheCourseEditorDrawsASuggestedFix(t *testing.T) {
	// The wall is too high, and one jump clears both pits.
	course := strings.Replace(shortCourse, "height: 60", "height: 140", 1) + "  - floor: {at: 485, width: 10}\n"
	address, _ := serveFolder(t, map[string]string{courseFile: course})
	page := newBrowser(t).visit(address + "#/edit/levels/" + courseFile)
	page.press("Suggest a fix")
	page.see(".course-plan [data-suggested]")
	page.screenshot("fix-runner")
	page.press("Take this fix")
	page.see(".badge.good")
	page.read(".insight", "Unused")
	page.press("Next obstacle")
	page.see(".course-plan [data-unneeded]")
	page.screenshot("insight-runner")
}

func TestTheStoryEditorDimsTheLineOfAnUnneededObject(t *testing.T) {
	address, _ := serveFolder(t, map[string]string{"shed.wdl": shedStory})
	page := newBrowser(t).visit(address + "#/edit/levels/shed.wdl")
	page.see(`.dimmed-line[data-line="5"]`)
	page.screenshot("insight-zurk")
	page.press("Watch the win without it")
	page.read(".preview .message", "Won with")
}

func TestTheReportExplainsEachLevelOnItsPicture(t *testing.T) {
	page, folder := newBrowser(t), t.TempDir()
	walrus := string(must(campaigns.Files.ReadFile("walrus/03-two-turns.tmx")))
	for name, text := range map[string]string{"a.tmx": walrus, "crates.txt": cratesGame, "decoy.carrier.yaml": decoyLevel, "shed.wdl": shedStory} {
		must(0, disk.Create(filepath.Join(folder, name), []byte(text)))
	}
	levels := []string{"check", "a.tmx", "crates.txt#1", "decoy.carrier.yaml", "shed.wdl"}
	plain := playproof(t, folder, 0, levels...)
	if reported := playproof(t, folder, 0, append(levels, "--report", "report.html")...); strings.Contains(reported, "Required") || !strings.HasPrefix(reported, plain) {
		t.Errorf("with a report it prints\n%s\nand without\n%s", reported, plain)
	}
	page.openOffline(filepath.Join(folder, "report.html"))
	page.see(".picture-walrus .cell-marks .fatal")
	page.screenshot("insight-report")
	page.checkAccess()
	for _, name := range []string{"puzzlescript", "carrier"} {
		page.pressAt(page.pointIn("article:has(.picture-"+name+") .insight button", 0.5, 0.5))
		page.read(".preview .message", "Won with")
		page.press("Close")
		page.pointIn(".picture-"+name, 0.5, 0.5) // A picture is drawn when it comes into view.
		page.see(".picture-" + name + " .cell-marks .unneeded")
	}
	page.screenshot("insight-report-middle")
	page.pointIn(".zurk-figure", 0.5, 0.5)
	page.read(".zurk-figure [data-unneeded]", "shed")
	page.screenshot("insight-report-end")
}
