package prove

import (
	"slices"

	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/search"
)

// DependsOnChance is the fact that some draws defeat the solution.
const DependsOnChance = "Depends On Chance"

const chanceNote = "This solution depends on chance: it wins with Playproof's own draws, and some other draws defeat it."

// settleChance says whether some draws defeat a win. A game with no chance is told so only if that is asked.
func (p *prover) settleChance(l *luck, from *world.Position, win search.Path) {
	if !l.program.HasChance() && from.ChanceLine == 0 && !p.request.Wants(DependsOnChance) {
		return
	}
	defeated, known := l.defeats(win)
	const trials = 64
	for trial := uint64(1); trial <= trials && !known && !p.interrupted(); trial++ {
		other := from.Clone()
		if l.opens {
			level := *p.Level
			level.Seed += trial
			other = level.Start(nil)
		}
		other.Dice += trial << 32
		defeated = p.playPlainly(other, win) == nil && !p.interrupted()
		known = defeated
	}
	switch {
	case known:
		p.report.Settle(DependsOnChance, defeated)
	case p.request.Wants(DependsOnChance):
		p.report.LeaveUnsettled(DependsOnChance, p.timeUp())
	}
	if defeated {
		p.report.Notes = append(p.report.Notes, chanceNote)
	}
}

// defeats follows some moves through every position that luck may take them to. It reports
// whether any way is not won by their end, and whether it could tell.
func (l *luck) defeats(win search.Path) (defeated, known bool) {
	const mostWays = 1 << 20
	machine, inputs, ways := l.program.NewMachine(l.interrupted), []world.Motion{}, 0
	if l.opens {
		inputs = append(inputs, world.Still)
	}
	for _, move := range win {
		inputs = append(inputs, l.Level.Inputs()[move])
	}
	states, known := [][]uint64{make([]uint64, l.program.StateWords)}, true
	for i, input := range inputs {
		var later [][]uint64
		seen := map[string]bool{}
		for origins := range slices.Chunk(states, sliced.LaneCount) {
			for end := range machine.EveryWay(input, l.opens && i == 0, origins) {
				if ways++; end.Changed == 0 {
					end.State = origins[end.Origin]
				}
				switch key := keyOf(sliced.End{State: end.State}); {
				case end.Chance|end.Overrun|end.Doubtful != 0:
					known = false
				case end.Endless|end.Barred|end.Doomed != 0:
					defeated = true
				case end.Won == 0 && !seen[key]:
					later, seen[key] = append(later, slices.Clone(end.State)), true
				}
			}
			if defeated || ways > mostWays || int64(len(later)*l.program.StateWords)*32 > l.request.Budget.Memory || l.interrupted() {
				return defeated, defeated
			}
		}
		states = later
	}
	defeated = len(states) > 0
	return defeated, known || defeated
}
