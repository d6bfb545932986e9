package prove

import (
	"slices"
	"strings"

	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/prove/planner"
	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/proof"
)

// winSearch settles whether the world can be won, and in how few commands.
type winSearch struct{ *shared }

// firstAbstraction is the most states in an abstraction, in the first round.
const firstAbstraction = 1 << 15

// findWin gives each method a turn, with more effort in each round, until one finds
// a win or proves that there is none.
func (p *winSearch) findWin() {
	// Most large worlds are won by the finder, so its quick searches start on credit.
	const credit = model.MethodWork / 4 / model.WorkPerState
	exact, finding := p.Meter.Share(proof.Unlimited), p.Meter.Share(proof.Unlimited)
	schedule := proof.Schedule{
		Finder: p.finders.Wins(finding), Meter: finding, Credit: credit,
		Price: func() int64 { return 1 }, Wanted: func() bool { return !p.decided() && p.Stop == "" },
	}
	for scale := 1; !p.decided(); scale *= 4 {
		attempt := func(method func()) {
			if !p.decided() {
				p.AttemptOn(exact, int64(scale)*model.MethodWork/2, method)
			}
		}
		attempt(func() {
			p.takeOutcome(p.Planner(p.Relevant).AnyWin(p.Relevant.Start, planner.Guidance{Expansions: scale * model.FirstExpansions / 2}))
		})
		attempt(func() { p.refine(scale * firstAbstraction) })
		schedule.CatchUp(exact.States())
		attempt(p.winByModel)
		schedule.CatchUp(exact.States())
		attempt(func() { p.winInTime(8 * scale * firstAbstraction) })
		if !p.decided() && !p.OutOfTime() && (scale == 16 || p.Stop != "") {
			p.list(p.affordable(thoroughListing))
		}
		if p.Stop != "" {
			break
		}
	}
	if win := p.Best(); p.Won() && !p.Settled() {
		p.Attempt(model.Unlimited, func() { p.finders.ShortenWin(p.Task, &win) })
		p.Offer(win, len(win))
	}
}

// takeKnown starts from the author's own solution, if each of its lines is a command
// that the prover has.
func (p *winSearch) takeKnown() {
	if p.Known == nil || p.decided() {
		return
	}
	var path model.Path
	machine := p.MachineAt(p.Start)
	for line := range strings.Lines(*p.Known) {
		room := machine.State.Room()
		index := slices.IndexFunc(p.Commands.Commands, func(command world.Command) bool {
			verb := p.World.Spelling(command.Verb, room)
			return verb != "" && (command.Verb.Room == room || command.Verb.Room == world.None) &&
				strings.HasPrefix(line, verb) && p.World.Typed(command, room) == strings.TrimSpace(line)
		})
		if index >= 0 && machine.Do(p.Commands.Commands[index]) != world.Refused {
			path = append(path, p.Commands.Commands[index])
		}
	}
	p.OfferIfReal(p.Proof, path)
}

// winByModel asks first whether there is a win even in the loosest system.
func (p *winSearch) winByModel() {
	trace := p.Model(p.LoosestSystem()).Way(p.Loosest.Wins)
	if trace != nil {
		trace = p.Model(p.Relevant).Way(p.Relevant.Wins)
	}
	p.takeOutcome(planner.Outcome{Trace: trace, Impossible: trace == nil})
}

// takeOutcome takes what a search of the relevant system found.
func (p *winSearch) takeOutcome(outcome planner.Outcome) {
	if outcome.Impossible {
		p.Exhaust()
	}
	if path, found := p.PathAlong(p.Task, p.Relevant, outcome.Trace, model.IsWin); found {
		p.Offer(path, len(path))
	}
}
