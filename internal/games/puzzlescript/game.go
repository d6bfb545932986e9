// Package puzzlescript plays and proves games written in Stephen Lavelle's
// PuzzleScript. Package syntax reads a file, compile gives it its meaning, world
// has the plain rules, and prove the prover. Here are its levels as the rest of the
// program sees them, and what the page draws and edits.
package puzzlescript

import (
	_ "embed" // for the starter
	"slices"
	"sync/atomic"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/claims"
	"playproof/internal/games/puzzlescript/compile"
	"playproof/internal/games/puzzlescript/prove"
	"playproof/internal/games/puzzlescript/sokoban"
	"playproof/internal/games/puzzlescript/syntax"
)

// Game is PuzzleScript.
type Game struct{}

// About implements game.Game.
func (Game) About() game.About {
	return game.About{
		Name: "puzzlescript", Endings: []string{".txt", ".puzzlescript", ".xsb", ".sok", ".html", ".htm"}, Unit: "move", Pace: game.TurnBased,
		Facts: []game.Fact{{Name: game.HasDeadEnds, Truth: true}, {Name: game.Positions}, {Name: game.LostPositions}, {Name: game.ShortestSolutions}, {Name: prove.DependsOnChance, Truth: true}},
	}
}

//go:embed starter.txt
var starter []byte

// Starter implements game.Game.
func (Game) Starter(name string) map[string][]byte {
	if namesSokoban(name) {
		return map[string][]byte{name: []byte(sokoban.Starter)}
	}
	return map[string][]byte{name: starter}
}

// Recognises implements game.Collection. A game that is not UTF-8 is still a game, with a fault.
// A page is read only when it is named.
func (Game) Recognises(file game.File) bool {
	if !hasEnding(file.Path, ".txt") {
		return !namesPage(file.Path)
	}
	data, _ := file.Bytes(compile.MaxFileSize)
	if source, _ := diag.Decode(file.Name, data); source != nil {
		return syntax.LooksLikeGame(source.Text)
	}
	return syntax.LooksLikeGame(string(data))
}

// compiled is a file with what compiling it gave.
type compiled struct {
	document
	program *compile.Program
	claims  *claims.Game
}

// loaded is what Load made of a file.
type loaded struct {
	source   *diag.Source
	levels   []game.Level
	problems []diag.Problem
}

// lastLoaded spares the work for each further level of a file, since levels are loaded one by one.
var lastLoaded atomic.Pointer[loaded]

// Load implements game.Game.
func (Game) Load(file game.File) ([]game.Level, []diag.Problem) {
	source, problems := readSource(file)
	if source == nil {
		return nil, problems
	}
	last := lastLoaded.Load()
	if last == nil || last.source.Name != source.Name || last.source.Text != source.Text {
		last = &loaded{source: source}
		last.levels, last.problems = compileLevels(source, file.Base())
		lastLoaded.Store(last)
	}
	return slices.Clone(last.levels), slices.Clone(last.problems)
}
