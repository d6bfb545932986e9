package game

import (
	"slices"

	"playproof/internal/format/diag"
)

// Verdict is what was proved of a level.
type Verdict string

// The verdicts. Unwinnable means that every possibility was ruled out: a prover
// that stops early, for whatever reason, says Unknown.
const (
	Winnable   Verdict = "winnable"
	Unwinnable Verdict = "unwinnable"
	Unknown    Verdict = "unknown"
	Invalid    Verdict = "invalid"
	// Ending is that of a level which is not meant to be won, and of which nothing is proved.
	Ending Verdict = "ending"
)

// Fact is something about a level that design rules can constrain.
type Fact struct {
	Name string
	// Truth is true for a fact whose value is a bool, and false for a number.
	Truth bool
}

// Facts that more than one game gives.
const (
	Par         = "Par"
	HasDeadEnds = "Has Dead Ends"
)

// Request says what to prove.
type Request struct {
	Budget Budget
	// Facts names facts wanted beyond those that the game always proves. Names
	// of other games' facts are ignored.
	Facts []string
	// After is valid solution text; the proof starts where it ends, and the
	// report's solution and cost are of the moves that follow. Only a
	// Sequential level is given one.
	After string
	// SolutionOnly lets the prover skip all but the verdict and the solution.
	SolutionOnly bool
	// Known, unless nil, is the author's own solution, which wins. The function
	// Prove falls back on it, and a prover may start from it.
	Known *string
	// AnyWin lets the prover stop at a good win that it has not proved best, as a
	// hint may. How soon it stops goes by counts of states.
	AnyWin bool
	// Found, unless nil, is told of each win that is cheaper than the last, while
	// the proof goes on. Provers call Announce; the function Prove passes on only
	// wins that replay.
	Found func(solution string, cost int)
}

// Announce tells of a win that was found before the end of the proof.
func (r Request) Announce(solution string, cost int) {
	if r.Found != nil {
		r.Found(solution, cost)
	}
}

// Wants reports whether a fact was asked for.
func (r Request) Wants(fact string) bool { return slices.Contains(r.Facts, fact) }

// Report is the result of a proof.
type Report struct {
	Verdict Verdict `json:"verdict"`
	// Solution, Cost and Optimal are set when the level is winnable. Optimal
	// means that it is proved that nothing cheaper wins.
	Solution string `json:"solution"`
	Cost     int    `json:"cost"`
	Optimal  bool   `json:"optimal"`
	// LowerBound, unless the report is Optimal, is a cost below which it is
	// proved that nothing wins, or 0.
	LowerBound int `json:"lowerBound,omitempty"`
	// States counts the states visited.
	States int64 `json:"states"`
	// DeadEnds is set if they were looked for and the level is winnable.
	DeadEnds *DeadEnds `json:"deadEnds,omitempty"`
	// Facts holds each fact that was settled: a bool, an int or a float64.
	Facts map[string]any `json:"facts,omitempty"`
	// Evidence holds, for a fact that some play shows, that solution text. See
	// Witnessed.
	Evidence map[string]string `json:"evidence,omitempty"`
	// Unsettled names what had to be proved besides the verdict, and was not
	// within the budget. A fact that does not apply is in neither list.
	Unsettled []string `json:"unsettled,omitempty"`
	// Stop is why anything is unknown, and Reached how far the proof got, if
	// there is more to say than States: "no program of 7 symbols wins".
	Stop    Stop   `json:"stop,omitempty"`
	Reached string `json:"reached,omitempty"`
	// WhyNot says of an unwinnable level how near one can come, and what can never
	// be reached.
	WhyNot string `json:"whyNot,omitempty"`
	// WhyNotAt has the x and y of each cell that WhyNot blames.
	WhyNotAt [][2]int `json:"whyNotAt,omitempty"`
	// Details is the game's own findings: a struct that marshals to JSON.
	Details any `json:"details,omitempty"`
	// Notes are lines for a person to read under the verdict.
	Notes []string `json:"notes,omitempty"`
	// Problems are what the proof found wrong. An error fails the level.
	Problems []diag.Problem `json:"problems,omitempty"`
	// Bug means that Playproof caught itself in a falsehood, which Problems words.
	Bug bool `json:"bug,omitempty"`
}

// BugReport takes the place of a report that has been shown to be false.
func BugReport(flaw string) Report {
	return Report{Verdict: Unknown, Bug: true, Problems: []diag.Problem{diag.FileError("", "%s; this is a bug in Playproof", flaw)}}
}

// DeadEnds says whether a player can reach a position from which no win is left.
type DeadEnds struct {
	Verdict DeadEndVerdict `json:"verdict"`
	// Path leads into one, in Steps moves, the last of them fatal.
	Steps int    `json:"steps,omitempty"`
	Path  string `json:"path,omitempty"`
	// Causes, in a game that tells them apart, has a way into a dead end for each
	// part of the level's file that can lead to one, the shortest way first.
	Causes []DeadEndCause `json:"causes,omitempty"`
	// Incomplete means that there may be causes that are not listed.
	Incomplete bool `json:"incomplete,omitempty"`
}

// DeadEndCause is a part of a level's file that can lead from a position with a win to one without.
type DeadEndCause struct {
	Line   int `json:"line"`
	Column int `json:"column"`
	// Command is the last and fatal move of Path, which has Steps moves.
	Command string `json:"command"`
	Steps   int    `json:"steps"`
	Path    string `json:"path"`
	// Lost says in words what the fatal move did.
	Lost string `json:"lost"`
}

// DeadEndVerdict is the result of a search for dead ends.
type DeadEndVerdict string

// The results of a search for dead ends.
const (
	NoDeadEnds      DeadEndVerdict = "none"
	DeadEndFound    DeadEndVerdict = "found"
	DeadEndsUnknown DeadEndVerdict = "unknown"
)

// Settle records a fact's value.
func (r *Report) Settle(fact string, value any) {
	if r.Facts == nil {
		r.Facts = map[string]any{}
	}
	r.Facts[fact] = value
}

// SettleBy records a fact's value with the play that shows it.
func (r *Report) SettleBy(fact string, value any, solution string) {
	r.Settle(fact, value)
	if r.Evidence == nil {
		r.Evidence = map[string]string{}
	}
	r.Evidence[fact] = solution
}

// LeaveUnsettled records that the budget ran out before a fact was proved.
func (r *Report) LeaveUnsettled(fact string, stop Stop) {
	r.Unsettled, r.Stop = append(r.Unsettled, fact), stop
}
