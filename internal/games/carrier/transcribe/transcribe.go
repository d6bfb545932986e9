// Package transcribe writes a carrier program as Python. It only writes text: the game
// that reads Python is another, and just this package's tests run the two together.
package transcribe

import (
	"fmt"
	"slices"

	"playproof/internal/format/phrase"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
)

// Past mostLines a beginner learns more from a table. The other limits bound the work on a huge board.
const (
	mostLines = 16
	mostNodes = 200
	mostSteps = 5000
	mostForms = 12
)

// Transcript is a program as Python or, if it has no Lines, as a table of each gem's way.
type Transcript struct {
	Lines []string `json:"lines"`
	// OnlySteers is true of lines that are for reading only.
	OnlySteers bool `json:"onlySteers"`
	// Why says why there is a table.
	Why  string `json:"why"`
	Ways []Way  `json:"ways"`

	lights []Light
}

// Way is what happens to one gem.
type Way struct {
	// Forms are the gem as it is picked up, and after each change.
	Forms []string `json:"forms"`
	End   string   `json:"end"`
}

// Light is a line, or a row of the table, counted from 1, with the cell that it stands for.
type Light struct {
	Line int         `json:"line"`
	At   world.Point `json:"at"`
}

// LightAfter is the line that a run has most lately been through, after the given steps. Its Line is 0 if there is none.
func (t *Transcript) LightAfter(steps int) Light {
	if steps < 1 || steps > len(t.lights) {
		return Light{}
	}
	return t.lights[steps-1]
}

// step is one step of the board's run.
type step struct {
	// State is the carrier after it.
	world.State
	// facing is the way that the carrier came.
	facing world.Direction
	takes  bool
	// call is the Python for what it did to a gem, or "".
	call string
	// isTurnedByGem is true if a split sent it another way.
	isTurnedByGem bool
}

func record(level *world.Level, program world.Program) (steps []step, run *world.Run) {
	for run = level.NewRun(program); run.Status == game.Unfinished && len(steps) < mostSteps; {
		before := run.State
		run.Step()
		made := step{State: run.State, facing: before.Facing, takes: before.Gem == world.NoGem && run.Gem != world.NoGem}
		if before.Gem != world.NoGem && level.Contains(run.At) {
			cell := level.CellWith(program, run.At)
			made.isTurnedByGem = cell.Kind == world.Split && run.Facing != before.Facing
			repaints := cell.Kind == world.Recolour && before.Gem.Colour() == cell.From
			if run.Gem != before.Gem || repaints || cell.Kind == world.Plus || cell.Kind == world.Minus {
				made.call = call(level, cell, run.At)
			}
		}
		steps = append(steps, made)
	}
	return steps, run
}

// Of writes a program, which need not win.
func Of(level *world.Level, program world.Program) *Transcript {
	steps, run := record(level, program)
	if len(level.Spawners) > 1 {
		return table(steps, run, phrase.Say("This board has more than one spawner, and a Python program has only one. Here is each gem's way instead."))
	}
	if run.Status != game.Unfinished {
		if route := steering(steps, run); route != nil {
			return route
		} else if nested := nesting(steps, run); nested != nil {
			return nested
		}
	}
	return table(steps, run, phrase.Say("This program's paths do not fit into a short Python program. Here is each gem's way instead."))
}

// steering writes the route of a run that makes one trip, and does nothing to a gem but carry it.
func steering(steps []step, run *world.Run) *Transcript {
	taken := 0
	for _, made := range steps {
		if made.takes {
			taken++
		}
		if taken > 1 || made.isTurnedByGem || made.call != "" && made.Gem != world.NoGem {
			return nil
		}
	}
	// An endless run ends where it has been before, and all since then is its loop.
	loop, margin := len(steps), ""
	if run.Reason == world.Endless {
		loop = 1 + slices.IndexFunc(steps[:len(steps)-1], func(made step) bool { return made.State == run.State })
	}
	route, moved := &Transcript{OnlySteers: true, Ways: []Way{}}, 0
	for i, made := range steps {
		if i == loop {
			route.Lines, margin, moved = append(route.Lines, "while True:"), "    ", 0
		}
		if moved++; moved > 1 {
			route.Lines = route.Lines[:len(route.Lines)-1]
		}
		route.Lines = append(route.Lines, fmt.Sprintf("%smove(%d)", margin, moved))
		if made.Facing != made.facing {
			route.Lines, moved = append(route.Lines, fmt.Sprintf("%sface(%q)", margin, made.Facing)), 0
		}
		route.lights = append(route.lights, Light{len(route.Lines), made.At})
	}
	if len(route.Lines) > mostLines {
		return nil
	}
	return route
}

// nesting writes the loop over the gems. The carrier may leave the spawner in a different
// direction from one gem to the next, so the way from each is tried for all of them, and
// then the first gem is tried in a loop of its own.
func nesting(steps []step, run *world.Run) *Transcript {
	level := run.Level
	queue := level.CellAt(level.Spawners[0]).Gems
	chart := &flow{level: level, program: run.Program, after: map[world.Heading]node{}}
	var starts []node
	for _, made := range steps {
		if !made.takes {
			continue
		} else if start := chart.onward(world.Heading{At: made.At, Facing: made.Facing}); !slices.Contains(starts, start) {
			starts = append(starts, start)
		}
	}
	var whole, split [][]statement
	for _, start := range starts {
		for _, body := range bodies(chart, start, queue) {
			whole = append(whole, loopOver(body, run, 0))
		}
		if start == starts[0] {
			continue
		}
		for _, first := range bodies(chart, starts[0], queue[:1]) {
			for _, body := range bodies(chart, start, queue[1:]) {
				once := statement{kind: forEachGem, body: append(slices.Clone(first), statement{kind: leave})}
				split = append(split, append([]statement{once}, loopOver(body, run, 1)...))
			}
		}
	}
	for _, candidates := range [][][]statement{whole, split} {
		var best *Transcript
		for _, candidate := range candidates {
			lines := write(candidate, "", nil)
			if len(lines) > mostLines || best != nil && len(lines) >= len(best.Lines) {
				continue
			} else if lights, agrees := align(candidate, queue, steps, run); agrees {
				best = &Transcript{Lines: lines, Ways: []Way{}, lights: lights}
			}
		}
		if best != nil {
			return best
		}
	}
	return nil
}

// bodies lists the ways that were found to write what happens to gems from a node on.
func bodies(chart *flow, start node, gems []world.Gem) (found [][]statement) {
	for _, peels := range []bool{true, false} {
		writer := &nester{flow: chart, peels: peels, effort: mostNodes}
		if body, _ := writer.block(start, setOf(gems...), scope{end: node{kind: done}}); !writer.failed {
			found = append(found, body)
		}
	}
	return found
}

// loopOver is the loop over the gems that are left. In a level that is won before they run out, it counts them.
func loopOver(body []statement, run *world.Run, before int) []statement {
	need := run.Level.Need
	if run.Status != game.Won || need == run.Level.Gems() {
		return []statement{{kind: forEachGem, body: body}}
	}
	body = slices.Clone(body)
	for _, line := range []string{"delivered += 1", fmt.Sprintf("if delivered == %d:", need), "    break"} {
		body = append(body, statement{kind: tally, text: line})
	}
	return []statement{{kind: tally, text: fmt.Sprintf("delivered = %d", before)}, {kind: forEachGem, body: body}}
}

func table(steps []step, run *world.Run, why string) *Transcript {
	ways := &Transcript{Lines: []string{}, Why: why, Ways: []Way{}}
	for _, made := range steps {
		if made.takes {
			ways.Ways = append(ways.Ways, Way{End: phrase.Say("never delivered")})
		}
		if len(ways.Ways) > 0 && (made.takes || made.call != "") {
			way := &ways.Ways[len(ways.Ways)-1]
			switch goal, _ := goalNumber(run.Level, made.At); {
			case made.Gem == world.NoGem:
				way.End = phrase.Say("goal {goal}", "goal", goal)
			case len(way.Forms) < mostForms && !slices.Equal(way.Forms[max(len(way.Forms)-1, 0):], []string{made.Gem.String()}):
				way.Forms = append(way.Forms, made.Gem.String())
			}
		}
		ways.lights = append(ways.lights, Light{len(ways.Ways), made.At})
	}
	if last := len(ways.Ways) - 1; run.Status == game.Unfinished && run.Gem != world.NoGem {
		ways.Ways[last].End = "…"
	}
	return ways
}
