package game

import (
	"context"
	"strings"
	"unicode"

	"playproof/internal/format/diag"
)

// Intended is a level of a game whose author names its ideas, and says in the level's
// own file what the level is for. Its Outcome.Concepts are the mechanics that a play uses.
type Intended interface {
	Intent() Intent
	// Avoiding is the same level, except that a move which uses one of the mechanics
	// leads nowhere. Its wins are exactly those of the level that use none of them.
	Avoiding(mechanics ...string) Provable
}

// Intent is what an author says of a level.
type Intent struct {
	// Source is the file that says it.
	Source *diag.Source
	// Mechanics names all those of the level's game, in the order of the file.
	Mechanics []string
	// Teaches has those that every win is said to use, as Mechanics spells them.
	Teaches []diag.Word
	// Par is nil if none is claimed.
	Par *ParRange
	// Solution, unless nil, is the author's own win.
	Solution *diag.Word
}

// ParRange is where par is said to lie, both ends included.
type ParRange struct {
	diag.Word
	Least, Most int
}

// IntentOf is empty for a level that says nothing.
func IntentOf(level Provable) Intent {
	if intended, says := level.(Intended); says {
		return intended.Intent()
	}
	return Intent{}
}

// Needs names the fact that every win uses a mechanic: "Needs Thin Ice".
func Needs(mechanic string) string {
	fact := "Needs"
	for word := range strings.FieldsSeq(mechanic) {
		letters := []rune(word)
		fact += " " + string(unicode.ToUpper(letters[0])) + string(letters[1:])
	}
	return fact
}

// Excerpted is a level of a Collection whose proof is worth remembering while others are edited.
type Excerpted interface {
	// Excerpt stands for all of its file that its report may depend on, but for where
	// in the file the level begins.
	Excerpt() string
}

// Ruled is a Collection whose levels share rules that their author wrote.
type Ruled interface {
	// IdleRules warns of each rule that it is proved no play of a file's levels uses.
	IdleRules(ctx context.Context, levels []Level) []diag.Problem
}

// SolutionKeeper is a level whose author's own win can stand with it in its file.
type SolutionKeeper interface {
	// WithSolution returns the file's text with a win in it, in place of any earlier one, if it can be written there.
	WithSolution(solution string) (text string, kept bool)
}
