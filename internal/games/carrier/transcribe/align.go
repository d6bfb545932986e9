package transcribe

import (
	"slices"

	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
)

// performance runs statements on the level's queue, and lists those that it meets.
type performance struct {
	queue []world.Gem
	gem   world.Gem
	met   []*statement
	// most bounds a run that is endless.
	most int
}

// run is false if the block is left by a break, or the run is over.
func (p *performance) run(block []statement) bool {
	meet := func(each *statement) bool {
		if len(p.met) < p.most {
			p.met = append(p.met, each)
		}
		return len(p.met) < p.most
	}
	for i := range block {
		switch each := &block[i]; each.kind {
		case action:
			carrier := world.State{Gem: p.gem}
			if meet(each); each.cell.Kind != world.Goal && carrier.Meet(each.cell) != "" {
				p.most = 0
			}
			p.gem = carrier.Gem
		case leave:
			meet(each)
			return false
		case ifElse:
			branch := each.otherwise
			if meet(each); each.test.holds(p.gem) {
				branch = each.body
			}
			if !p.run(branch) {
				return false
			}
		case while:
			for going := true; going; {
				going = meet(each) && each.test.holds(p.gem) && p.run(each.body)
			}
		case forEachGem:
			for going := true; going && len(p.queue) > 0 && meet(each); going = p.run(each.body) {
				p.gem, p.queue = p.queue[0], p.queue[1:]
			}
		}
		if len(p.met) >= p.most {
			return false
		}
	}
	return true
}

// align finds the line of each step of the board's run. It is false if the statements do
// not do to each gem just what the board does.
func align(program []statement, queue []world.Gem, steps []step, ending *world.Run) ([]Light, bool) {
	p := &performance{queue: queue, most: mostLines * (len(steps) + 1)}
	p.run(program)
	met, lights := p.met, make([]Light, len(steps))
	acts := func(each *statement) bool { return each.kind == action || each.kind == forEachGem }
	for i, made := range steps {
		if i > 0 {
			lights[i] = lights[i-1]
		}
		next := slices.IndexFunc(met, acts)
		if next < 0 {
			next = len(met)
		}
		found := next
		if made.call == "" && !made.takes {
			found = slices.IndexFunc(met[:next], func(each *statement) bool {
				return each.test != condition{} && each.at == made.At || each.kind == leave && each.text != "" && i == len(steps)-1
			})
		} else if next == len(met) || met[next].text != made.call {
			return nil, false
		}
		if found >= 0 {
			lights[i], met = Light{met[found].line, made.At}, met[found+1:]
		}
	}
	isEndless := len(p.met) == p.most
	if ending.Reason == world.Endless && ending.Gem != world.NoGem {
		return lights, isEndless && !slices.ContainsFunc(met, func(each *statement) bool { return each.cell.Kind == world.Goal })
	}
	// After a win it is the tally that ends the program, and that is not performed.
	return lights, ending.Status == game.Won || !isEndless && !slices.ContainsFunc(met, acts)
}
