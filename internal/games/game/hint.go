package game

import "playproof/internal/format/phrase"

// HintRequest asks for the next step from a player's position.
type HintRequest struct {
	Budget Budget
	// Solution is the player's play so far: valid solution text.
	Solution string
	// Plan is the Plan of the last hint, or any winning solution, or "". While
	// the player keeps to it so do the hints, which then need no search.
	Plan string
}

// HintKind says what a hint asks of the player.
type HintKind string

// The kinds of hint.
const (
	// HintMove gives a move for Session.Do.
	HintMove HintKind = "move"
	// HintRewind says that no win is left, and gives a position that has one.
	HintRewind HintKind = "rewind"
	// HintDone says that the solution so far already wins.
	HintDone HintKind = "done"
	// HintUnwinnable says that the level cannot be won at all.
	HintUnwinnable HintKind = "unwinnable"
	// HintUnknown says that the budget ran out.
	HintUnknown HintKind = "unknown"
)

// Hint is one step towards a win.
type Hint struct {
	Kind HintKind `json:"kind"`
	// Text says it in words for the player.
	Text string `json:"text"`
	// Move is the move of a HintMove.
	Move string `json:"move"`
	// Rewind is the solution text to go back to, for a HintRewind.
	Rewind string `json:"rewind"`
	// Plan is the whole winning solution that the hint is a step of.
	Plan string `json:"plan"`
}

// NoWinHint is the hint of a level that cannot be won, in every game.
func NoWinHint() Hint {
	return Hint{Kind: HintUnwinnable, Text: phrase.Say("This level cannot be won at all. That is not your fault!")}
}

// NoTimeHint is the hint of a search that ran out of budget, in every game.
func NoTimeHint() Hint {
	return Hint{Kind: HintUnknown, Text: phrase.Say("No hint was found in time. Try undoing a few moves, then ask again.")}
}

// EndingHint is the hint of a level that is not meant to be won.
func EndingHint() Hint {
	return Hint{Kind: HintUnknown, Text: phrase.Say("This is the ending, so there is nothing to win. Have a look round!")}
}
