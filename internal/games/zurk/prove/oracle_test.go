package prove

import (
	"fmt"
	"slices"

	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/games/zurk/wdl"
	"playproof/internal/games/zurk/world"
)

// oracle works out the causes of dead ends one state at a time, by the plain rules
// and their definition. It takes from the prover only which places are timers.
type oracle struct {
	w                *world.World
	commands         *model.CommandList
	timers, controls []int
	// values lists what each timer can be.
	values map[int][]int32
	known  map[bool]map[string]bool
}

var pass = world.Command{Verb: &world.Verb{Room: world.None, Body: world.Cond{{ID: world.None}}}}

// phase runs a command alone, or the Turn of that number alone.
func (o *oracle) phase(state world.State, command world.Command, turn int) (*world.Machine, world.Result) {
	cut := *o.w
	cut.Turns = o.w.Turns[max(turn-1, 0):turn]
	machine := &world.Machine{World: &cut, State: slices.Clone(state), Quiet: true}
	if turn > 0 {
		command = pass
	}
	return machine, machine.Do(command)
}

func (o *oracle) commandsAt(state world.State) (commands []world.Command) {
	for _, verb := range o.w.Verbs(state.Room()) {
		commands = append(commands, o.commands.Needed[verb]...)
	}
	return commands
}

// successors lets the timers take any values before each phase, if untimed.
func (o *oracle) successors(state world.State, untimed bool) (next []world.State, wins bool) {
	for _, command := range o.commandsAt(state) {
		now := []world.State{state}
		for turn := 0; turn <= len(o.w.Turns) && (turn == 0 || !command.Verb.Free); turn++ {
			var after []world.State
			for _, before := range o.choices(now, untimed) {
				machine, result := o.phase(before, command, turn)
				wins = wins || result == world.Won
				if result == world.Done {
					after = append(after, o.plain(machine.State, untimed))
				}
			}
			slices.SortFunc(after, slices.Compare)
			now = slices.CompactFunc(after, slices.Equal)
		}
		next = append(next, now...)
	}
	return next, wins
}

func (o *oracle) choices(states []world.State, untimed bool) []world.State {
	for i := 0; i < len(o.timers) && untimed; i++ {
		var more []world.State
		for _, state := range states {
			for _, value := range o.values[o.timers[i]] {
				more = append(more, slices.Clone(state))
				more[len(more)-1][o.timers[i]] = value
			}
		}
		states = more
	}
	return states
}

func (o *oracle) plain(state world.State, untimed bool) world.State {
	state = slices.Clone(state)
	for i := 0; i < len(o.timers) && untimed; i++ {
		state[o.timers[i]] = 0
	}
	return state
}

func nameOf(state world.State) string { return string([]rune(state)) }

// canWin lists all that a state leads to and is not yet known, and spreads wins backward.
func (o *oracle) canWin(state world.State, untimed bool) bool {
	known, first := o.known[untimed], o.plain(state, untimed)
	if wins, found := known[nameOf(first)]; found {
		return wins
	}
	known[nameOf(first)] = false
	sources, winners := map[string][]string{}, []string{}
	for open := []world.State{first}; len(open) > 0; open = open[1:] {
		next, wins := o.successors(open[0], untimed)
		for _, after := range next {
			if _, seen := known[nameOf(after)]; !seen {
				known[nameOf(after)], open = false, append(open, after)
			}
			wins, sources[nameOf(after)] = wins || known[nameOf(after)], append(sources[nameOf(after)], nameOf(open[0]))
		}
		if wins {
			winners = append(winners, nameOf(open[0]))
		}
	}
	for ; len(winners) > 0; winners = winners[1:] {
		if !known[winners[0]] {
			known[winners[0]], winners = true, append(winners, sources[winners[0]]...)
		}
	}
	return known[nameOf(first)]
}

// faultsOf names what one command shows: "cause 7" or "doom 7", by clause.
func (o *oracle) faultsOf(before world.State, command world.Command) (faults []string) {
	whole := &world.Machine{World: o.w, State: slices.Clone(before), Quiet: true}
	if whole.Do(command) != world.Done {
		return nil
	}
	for _, id := range whole.Ran {
		if o.w.Clauses[id].Statement(wdl.Doom) != nil && o.canWin(whole.State, false) {
			faults = append(faults, fmt.Sprint("doom ", id))
		}
	}
	if whole.Doomed || o.canWin(whole.State, false) || !o.canWin(before, false) {
		return faults
	}
	differ := func(places []int, a, b world.State) bool {
		return slices.ContainsFunc(places, func(place int) bool { return a[place] != b[place] })
	}
	own := fmt.Sprint("cause ", symbolic.CauseOf(command.Verb, o.w.Clauses[whole.Ran[0]]))
	now, _ := o.phase(before, command, 0)
	if command.Verb.Free || differ(o.controls, before, now.State) || !o.canWin(now.State, true) {
		return []string{own}
	}
	late, ticked := o.canWin(whole.State, true), false
	for turn := range o.w.Turns {
		next, _ := o.phase(now.State, command, turn+1)
		ticks := differ(o.controls, now.State, next.State)
		if late && ticks || o.canWin(now.State, true) && !o.canWin(next.State, true) {
			faults = append(faults, fmt.Sprint("cause ", next.Ran[1]))
		}
		now, ticked = next, ticked || ticks
	}
	if late && !ticked {
		faults = append(faults, own)
	}
	return faults
}

// faults gives the fewest commands that show each.
func (o *oracle) faults(start world.State) map[string]int {
	faults, depths := map[string]int{}, map[string]int{nameOf(start): 0}
	for open := []world.State{start}; len(open) > 0; open = open[1:] {
		depth := depths[nameOf(open[0])] + 1
		for _, command := range o.commandsAt(open[0]) {
			for _, fault := range o.faultsOf(open[0], command) {
				if faults[fault] == 0 {
					faults[fault] = depth
				}
			}
		}
		next, _ := o.successors(open[0], false)
		for _, after := range next {
			if _, seen := depths[nameOf(after)]; !seen && o.canWin(after, false) {
				depths[nameOf(after)], open = depth, append(open, after)
			}
		}
	}
	return faults
}

func newOracle(p *prover) *oracle {
	o := &oracle{w: p.World, commands: p.Commands, timers: p.Whole.Places(p.Timers), controls: p.Whole.Places(p.Controls)}
	o.values, o.known = map[int][]int32{}, map[bool]map[string]bool{false: {}, true: {}}
	for variable, isTimer := range p.Timers {
		if isTimer {
			only := make([]bool, len(p.Timers))
			only[variable] = true
			o.values[p.Whole.Places(only)[0]] = p.Store.Values(variable)
		}
	}
	return o
}
