package prove

import (
	"slices"

	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/games/zurk/wdl"
	"playproof/internal/games/zurk/world"
)

// Examine records what the last command of a path shows, if anything: a cause of a
// dead end, or a needless "doom". Every finding of either kind is proved here.
func (p *causeSearch) Examine(path model.Path) {
	before, result := p.Play(p.Start, path[:len(path)-1])
	after, last := p.Play(before.State, path[len(path)-1:])
	switch {
	case result != world.Done || last != world.Done:
	case after.Doomed && p.Fate(after.State) == model.Alive:
		for _, id := range after.Ran {
			if doom := p.World.Clauses[id].Statement(wdl.Doom); doom != nil {
				record(&p.NeedlessDooms, Cause{Clause: id, Span: doom.Span, Path: path})
			}
		}
	case !after.Doomed && p.Fate(after.State) == model.Dead && p.Fate(before.State) == model.Alive:
		p.recordFatal(path)
	}
}

// recordFatal takes a path whose last command is proved to lose the last win.
func (p *causeSearch) recordFatal(path model.Path) {
	before, _ := p.Play(p.Start, path[:len(path)-1])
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

// IsCause implements Judge.
func (p *causeSearch) IsCause(clause int) bool { return indexOf(p.Causes, clause) >= 0 }

// phase is the state after a command or one of its Turns, and the outer clause that ran.
type phase struct {
	state  world.State
	clause *world.Clause
}

// phases runs a command with no Turn, then with the first, and so on.
func (p *causeSearch) phases(before world.State, command world.Command) (phases []phase) {
	cut, ran := *p.World, 0
	for turns := range len(p.World.Turns) + 1 {
		cut.Turns = p.World.Turns[:turns]
		machine := world.Machine{World: &cut, State: slices.Clone(before), Quiet: true}
		machine.Do(command)
		phases = append(phases, phase{state: machine.State})
		if len(machine.Ran) > ran {
			phases[turns].clause, ran = p.World.Clauses[machine.Ran[ran]], len(machine.Ran)
		}
	}
	return phases
}

// blame names the causes of a fatal step, by the rule of symbolic.Blame.
func (p *causeSearch) blame(before world.State, command world.Command) (causes []Cause) {
	phases := p.phases(before, command)
	own := Cause{Clause: symbolic.CauseOf(command.Verb, phases[0].clause), Span: phases[0].clause.Span}
	if command.Verb.Room != world.None {
		own.Span = command.Verb.Span
	}
	changes := func(places []int, a, b world.State) bool {
		return slices.ContainsFunc(places, func(place int) bool { return a[place] != b[place] })
	}
	safe := func(state world.State) bool { return p.fateOf(p.Untimed, state) != model.Dead }
	if command.Verb.Free || !p.Relevant.TurnsAct() || changes(p.Whole.Places(p.Controls), before, phases[0].state) || !safe(phases[0].state) {
		return []Cause{own}
	}
	onlyLate, ticked := safe(phases[len(phases)-1].state), false
	for i, now := range phases[1:] {
		was := phases[i].state
		ticks := changes(p.Whole.Places(p.Controls), was, now.state)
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
