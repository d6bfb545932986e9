package python

import (
	"math/big"
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/python/syntax"
	"playproof/internal/games/python/world"
)

// Scene is the task, as it is shown.
type Scene struct {
	Example  Example  `json:"example"`
	Goals    int      `json:"goals"`
	Uses     []string `json:"uses"`
	Shuffled bool     `json:"shuffled"`
	// Kinds are the gems that a queue may hold, and Longest is how many.
	Kinds   []string `json:"kinds"`
	Longest int      `json:"longest"`
	// Queues is how many queues there are, in digits, since JSON could not hold the number.
	Queues string `json:"queues"`
}

// Example is a queue, with what a winning program does with it.
type Example struct {
	Queue      []string `json:"queue"`
	Deliveries []Gem    `json:"deliveries"`
	Printed    []string `json:"printed"`
}

// Gem is one that has left the spawner.
type Gem struct {
	// Name is written "orange square".
	Name string `json:"name"`
	// Goal is 0 until it is delivered.
	Goal int `json:"goal"`
}

// View is the program, and what has been found of it since it last changed.
type View struct {
	Text string `json:"text"`
	// Refusal is why it is not in the language.
	Refusal *Remark `json:"refusal"`
	// Shown is its run on the queue that is shown.
	Shown   *Film      `json:"shown"`
	Verdict *Judgement `json:"verdict"`
}

// Remark is a sentence for the player about a place in the program, or about all of it.
type Remark struct {
	diag.Span
	Text string `json:"text"`
}

// Judgement is what the program does on every queue.
type Judgement struct {
	// Reason is "" for a win.
	Reason string `json:"reason"`
	// Text says why it loses.
	Text string `json:"text"`
	// Failing is its run on the shortest queue that breaks it, if one does.
	Failing *Film `json:"failing"`
}

// Film is a run on one queue, up to its end or the first thing that is wrong.
type Film struct {
	Example Example `json:"example"`
	Frames  []Frame `json:"frames"`
	// Deliveries and Printed are all the output, of which each frame has seen the beginning.
	Deliveries []Gem    `json:"deliveries"`
	Printed    []string `json:"printed"`
	// Reason is "" if the run is right. Otherwise Fault says what went wrong, and Tip may guess why.
	Reason string  `json:"reason"`
	Fault  *Remark `json:"fault"`
	Tip    *Remark `json:"tip"`
}

// Frame is a run after one step.
type Frame struct {
	Line int `json:"line"`
	// Gems are those that have been taken, in the queue's order.
	Gems      []Gem            `json:"gems"`
	Variables []world.Variable `json:"variables"`
	Delivered int              `json:"delivered"`
	Printed   int              `json:"printed"`
}

// Scene implements game.Level.
func (l *Level) Scene() any {
	queues, kinds := new(big.Int), big.NewInt(int64(len(l.Kinds)))
	for range world.MaxQueue {
		queues.Mul(queues.Add(queues, big.NewInt(1)), kinds)
	}
	return Scene{
		Example: l.example(l.Gems), Goals: l.Goals, Uses: l.Uses.Names(), Shuffled: l.Shuffled,
		Kinds: world.GemNames(l.Kinds), Longest: world.MaxQueue, Queues: queues.String(),
	}
}

// What the page is given of a long run. An endless loop is shown for only a few rounds.
const (
	mostStepsAGem, mostStepsOfEndless = 150, 24
	mostLines, longestLine            = 200, 200
	mostVariables                     = 24
)

func shortened(lines []string) []string {
	lines = append([]string{}, lines[:min(len(lines), mostLines)]...)
	for i, line := range lines {
		if letters := []rune(line); len(letters) > longestLine {
			lines[i] = string(letters[:longestLine]) + "…"
		}
	}
	return lines
}

func gemsOf(taken []world.Taken) []Gem {
	gems := make([]Gem, len(taken))
	for i, each := range taken {
		gems[i] = Gem{each.String(), int(each.Goal)}
	}
	return gems
}

func (l *Level) example(queue []world.Gem) Example {
	wanted := l.Wanted(queue)
	return Example{Queue: world.GemNames(queue), Deliveries: gemsOf(wanted.Deliveries()), Printed: shortened(wanted.Lines())}
}

func (l *Level) judgementOf(program *world.Program, verdict world.Verdict) *Judgement {
	judgement := &Judgement{}
	if verdict.Fault != nil {
		judgement.Reason, judgement.Text = verdict.Fault.Reason, verdict.Fault.Why.String()
	}
	if verdict.Queue != nil {
		judgement.Failing = l.film(program, verdict.Queue)
	}
	return judgement
}

func (l *Level) film(program *world.Program, queue []world.Gem) *Film {
	film := &Film{Example: l.example(queue), Frames: []Frame{}, Deliveries: []Gem{}}
	whole := l.NewRun(program, queue)
	fault := whole.Finish()
	last := whole.Steps
	if fault != nil {
		film.Reason, film.Fault, film.Tip = fault.Reason, &Remark{diag.Span{Line: fault.Line}, fault.Why.String()}, tipOn(program, fault)
		if fault.Reason == world.Wrong {
			_, last = whole.Difference()
		}
	}
	run, sinceTaken := l.NewRun(program, queue), 0
	for run.Steps < last {
		taken := len(run.Gems())
		if run.Step(); len(run.Gems()) > taken {
			sinceTaken = 0
		}
		sinceTaken++
		if film.Reason == world.Endless && len(run.Gems()) == len(whole.Gems()) && sinceTaken > mostStepsOfEndless {
			break
		} else if sinceTaken <= mostStepsAGem || run.Steps == last {
			variables := run.Variables()
			film.Frames = append(film.Frames, Frame{run.Line, gemsOf(run.Gems()), variables[max(len(variables)-mostVariables, 0):], len(run.Deliveries), len(run.Printed)})
		}
	}
	var lines []string
	for _, line := range run.Printed {
		lines = append(lines, line.Piece)
	}
	for _, gem := range run.Deliveries {
		film.Deliveries = append(film.Deliveries, Gem{gem.Piece.String(), int(gem.Piece.Goal)})
	}
	film.Printed = shortened(lines)
	return film
}

// tipOn picks the tip that is likeliest to explain a fault: that of its own line, or else the first.
func tipOn(program *world.Program, fault *world.Fault) *Remark {
	if len(program.Tips) == 0 {
		return nil
	}
	tip := program.Tips[max(slices.IndexFunc(program.Tips, func(tip syntax.Tip) bool { return tip.Line == fault.Line }), 0)]
	return &Remark{diag.Span{Line: tip.Line}, tip.Text.String()}
}
