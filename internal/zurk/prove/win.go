package prove

import (
	"slices"
	"strings"

	"playproof/internal/zurk/planner"
	"playproof/internal/zurk/world"
)

// The first round's share of each search: states expanded greedily, and states in an abstraction.
const firstExpansions, firstAbstraction = 1 << 11, 1 << 15

// findWin gives each method a turn, with more effort in each round, until one finds
// a win or proves that there is none.
func (p *prover) findWin() {
	variants := p.variants()
	for scale := 1; !p.decided(); scale *= 4 {
		expansions := scale * firstExpansions
		methods := []func(){
			func() {
				p.takeOutcome(p.planner(p.relevant).AnyWin(p.relevant.Start, planner.Guidance{Expansions: expansions / 2}))
			},
			func() { p.refine(scale * firstAbstraction) },
		}
		refill := func() { p.winByRefilling(variants, expansions) }
		for _, i := range outermostFirst(len(variants)) {
			methods = append(methods, func() { p.winVariant(variants[:i+1], p.bySearch(expansions), expansions) }, refill)
		}
		methods = append(methods, p.winByModel)
		for i := range variants {
			methods = append(methods, func() { p.winVariant(variants[:i+1], p.byModel, expansions) })
		}
		for _, v := range variants[1:] {
			methods = append(methods, v.winUnhurried, refill)
		}
		methods = append(methods, func() { p.winInTime(8 * scale * firstAbstraction) })
		for i := 0; i < len(methods) && !p.decided(); i++ {
			p.attempt(int64(scale)*patience/2, methods[i])
		}
		if !p.decided() && !p.outOfTime() && (scale == 16 || p.Stop != "") {
			p.list(p.affordable(thoroughListing))
		}
		if p.Stop != "" {
			break
		}
	}
	if p.Win != nil && !p.Optimal {
		p.attempt(unlimited, func() { p.shortenWin(p.Task, &p.Win) })
		p.announce()
	}
}

// outermostFirst lists the first and the last of some indexes, and then the rest downward.
func outermostFirst(count int) []int {
	indexes := []int{0}
	for i := count - 1; i > 0; i-- {
		indexes = append(indexes, i)
	}
	return indexes
}

// takeKnown starts from the author's own solution, if each of its lines is a command
// that the prover has.
func (p *prover) takeKnown() {
	if p.Known == nil || p.decided() {
		return
	}
	var path Path
	machine := p.machineAt(p.Start)
	for line := range strings.Lines(*p.Known) {
		room := machine.State.Room()
		index := slices.IndexFunc(p.commands.commands, func(command world.Command) bool {
			verb := p.World.Spelling(command.Verb, room)
			return verb != "" && (command.Verb.Room == room || command.Verb.Room == world.None) &&
				strings.HasPrefix(line, verb) && p.World.Typed(command, room) == strings.TrimSpace(line)
		})
		if index >= 0 && machine.Do(p.commands.commands[index]) != world.Refused {
			path = append(path, p.commands.commands[index])
		}
	}
	p.takeIfReal(path)
}

// winByModel asks first whether there is a win even in the loosest system.
func (p *prover) winByModel() {
	trail := p.model(p.loosestSystem()).Way(p.loosest.Wins)
	if trail != nil {
		trail = p.model(p.relevant).Way(p.relevant.Wins)
	}
	p.takeOutcome(planner.Outcome{Trail: trail, Impossible: trail == nil})
}

// takeOutcome takes what a search of the relevant system found.
func (p *prover) takeOutcome(outcome planner.Outcome) {
	p.Unwinnable = outcome.Impossible
	if path, found := p.pathAlong(p.Task, p.relevant, outcome.Trail, isWin); found {
		p.offerWin(path)
	}
}

func (p *prover) offerWin(path Path) {
	if p.Win == nil || len(path) <= len(p.Win) {
		p.Win = path
	}
	p.announce()
}

// announce tells of the win, if it is the shortest yet.
func (p *prover) announce() {
	p.raiseBound(1)
	if p.Found != nil && (p.announced == 0 || len(p.Win) < p.announced) {
		p.announced = len(p.Win)
		p.Announce(p.replay(p.Win).text, len(p.Win))
	}
}

func (p *prover) raiseBound(bound int) {
	p.LowerBound = max(p.LowerBound, bound)
	p.Optimal = p.Win != nil && p.LowerBound >= len(p.Win)
}
