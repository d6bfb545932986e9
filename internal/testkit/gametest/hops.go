// Package gametest is the smallest game there could be, for tests of the code
// that all games share.
package gametest

import (
	"errors"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
	"playproof/internal/games/moves"
)

// Hops has a level on each line of its files. A frog steps or hops to the right
// along the line, and must stop on "*". It cannot land on "~".
type Hops struct{}

// About implements game.Game.
func (Hops) About() game.About {
	return game.About{Name: "hops", Endings: []string{".hops"}, Unit: "move", Pace: game.TurnBased, Facts: []game.Fact{{Name: game.HasDeadEnds, Truth: true}}}
}

// Starter implements game.Game.
func (Hops) Starter(name string) map[string][]byte { return map[string][]byte{name: []byte("..~.*.")} }

// Recognises implements game.Collection.
func (Hops) Recognises(file game.File) bool { return !strings.HasPrefix(file.Base(), "notes") }

// Load implements game.Game.
func (Hops) Load(file game.File) (levels []game.Level, problems []diag.Problem) {
	source, problems := file.Source(1 << 10)
	if source == nil {
		return nil, problems
	} else if !strings.Contains(source.Text, "*") {
		return nil, []diag.Problem{diag.FileError(file.Name, "there is no goal")}
	}
	for line := range strings.FieldsSeq(source.Text) {
		letters := []moves.Move{{Letter: 's', Advice: phrase.New("Step.")}, {Letter: 'h', Advice: phrase.New("Hop.")}}
		levels = append(levels, level{&moves.Level[*frog]{Rules: pond(line), Moves: letters, Unit: "move", Help: "a move is s or h"}, line})
	}
	return levels, nil
}

type level struct {
	*moves.Level[*frog]
	line string
}

func (l level) Info() game.Info {
	return game.Info{Title: l.line, Hash: game.Hash(l.line), Collection: "Ponds"}
}
func (l level) Scene() any { return l.line }

type frog struct{ at int }

func (f *frog) Clone() *frog { return &frog{f.at} }
func (f *frog) Key() string  { return strconv.Itoa(f.at) }

type pond string

func (p pond) Start() *frog     { return &frog{} }
func (p pond) Won(f *frog) bool { return p[f.at] == '*' }
func (p pond) View(f *frog) any { return f.at }

func (p pond) Step(f *frog, move int) error {
	to := f.at + move + 1
	if to >= len(p) || p[to] == '~' {
		return errors.New("that is water")
	}
	f.at = to
	return nil
}
