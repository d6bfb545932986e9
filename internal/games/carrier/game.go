// Package carrier is a problem that teaches programming: the player lays symbols
// on a grid, then watches a carrier run over them and deliver gems. Package world
// has its rules, and package prove its prover. Here are play, the editor and the
// generator.
package carrier

import (
	_ "embed"

	"playproof/internal/format/diag"
	"playproof/internal/games/carrier/find"
	"playproof/internal/games/carrier/prove"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
)

// Game is the carrier game.
type Game struct{}

// About implements game.Game.
func (Game) About() game.About {
	about := game.About{
		Name: "carrier", Endings: []string{".carrier.yaml", ".carrier.yml"}, Unit: "symbol", Pace: game.Programmed, Concepts: world.ConceptNames(),
		Symbols: world.NamesOf(choosable),
	}
	for _, idea := range world.Concepts {
		about.Facts = append(about.Facts, game.Fact{Name: idea.Fact(), Truth: true})
	}
	about.Facts = append(about.Facts, game.Fact{Name: game.ShortestSolutions}, game.Fact{Name: prove.Bugs})
	return about
}

//go:embed starter.carrier.yaml
var starter []byte

// Starter implements game.Game.
func (Game) Starter(name string) map[string][]byte { return map[string][]byte{name: starter} }

// Level is a level with its prover, its sessions and its scene.
type Level struct{ prove.Prover }

func levelOf(level *world.Level) Level { return Level{prove.Prover{Level: level, NewFinder: find.New}} }

// Load implements game.Game.
func (g Game) Load(file game.File) ([]game.Level, []diag.Problem) {
	stem, _ := g.About().Stem(file.Base())
	level, problems := world.Load(file, stem)
	if level == nil {
		return nil, problems
	}
	return []game.Level{levelOf(level)}, problems
}
