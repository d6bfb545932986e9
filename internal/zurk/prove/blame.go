package prove

import (
	"slices"

	"playproof/internal/zurk/symbolic"
	"playproof/internal/zurk/wdl"
	"playproof/internal/zurk/world"
)

// examine records what the last command of a path shows, if anything: a cause of a
// dead end, or a needless "doom". Every finding of either kind is proved here.
func (p *prover) examine(path Path) {
	before, result := p.play(p.Start, path[:len(path)-1])
	after, last := p.play(before.State, path[len(path)-1:])
	switch {
	case result != world.Done || last != world.Done:
	case after.Doomed && p.is(alive, after.State):
		for _, id := range after.Ran {
			if doom := p.World.Clauses[id].Statement(wdl.Doom); doom != nil {
				record(&p.NeedlessDooms, Cause{Clause: id, Span: doom.Span, Path: path})
			}
		}
	case !after.Doomed && p.is(dead, after.State) && p.is(alive, before.State):
		p.recordFatal(path)
	}
}

// recordFatal takes a path whose last command is proved to lose the last win.
func (p *prover) recordFatal(path Path) {
	before, _ := p.play(p.Start, path[:len(path)-1])
	for _, cause := range p.blame(before.State, path[len(path)-1]) {
		cause.Path = path
		record(&p.Causes, cause)
	}
}

// record keeps the shortest path for each clause.
func record(causes *[]Cause, cause Cause) {
	if i := indexOf(*causes, cause.Clause); i < 0 {
		*causes = append(*causes, cause)
	} else if len(cause.Path) <= len((*causes)[i].Path) {
		(*causes)[i] = cause
	}
}

func indexOf(causes []Cause, clause int) int {
	return slices.IndexFunc(causes, func(cause Cause) bool { return cause.Clause == clause })
}

func (p *prover) isCause(clause int) bool { return indexOf(p.Causes, clause) >= 0 }

// stage is the state after a command or one of its Turns, and the outer clause that ran.
type stage struct {
	state  world.State
	clause *world.Clause
}

// stages runs a command with no Turn, then with the first, and so on.
func (p *prover) stages(before world.State, command world.Command) (stages []stage) {
	cut, ran := *p.World, 0
	for turns := range len(p.World.Turns) + 1 {
		cut.Turns = p.World.Turns[:turns]
		machine := world.Machine{World: &cut, State: slices.Clone(before), Quiet: true}
		machine.Do(command)
		stages = append(stages, stage{state: machine.State})
		if len(machine.Ran) > ran {
			stages[turns].clause, ran = p.World.Clauses[machine.Ran[ran]], len(machine.Ran)
		}
	}
	return stages
}

// blame names the causes of a fatal step, by the rule of symbolic.Blame.
func (p *prover) blame(before world.State, command world.Command) (causes []Cause) {
	stages := p.stages(before, command)
	own := Cause{Clause: symbolic.CauseOf(command.Verb, stages[0].clause), Span: stages[0].clause.Span}
	if command.Verb.Room != world.None {
		own.Span = command.Verb.Span
	}
	changes := func(places []int, a, b world.State) bool {
		return slices.ContainsFunc(places, func(place int) bool { return a[place] != b[place] })
	}
	safe := func(state world.State) bool { return p.fateOf(p.untimed, state) != dead }
	if command.Verb.Free || !p.relevant.TurnsAct() || changes(p.whole.Places(p.controls), before, stages[0].state) || !safe(stages[0].state) {
		return []Cause{own}
	}
	onlyLate, ticked := safe(stages[len(stages)-1].state), false
	for i, now := range stages[1:] {
		was := stages[i].state
		ticks := changes(p.whole.Places(p.controls), was, now.state)
		if ticks && onlyLate || !slices.Equal(was, now.state) && safe(was) && !safe(now.state) {
			causes = append(causes, Cause{Clause: now.clause.ID, Span: now.clause.Span, ByTurn: true})
		}
		ticked = ticked || ticks
	}
	if onlyLate && !ticked {
		causes = append(causes, own)
	}
	return causes
}
