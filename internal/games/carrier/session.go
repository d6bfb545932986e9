package carrier

import (
	"fmt"
	"maps"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/games/carrier/transcribe"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
)

// session is a player building a program and trying it.
type session struct {
	level   *world.Level
	program world.Program
	// running is nil in the build phase, unless it is a lost run on show.
	running *world.Run
	trace   []TraceRow
	// transcript is nil until the program is first viewed.
	transcript *transcribe.Transcript
}

// Open implements game.Level.
func (l Level) Open(solution string) (game.Session, []diag.Problem) {
	program, problems := l.ParseProgram(solution)
	if len(problems) > 0 {
		return nil, problems
	}
	return &session{level: l.Level, program: program}, nil
}

// Do implements game.Session. The moves are:
//
//	3,0 arrow down    place a symbol, replacing the player's own
//	remove 3,0
//	move 3,0 4,1      onto an empty cell, or swapping with the player's own
//	step              start a run if none is going, and take one step
//	back              take back the run's last step
//	stop              go back to the build phase
func (s *session) Do(move string) error {
	switch move {
	case "step":
		if s.running == nil || s.running.Status != game.Unfinished {
			s.runTo(0)
		}
		s.step()
		return nil
	case "back":
		if s.running == nil || s.running.Steps == 1 {
			s.running = nil
		} else {
			s.runTo(s.running.Steps - 1)
		}
		return nil
	case "stop":
		s.running = nil
		return nil
	}
	if s.running != nil && s.running.Status == game.Unfinished {
		return phrase.New("stop the run before you change the program")
	}
	edited := maps.Clone(s.program)
	if err := s.edit(edited, move); err != nil {
		return err
	}
	s.program, s.running, s.transcript = edited, nil, nil
	return nil
}

func (s *session) runTo(steps int) {
	s.running, s.trace = s.level.NewRun(s.program), nil
	for range steps {
		s.step()
	}
}

func (s *session) step() {
	run := s.running
	if run.Step(); !s.level.Contains(run.At) {
		return
	}
	if kind := s.level.CellWith(s.program, run.At).Kind; kind != world.Empty && kind != world.Launcher {
		row := TraceRow{Step: run.Steps, Kind: kind.String(), Delivered: run.Delivered}
		if run.Gem != world.NoGem {
			row.Gem = run.Gem.String()
		}
		s.trace = append(s.trace, row)
	}
}

func (s *session) edit(program world.Program, move string) error {
	log := diag.NewLog(diag.NewSource("", move))
	verb, rest, _ := strings.Cut(move, " ")
	if verb != "remove" && verb != "move" {
		words := world.NewPhrase(log, diag.Word{Text: move})
		at := words.Point()
		symbol, ok := words.Cell("symbol", world.Placeable)
		if !ok {
			return game.Refusal(log.Problems())
		}
		return s.place(program, at, symbol)
	}
	words := world.NewPhrase(log, diag.Word{Text: rest})
	from := words.Point()
	symbol, placed := program[from]
	if !placed {
		return fmt.Errorf("you have no symbol at %v", from)
	}
	delete(program, from)
	if verb == "move" {
		to := words.Point()
		if displaced, swapping := program[to]; swapping {
			program[from] = displaced
		}
		if err := s.place(program, to, symbol); err != nil {
			return err
		}
	}
	return game.Refusal(log.Problems())
}

// place names a locked cell as players do, where a fault in a solution's file would give its x and y.
func (s *session) place(program world.Program, at world.Point, symbol world.Cell) error {
	if s.level.Contains(at) && s.level.CellAt(at).Kind != world.Empty {
		return phrase.New("the {symbol} at {cell} is part of the level, and locked", "symbol", phrase.New(s.level.CellAt(at).Kind.String()), "cell", at.Spoken())
	}
	return s.level.Place(program, at, symbol)
}

// Moves implements game.Session.
func (s *session) Moves() []string {
	moves := []string{"step", "back", "stop"}
	if s.running != nil && s.running.Status == game.Unfinished {
		return moves
	}
	for i, cell := range s.level.Cells {
		at := s.level.Point(i)
		if _, placed := s.program[at]; placed {
			moves = append(moves, fmt.Sprintf("remove %v", at))
		} else if cell.Kind == world.Empty && len(s.program) != s.level.Limit {
			for _, symbol := range s.level.Symbols() {
				moves = append(moves, fmt.Sprintf("%v %v", at, symbol))
			}
		}
	}
	return moves
}

// Solution implements game.Session.
func (s *session) Solution() string { return s.program.String() }

// Status implements game.Session.
func (s *session) Status() game.Status {
	if s.running == nil {
		return game.Unfinished
	}
	return s.running.Status
}
