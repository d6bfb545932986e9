// Package moves makes a playable, provable level of any game of moves. Such a
// game gives its Rules, and each of its moves is written as one letter.
package moves

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
	"playproof/internal/prove/hints"
)

// Position is all that moves change, having won included. P is its own type.
type Position[P any] interface {
	// Clone returns a copy that shares nothing that a move changes.
	Clone() P
	// Key is equal for two positions only if they have the same futures.
	Key() string
}

// Rules are the plain rules of one level.
type Rules[P Position[P]] interface {
	// Start returns a fresh first position.
	Start() P
	// Step makes a move, by its index in Level.Moves, in a position that is not
	// won. A move that it refuses changes nothing, and the error tells the player why.
	Step(position P, move int) error
	Won(position P) bool
	// View is what the page draws: a struct that marshals to JSON.
	View(position P) any
}

// Move is one thing that a player can do.
type Move struct {
	// Letter stands for the move in a solution, where its case is ignored.
	Letter rune
	// Advice is the move as a hint gives it.
	Advice *phrase.Phrase
	// Restarts marks a restart key. It counts towards a win, but is no way out of a dead end.
	Restarts bool
}

// Level gives Rules all of game.Level but Info and Scene, and is game.Sequential.
type Level[P Position[P]] struct {
	Rules Rules[P]
	// Moves are in the order in which the plain prover tries them.
	Moves []Move
	// Unit is what messages call one move, and Help tells them the letters.
	Unit, Help string
	// State, unless nil, gives a replay's account of its last position.
	State func(position P) any
	// Concepts, unless nil, names the ideas that the play up to a position has used.
	Concepts func(position P) []string
	// Prover, unless nil, stands in for ProvePlainly. It may use up the position.
	Prover func(ctx context.Context, from P, request game.Request) game.Report

	recent recent[P]
}

// indexOf is the move that a letter stands for, or -1.
func (l *Level[P]) indexOf(letter rune) int {
	return slices.IndexFunc(l.Moves, func(move Move) bool { return unicode.ToUpper(move.Letter) == unicode.ToUpper(letter) })
}

// Spell writes moves, by their indexes, as solution text.
func (l *Level[P]) Spell(path []int) string {
	var text strings.Builder
	for _, move := range path {
		text.WriteRune(l.Moves[move].Letter)
	}
	return text.String() + "\n"
}

// play follows solution text until it ends or wins. Once a move is invalid the
// position is unknown, so there is at most one problem.
func (l *Level[P]) play(solution string) (*session[P], []diag.Problem) {
	s, at := &session[P]{level: l, position: l.Rules.Start()}, diag.Span{Line: 1, Length: 1}
	for _, letter := range solution {
		if l.Rules.Won(s.position) {
			break
		}
		at.Column++
		if letter == '\n' {
			at.Line, at.Column = at.Line+1, 0
		}
		if unicode.IsSpace(letter) {
			continue
		}
		move := l.indexOf(letter)
		if move < 0 {
			return nil, []diag.Problem{l.unknownMove(solution, at, letter)}
		}
		if err := s.step(move); err != nil {
			return nil, []diag.Problem{diag.NewSource("", solution).Problem(diag.Error, at,
				"%s %s (%c) is blocked: %v", l.Unit, diag.Number(len(s.played)+1), l.Moves[move].Letter, err)}
		}
	}
	return s, nil
}

func (l *Level[P]) unknownMove(solution string, at diag.Span, letter rune) diag.Problem {
	problem := diag.NewSource("", solution).Problem(diag.Error, at, "unknown move %q", string(letter))
	problem.Hint = l.Help
	if letter == '…' && l.indexOf('.') >= 0 {
		problem.Hint = "a word processor has joined three waits into one character: write ..."
	}
	return problem
}

// Open implements game.Level.
func (l *Level[P]) Open(solution string) (game.Session, []diag.Problem) {
	if s := l.resume(solution); s != nil {
		return s, nil
	}
	s, problems := l.play(solution)
	if s == nil {
		return nil, problems
	}
	return s, nil
}

// Replay implements game.Level.
func (l *Level[P]) Replay(solution string) (game.Outcome, []diag.Problem) {
	s, problems := l.play(solution)
	if s == nil {
		return game.Outcome{}, problems
	}
	outcome := game.Outcome{Status: s.Status(), Steps: len(s.played), Cost: len(s.played)}
	if l.State != nil {
		outcome.State = l.State(s.position)
	}
	if l.Concepts != nil {
		outcome.Concepts = l.Concepts(s.position)
	}
	return outcome, nil
}

// Prove implements game.Level.
func (l *Level[P]) Prove(ctx context.Context, request game.Request) game.Report {
	s, problems := l.play(request.After)
	switch {
	case s == nil:
		return game.Report{Verdict: game.Invalid, Problems: problems}
	case l.Prover != nil:
		return l.Prover(ctx, s.position, request)
	}
	return l.ProvePlainly(ctx, s.position, request)
}

// Hint implements game.Level.
func (l *Level[P]) Hint(ctx context.Context, request game.HintRequest) game.Hint {
	return hints.NextMove(ctx, l, request)
}

// Split implements game.Sequential.
func (l *Level[P]) Split(solution string) []string {
	var letters []string
	for _, letter := range solution {
		if move := l.indexOf(letter); move >= 0 {
			letters = append(letters, string(l.Moves[move].Letter))
		}
	}
	return letters
}

// Join implements game.Sequential.
func (*Level[P]) Join(letters []string) string { return strings.Join(letters, "") }

// Advise implements game.Sequential.
func (l *Level[P]) Advise(letter string) string {
	return l.Moves[l.indexOf([]rune(letter)[0])].Advice.String()
}

func (l *Level[P]) parse(text string) (move int, err error) {
	if letters := []rune(strings.TrimSpace(text)); len(letters) == 1 && l.indexOf(letters[0]) >= 0 {
		return l.indexOf(letters[0]), nil
	}
	return 0, fmt.Errorf("unknown move %.24q: %s", text, l.Help)
}
