package world

import (
	"slices"

	"playproof/internal/format/phrase"
	"playproof/internal/games/python/syntax"
)

// Wanted is what a winning program does with a queue of the level's kinds.
func (l *Level) Wanted(queue []Gem) Output {
	edge := l.Behaviour.Start
	output := edge.Output
	for _, gem := range queue {
		edge = l.Behaviour.States[edge.To].Next[slices.Index(l.Kinds, gem)]
		output = output.then(edge.Output)
	}
	return output.then(l.Behaviour.States[edge.To].End)
}

// Run is a program on one queue, a step at a time: the plain rules, which the page shows.
type Run struct {
	*Machine
	level *Level
	queue []Gem
	Steps int
	// Deliveries and Printed are its output so far.
	Deliveries []Made[Taken]
	Printed    []Made[string]
}

// Made is a piece of output, with the line and the step that made it.
type Made[Piece any] struct {
	Piece      Piece
	Line, Step int
}

// NewRun stands before a program's first line.
func (l *Level) NewRun(program *Program, queue []Gem) *Run {
	return &Run{Machine: newMachine(program, l.Goals, newWork()), level: l, queue: queue}
}

// IsOver reports whether the program has ended, well or not.
func (r *Run) IsOver() bool { return r.status == ended || r.program.Code[r.next].Op == syntax.End }

// Step runs one line. A line that calls a function of the program's own takes a step
// before that function's lines, and another after them.
func (r *Run) Step() {
	r.Steps++
	for r.execute(); r.status != ended; r.execute() {
		if r.status == waiting && int(r.taken) < len(r.queue) {
			r.give(r.queue[r.taken])
		} else if r.status == waiting {
			r.empty()
		}
		if op := r.program.Code[r.next].Op; op == syntax.Line || op == syntax.Return || op == syntax.End {
			break
		}
	}
	output := r.collect()
	for _, gem := range output.Deliveries() {
		r.Deliveries = append(r.Deliveries, Made[Taken]{gem, r.Line, r.Steps})
	}
	for _, line := range output.Lines() {
		r.Printed = append(r.Printed, Made[string]{line, r.Line, r.Steps})
	}
}

// Finish runs to the end, which always comes, and returns what is wrong, or nil.
func (r *Run) Finish() *Fault {
	for !r.IsOver() {
		r.Step()
	}
	if r.Fault != nil || r.level.Behaviour == nil {
		return r.Fault
	}
	fault, _ := r.Difference()
	return fault
}

// Difference is the first thing in which a finished run's output is wrong, or nil. It
// comes with the step that made it, or the last if something is missing.
func (r *Run) Difference() (*Fault, int) {
	wanted := r.level.Wanted(r.queue)
	deliveryFault, deliveryStep := firstDifference(r.Deliveries, wanted.Deliveries(), r.Steps, r.wrongDelivery)
	lineFault, lineStep := firstDifference(r.Printed, wanted.Lines(), r.Steps, wrongLine)
	if deliveryFault == nil || lineFault != nil && lineStep < deliveryStep {
		return lineFault, lineStep
	}
	return deliveryFault, deliveryStep
}

// firstDifference words it with explain, which is given what is left of each side from there on.
func firstDifference[Piece comparable](made []Made[Piece], wanted []Piece, steps int, explain func([]Made[Piece], []Piece) *phrase.Phrase) (*Fault, int) {
	for len(made) > 0 && len(wanted) > 0 && made[0].Piece == wanted[0] {
		made, wanted = made[1:], wanted[1:]
	}
	if len(made) > 0 {
		return &Fault{Wrong, made[0].Line, explain(made, wanted)}, made[0].Step
	} else if len(wanted) > 0 {
		return &Fault{Wrong, 0, explain(made, wanted)}, steps
	}
	return nil, steps
}

func (r *Run) wrongDelivery(made []Made[Taken], wanted []Taken) *phrase.Phrase {
	if len(made) == 0 {
		return phrase.New("The program ends, but goal {goal} still wants the {wanted}. Make sure that deliver is run for that gem: check how far in its line starts, and any if above it.",
			"goal", int(wanted[0].Goal), "wanted", wanted[0].Phrase())
	}
	line, gem := made[0].Line, made[0].Piece
	switch {
	case len(wanted) == 0:
		return phrase.New("Line {line} delivers the {gem}, which is not wanted. Leave it out with an if, or check what your if tests.", "line", line, "gem", gem.Phrase())
	case gem.Gem == wanted[0].Gem:
		return phrase.New("Line {line} delivers the {gem} to goal {goal}, but it belongs in goal {right}. Look at how your program chooses the goal.",
			"line", line, "gem", gem.Phrase(), "goal", int(gem.Goal), "right", int(wanted[0].Goal))
	case len(made) > len(wanted):
		return phrase.New("Line {line} delivers the {gem}, but the {wanted} is wanted next. Leave it out with an if, or check what your if tests.",
			"line", line, "gem", gem.Phrase(), "wanted", wanted[0].Phrase())
	case len(made) < len(wanted):
		return phrase.New("Line {line} delivers the {gem}, but the {wanted} is wanted first. Make sure that deliver is run for that gem: check how far in its line starts, and any if above it.",
			"line", line, "gem", gem.Phrase(), "wanted", wanted[0].Phrase())
	}
	return phrase.New("Line {line} delivers the {gem}, but the {wanted} is wanted. Use Step to see what your program does to the gem before that line.",
		"line", line, "gem", gem.Phrase(), "wanted", wanted[0].Phrase())
}

func wrongLine(made []Made[string], wanted []string) *phrase.Phrase {
	switch {
	case len(made) == 0:
		return phrase.New("The program ends without printing “{wanted}”. Make sure that a print is run for it.", "wanted", clipped(wanted[0]))
	case len(made) > len(wanted):
		return phrase.New("Line {line} prints “{text}”, which is not wanted. Your program prints too often: check how far in that line starts, or remove it.",
			"line", made[0].Line, "text", clipped(made[0].Piece))
	}
	return phrase.New("Line {line} prints “{text}”, but “{wanted}” is wanted. Use Step to watch your variables change.",
		"line", made[0].Line, "text", clipped(made[0].Piece), "wanted", clipped(wanted[0]))
}

// Gems are those that have been taken, in the queue's order.
func (r *Run) Gems() []Taken { return r.gems[:r.taken] }

// Variable is one that has a value.
type Variable struct {
	Name string `json:"name"`
	// Function is the one that it belongs to, or "".
	Function string `json:"function"`
	// Value is as a program would write it.
	Value string `json:"value"`
	// Gem is the place in the queue of the gem that it holds, or -1.
	Gem int `json:"gem"`
}

// Variables lists the global ones, and then those of the function that is running.
func (r *Run) Variables() []Variable {
	variables := []Variable{}
	list := func(owner string, names []string, values []value) {
		for i, name := range names {
			if held := values[i]; held.kind == gemValue {
				variables = append(variables, Variable{name, owner, r.shown(held), int(held.n)})
			} else if held.kind != unset && held.kind != function {
				variables = append(variables, Variable{name, owner, r.shown(held), -1})
			}
		}
	}
	list("", r.program.Globals, r.values)
	if len(r.calls) > 0 {
		list(r.running().Name, r.running().Locals, r.values[r.calls[len(r.calls)-1].base:])
	}
	return variables
}
