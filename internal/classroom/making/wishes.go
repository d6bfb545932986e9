// Package making is the task of making a level: what a teacher can ask of it, and the
// list of those things being proved, which pupil and teacher see alike.
package making

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/author/rules"
	"playproof/internal/content/lookup"
	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

// Wish is a design rule that a teacher can tick: a fact, a sign and a value.
type Wish struct {
	Fact string `json:"fact"`
	Sign string `json:"sign"`
	// Value is "true", "false", or a number for the teacher to change.
	Value string `json:"value"`
	// Label is for the teacher. The number follows it.
	Label string `json:"label"`

	// words says it to the pupil.
	words func(n int) *phrase.Phrase
}

func plain(words *phrase.Phrase) func(int) *phrase.Phrase {
	return func(int) *phrase.Phrase { return words }
}

var wishes = []Wish{
	{game.HasDeadEnds, "=", "false", "No dead ends", plain(phrase.New("A player can never get stuck for good."))},
	{"Reaches Error", "=", "false", "No play that reaches an error", plain(phrase.New("No way of playing leads to an error."))},
	{"Rooms", ">=", "8", "Rooms that a player can reach, at least", func(n int) *phrase.Phrase {
		return phrase.Count("A player can visit at least {n} room.", "A player can visit at least {n} rooms.", n)
	}},
	{"Needs Key", "=", "true", "A key that is needed", plain(phrase.New("It cannot be won without a key."))},
	{"Needs Arrow", "=", "true", "An arrow that is needed", plain(phrase.New("It cannot be won without an arrow."))},
	{"Needs Plus", "=", "true", "A plus that is needed", plain(phrase.New("It cannot be won without a plus."))},
	{"Needs Minus", "=", "true", "A minus that is needed", plain(phrase.New("It cannot be won without a minus."))},
	{"Needs Split", "=", "true", "A split that is needed", plain(phrase.New("It cannot be won without a split."))},
	{"Needs Loop", "=", "true", "A loop that is needed", plain(phrase.New("It cannot be won without a loop."))},
	{"Tightest Window", ">=", "10", "Time for each jump, in sixtieths of a second, at least", func(n int) *phrase.Phrase {
		return phrase.New("No jump needs better timing than {n}/60 of a second.", "n", n)
	}},
	{game.Par, ">=", "10", "A par of at least", func(n int) *phrase.Phrase {
		return phrase.New("Even the best way to win takes {n} or more.", "n", n)
	}},
	{game.Par, "<=", "30", "A par of at most", func(n int) *phrase.Phrase {
		return phrase.New("The best way to win takes {n} or fewer.", "n", n)
	}},
}

// Wishes lists what can be ticked for a game's levels.
func Wishes(kind game.Game) []Wish {
	return slices.DeleteFunc(slices.Clone(wishes), func(wish Wish) bool {
		if wish.Fact == game.Par {
			return !provesPar(kind)
		}
		return !slices.ContainsFunc(kind.About().Facts, func(fact game.Fact) bool { return fact.Name == wish.Fact })
	})
}

// provesPar is false of a game that cannot prove the par even of its starter, as where a solution is a free program.
func provesPar(kind game.Game) bool {
	level, _ := lookup.Starter(kind).Load()
	return referee.Prove(context.Background(), level, game.Request{SolutionOnly: true}).Optimal
}

var comparison = regexp.MustCompile(`^\(?\s*([\w ]*?)\s*(>=|<=|=)\s*(\w+)\s*\)?$`)

// wordsFor says a rule to a pupil. One that is no wish is shown as the teacher wrote it.
func wordsFor(rule *rules.Invariant) string {
	if parts := comparison.FindStringSubmatch(rule.Text); parts != nil && len(rule.Facts) == 1 {
		number, err := strconv.Atoi(parts[3])
		isOfFact := strings.EqualFold(parts[1], rule.Facts[0]) || parts[1] == "" && rule.Owner.Fact != ""
		for _, wish := range wishes {
			isNumber := wish.Sign != "=" && err == nil
			if isOfFact && wish.Fact == rule.Facts[0] && wish.Sign == parts[2] && (isNumber || strings.EqualFold(wish.Value, parts[3])) {
				return wish.words(number).String()
			}
		}
	}
	return strings.TrimSpace(rule.Owner.Fact + " " + rule.Text)
}
