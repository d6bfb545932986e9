package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"playproof/internal/games/carrier"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

// roomyCarrier makes a level around a known win, by letting a carrier wander over
// an open board and putting things in its way. Half the levels allow no more
// symbols than that win has.
func roomyCarrier(random *rand.Rand) (text, win string) {
	wanted := 3 + random.IntN(6)
	mustLoop, mustSplit := random.IntN(2) == 0, random.IntN(3) == 0
	for {
		w := newWander(random)
		if !w.deliver(wanted) || mustLoop && !w.reloaded || mustSplit && !strings.Contains(w.program.String(), "split") {
			continue
		}
		text, win = w.write(), w.program.String()
		// A thing put down late may have changed the run before it.
		if levels, _ := (carrier.Game{}).Load(game.Memory("a.carrier.yaml", []byte(text))); levels != nil && referee.Wins(levels[0], win) {
			return text, win
		}
	}
}

// wander is a run that decides each cell as it comes to it.
type wander struct {
	*rand.Rand
	world.State
	level   *world.Level
	program world.Program
	passed  map[world.Point]bool
	// reloaded is set once a spawner has given a second gem.
	reloaded bool
}

func newWander(random *rand.Rand) *wander {
	level := &world.Level{Width: 10 + random.IntN(7), Height: 10 + random.IntN(7)}
	level.Cells = make([]world.Cell, level.Width*level.Height)
	level.Launcher = world.Point{Y: random.IntN(level.Height)}
	level.Cells[level.Index(level.Launcher)].Kind = world.Launcher
	return &wander{Rand: random, State: level.Launch(), level: level, program: world.Program{}, passed: map[world.Point]bool{}}
}

func (w *wander) deliver(wanted int) bool {
	const mostSteps, mostSymbols = 300, 30
	for steps := 0; w.Delivered < wanted; steps++ {
		w.At = w.At.Next(w.Facing)
		if !w.level.Contains(w.At) || steps > mostSteps || len(w.program) > mostSymbols {
			return false
		}
		w.furnish(&w.level.Cells[w.level.Index(w.At)])
		w.passed[w.At] = true
		if w.Meet(w.level.CellWith(w.program, w.At)) != "" {
			return false
		}
	}
	return true
}

func (w *wander) furnish(cell *world.Cell) {
	_, placed := w.program[w.At]
	loaded := w.Gem != world.NoGem
	switch {
	case cell.Kind == world.Spawner && !loaded:
		gem := cell.Gems[0]
		if w.IntN(2) == 0 {
			gem = world.Gem(w.IntN(world.GemCount))
		}
		cell.Gems, w.reloaded = append(cell.Gems, gem), true
	case placed || cell.Kind != world.Empty:
	case !w.level.Contains(w.At.Next(w.Facing)) || !w.passed[w.At] && w.IntN(5) == 0:
		w.place(cell, world.Cell{Kind: world.Arrow, Facing: (w.Facing + world.Direction(1+2*w.IntN(2))) % 4})
	case loaded && w.Facing != world.Down && w.IntN(25) == 0:
		w.place(cell, world.Cell{Kind: world.Split, Gems: []world.Gem{w.Gem}})
	case w.passed[w.At]:
	case !loaded && w.IntN(4) == 0:
		*cell = world.Cell{Kind: world.Spawner, Spawner: len(w.level.Spawners), Gems: []world.Gem{world.Gem(w.IntN(world.GemCount))}}
		w.level.Spawners = append(w.level.Spawners, w.At)
	case loaded:
		w.actOnGem(cell)
	}
}

func (w *wander) actOnGem(cell *world.Cell) {
	switch w.IntN(18) {
	case 0:
		w.place(cell, world.Cell{Kind: world.Plus})
	case 1:
		w.place(cell, world.Cell{Kind: world.Minus})
	case 2:
		*cell = world.Cell{Kind: world.Recolour, From: w.Gem.Colour(), To: (w.Gem.Colour() + 1 + w.IntN(2)) % 3}
	case 3, 4, 5:
		*cell = world.Cell{Kind: world.Goal, Gems: []world.Gem{w.Gem}}
	}
}

// place leaves most symbols to the player, and fixes the rest to the board.
func (w *wander) place(cell *world.Cell, symbol world.Cell) {
	if w.IntN(8) == 0 {
		*cell = symbol
	} else {
		w.program[w.At] = symbol
	}
}

func (w *wander) write() string {
	letters := map[string]string{}
	for letter, cell := range world.FixedCells {
		letters[cell.String()] = letter
	}
	var rows, legend strings.Builder
	for i, cell := range w.level.Cells {
		if at := w.level.Point(i); cell.Kind == world.Empty && !w.passed[at] && w.IntN(16) == 0 {
			cell.Kind = world.Wall
		}
		if letters[cell.String()] == "" {
			letters[cell.String()] = string("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstu"[len(letters)-len(world.FixedCells)])
			fmt.Fprintf(&legend, "  %s: %v\n", letters[cell.String()], cell)
		}
		if i%w.level.Width == 0 {
			rows.WriteString("\n  ")
		}
		rows.WriteString(letters[cell.String()])
	}
	text := fmt.Sprintf("map: |%s\nlegend:\n%s", &rows, &legend)
	if w.IntN(2) == 0 {
		text += fmt.Sprintf("limit: %d\n", len(w.program))
	}
	return text
}
