// Package game says what a game is, and knows no game. The comments on its
// interfaces are the contract; internal/games tests every game against it.
package game

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
)

// Game is one kind of game.
type Game interface {
	// About describes the game.
	About() About
	// Load reads a file's levels, in order, and reports all its faults. There
	// is no level exactly when one of them is an error, and more than one only
	// in a Collection. No input makes it panic.
	Load(file File) ([]Level, []diag.Problem)
	// Starter returns a commented, winnable level to be saved under the base
	// name given, and any files that belong beside it, all by name.
	Starter(name string) map[string][]byte
}

// About is what the rest of the program needs to know of a game.
type About struct {
	// Name is the game's name on the command line and in JSON.
	Name string `json:"name"`
	// Endings are the lower-case ends of its levels' names, the usual one first.
	Endings []string `json:"endings"`
	// Unit is what a solution's cost counts, in the singular.
	Unit string `json:"unit"`
	// Facts are what its prover can tell design rules, besides Par.
	Facts []Fact `json:"-"`
	// Concepts are the ideas that its levels can claim to teach.
	Concepts []string `json:"-"`
	// Symbols are those that a generated level can be kept to, in a game of programs.
	Symbols []string `json:"-"`
	// Companions are the endings of other files that its levels read, such as
	// pictures, wherever those are kept.
	Companions []string `json:"-"`
	Pace       Pace     `json:"pace"`
}

// Pace is how a player's input makes up a solution.
type Pace string

// The paces. A level of any game but a Programmed one is Sequential.
const (
	// Programmed solutions are put together in any order, and then run.
	Programmed Pace = "programmed"
	// TurnBased solutions are moves in order, and the game waits for each.
	TurnBased Pace = "turn-based"
	// RealTime solutions are moves in order, made against the clock.
	RealTime Pace = "real-time"
)

// Only returns what Load does, in a game of one level a file. The level may be nil.
func Only[Loaded interface {
	Level
	comparable
}](level Loaded, problems []diag.Problem) ([]Level, []diag.Problem) {
	if level == *new(Loaded) {
		return nil, problems
	}
	return []Level{level}, problems
}

// Stem returns a level's name without its ending, and whether it is a level of
// this game.
func (a About) Stem(name string) (string, bool) {
	for _, ending := range a.Endings {
		if cut := len(name) - len(ending); cut >= 0 && strings.EqualFold(name[cut:], ending) {
			return name[:cut], true
		}
	}
	return name, false
}

// Level is a loaded level. It never changes, so goroutines may share it.
type Level interface {
	Provable
	// Info describes the level.
	Info() Info
	// Scene is what the page draws that no move changes: a struct that
	// marshals to JSON. It may read pictures from beside the level's file.
	Scene() any
	// Open starts a session at the position that solution text reaches. The
	// session is nil exactly when the text is invalid, except that a game whose
	// solutions are typed opens any text, and lists no moves until it is valid.
	Open(solution string) (Session, []diag.Problem)
	// Hint gives one step towards a win. Following hints alone wins any level
	// that can be won, unless the budget runs out.
	Hint(ctx context.Context, request HintRequest) Hint
}

// Provable is a prover with the plain rules that it is held to.
type Provable interface {
	// Replay plays solution text by the plain rules. Problems, which name no
	// file, mean that the text is invalid.
	Replay(solution string) (Outcome, []diag.Problem)
	// Prove decides whether the level can be won. Within the budget, the same
	// request gives the same report whatever Budget.Jobs is. Call it through
	// the function Prove, which replays the evidence.
	Prove(ctx context.Context, request Request) Report
}

// Sequential is a level whose solutions are moves in order. Any beginning of
// one is a position that Request.After can start from.
type Sequential interface {
	Provable
	// Split lists the moves of valid solution text, each as Session.Do takes it.
	Split(solution string) []string
	// Join writes moves as solution text.
	Join(moves []string) string
	// Advise words a move as advice to the player.
	Advise(move string) string
}

// JoinLines is the Join of a game that writes one move a line.
func JoinLines(moves []string) string {
	if len(moves) == 0 {
		return ""
	}
	return strings.Join(moves, "\n") + "\n"
}

// Info is what every level says of itself.
type Info struct {
	Title string `json:"title"`
	Brief string `json:"brief"`
	// Translations is nil unless the file gives those by language.
	Translations *phrase.Translations `json:"translations,omitempty"`
	// Hash covers all that affects play and nothing else, so that progress
	// outlives a mended brief. It is stored in progress files: the same level
	// must keep the same hash in every release.
	Hash string `json:"hash"`
	// Start is the solution text that a player begins with.
	Start string `json:"start"`
	// Collection is the title of the level's file, if that holds many levels.
	Collection string `json:"-"`
	// Line is where the level begins in such a file, and Named says that its author gave it
	// a title for messages to use.
	Line  int  `json:"-"`
	Named bool `json:"-"`
	// Section, unless empty, names the run of its file's levels that it is in.
	Section string `json:"section,omitempty"`
	// Ending says that it is not meant to be won. It counts in no mark.
	Ending bool `json:"ending,omitempty"`
}

// Session is one player's game in progress. Undo, saving and resuming need no
// help from it: they open a new session from an earlier Solution.
type Session interface {
	// Do makes a move written as text. A move that it refuses changes nothing,
	// and the error says why in words for the player.
	Do(move string) error
	// Moves lists moves that Do would accept now, though perhaps not all.
	Moves() []string
	// View is what the page draws now: a struct that marshals to JSON.
	View() any
	// Solution is the play so far as solution text. Opening it gives a session
	// with the same Solution.
	Solution() string
	// Status says how play stands. When it is Won or Lost, replaying Solution
	// says the same.
	Status() Status
}

// Status is how a run stands.
type Status string

// The statuses.
const (
	Unfinished Status = "unfinished"
	Won        Status = "won"
	Lost       Status = "lost"
)

// Outcome is the result of a replay.
type Outcome struct {
	Status Status `json:"outcome"`
	// Reason is one of the game's fixed words for why the run ended.
	Reason string `json:"reason,omitempty"`
	Steps  int    `json:"steps"`
	// Cost is the solution's cost, in the game's unit.
	Cost int `json:"cost"`
	// Concepts are the ideas that the solution uses, for a teacher's marks.
	Concepts []string `json:"concepts,omitempty"`
	// State is the game's own account of the last position.
	State any `json:"state,omitempty"`
}

// Hash condenses a canonical description of a level into an Info.Hash.
func Hash(description string) string {
	return HashOf(func(to io.Writer) { _, _ = io.WriteString(to, description) })
}

// HashOf is Hash for a description that may be too long to hold.
func HashOf(describe func(io.Writer)) string {
	sum := sha256.New()
	describe(sum)
	return hex.EncodeToString(sum.Sum(nil)[:12])
}

// Refusal turns the first problem of a move's text into the error of Do.
func Refusal(problems []diag.Problem) error {
	if len(problems) == 0 {
		return nil
	}
	return errors.New(problems[0].Sentence())
}
