package sokoban

import (
	_ "embed" // for the rules
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/syntax"
)

// The levels' hashes cover the names, layers and rules here, so those never change.
//
//go:embed rules.txt
var rules string

// onlyPushesWin amends the rules so that a move wins only if it pushes a box.
var onlyPushesWin = strings.NewReplacer(
	"(pushed object)", "Pushed\ntransparent", "(pushed layer)", "Pushed", "(pushed condition)", "some Pushed",
	"(pushed rules)", "[ Pushed ] -> [ ]\n[ > Box | no Box no Wall ] -> [ > Box Pushed | ]",
)

// BeginsSolved reports whether every box begins on a goal. The puzzle is then to move some, and bring them back.
func (l Level) BeginsSolved() bool { return l.Count("$") == 0 }

// KeepsCounts returns a test of whether a change of one cell leaves some rows no further from one player, and a goal for each box.
func KeepsCounts(rows [][]rune) func(from, to rune) bool {
	players, spare := map[rune]int{'@': 1, '+': 1}, map[rune]int{'$': 1, '.': -1, '+': -1}
	extraPlayers, spareBoxes := -1, 0
	for _, char := range slices.Concat(rows...) {
		extraPlayers, spareBoxes = extraPlayers+players[char], spareBoxes+spare[char]
	}
	isNoWorse := func(count, change int) bool { return change*(2*count+change) <= 0 }
	return func(from, to rune) bool {
		return isNoWorse(extraPlayers, players[to]-players[from]) && isNoWorse(spareBoxes, spare[to]-spare[from])
	}
}

// Game is the collection as a PuzzleScript game, with the rules for those levels that begin solved or for the others.
func (c *Collection) Game(beginsSolved bool) *syntax.File {
	text := rules
	if beginsSolved {
		text = onlyPushesWin.Replace(rules)
	}
	file := syntax.Parse(diag.NewLog(diag.NewSource("", text)))
	file.Prelude["title"], file.Prelude["author"] = diag.Word{Text: c.Title}, diag.Word{Text: c.Author}
	for _, level := range c.Levels {
		file.Levels = append(file.Levels, syntax.Level{Title: level.Title, Rows: level.Rows})
	}
	return file
}

// Starter is a collection of one level.
const Starter = `; # is a wall, @ the player, $ a box and . a goal.
; * is a box on a goal, and + the player on one.

; First push
#######
#     #
#@ $ .#
#     #
#######
`
