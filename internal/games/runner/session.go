package runner

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
	"playproof/internal/games/runner/world"
)

// session is a run steered by buttons. Its last jump grows while they are held,
// so at every tick its jumps are a solution that has gone the same way so far.
type session struct {
	world.Run
	jumps []world.Jump
	// script is the jumps still to be made for the player, who watches until
	// the time showUntil.
	script    []world.Jump
	showUntil int
	// stillHeld is true while Jump has been held since the last take-off. Only a
	// new press takes off again, so holding on for the fullest jump is safe.
	stillHeld bool
}

// buttons are what the player holds through a tick.
type buttons struct{ jump, glide bool }

// Open implements game.Level. The session stands at the last jump's landing,
// or where the run ended if that is sooner.
func (c Level) Open(solution string) (game.Session, []diag.Problem) { return open(c, solution) }

func open(t world.Track, solution string) (game.Session, []diag.Problem) {
	s := &session{Run: world.NewRun(t)}
	jumps, problems := s.Here.ParseJumps(solution, 0)
	if len(problems) > 0 {
		return nil, problems
	}
	s.jumps = s.Perform(jumps)
	return s, nil
}

// Do implements game.Session. The moves are:
//
//	tick                         one tick with no button held
//	tick 3 jump glide            3 ticks with those buttons held
//	at 84 rise 15 retain 4       run on, make that jump, and land
//	show at 84 rise 15 retain 4  have the coming ticks make these jumps, one a line
//
// A jump may take off at any time since the last landing: the run goes back.
func (s *session) Do(move string) error {
	if words := strings.Fields(move); len(words) > 0 && words[0] == "tick" {
		return s.hold(words[1:])
	}
	text, show := strings.CutPrefix(move, "show ")
	jumps, problems := s.Here.ParseJumps(text, s.Here.Landing(world.LastOf(s.jumps)))
	if len(problems) > 0 {
		return game.Refusal(problems)
	} else if len(jumps) == 0 {
		return phrase.New("there is no jump to make")
	}
	if err := s.prepareFor(jumps[0]); err != nil {
		return err
	}
	if show {
		s.script, s.showUntil = jumps, s.Here.Landing(world.LastOf(jumps))
	} else {
		s.Advance(world.LastOf(s.jumps), jumps[0].At)
		s.jumps, s.script, s.showUntil = append(s.jumps, s.Perform(jumps)...), nil, 0
	}
	return nil
}

var errOver = phrase.New("the run is over")

// prepareFor goes back to a little before a take-off, if its time has passed.
func (s *session) prepareFor(j world.Jump) error {
	const runUp = 45
	if s.Time <= j.At && s.Run.Status == game.Unfinished {
		return nil
	}
	earlier := world.NewRun(s.Track)
	earlier.Perform(s.jumps)
	earlier.Advance(world.Jump{}, j.At-runUp)
	if earlier.Status != game.Unfinished || s.Time <= j.At {
		return errOver
	}
	s.Run = earlier
	return nil
}

func (s *session) hold(words []string) error {
	ticks := 1
	var held buttons
	for _, word := range words {
		switch count, err := strconv.Atoi(word); {
		case word == "jump":
			held.jump = true
		case word == "glide":
			held.glide = true
		case err == nil && count > 0:
			ticks = count
		default:
			return fmt.Errorf(`"tick" takes a count, "jump" and "glide", not %q`, word)
		}
	}
	if s.Run.Status != game.Unfinished {
		return errOver
	}
	for ; ticks > 0 && s.Run.Status == game.Unfinished; ticks-- {
		if s.Time < s.showUntil {
			s.followScript()
		} else {
			s.steer(held)
		}
		s.Tick(world.LastOf(s.jumps))
	}
	return nil
}

func (s *session) followScript() {
	if len(s.script) > 0 && s.script[0].At == s.Time {
		s.jumps, s.script = append(s.jumps, s.script[0]), s.script[1:]
	}
}

// steer begins or lengthens a jump, as the buttons ask for the coming tick.
func (s *session) steer(held buttons) {
	s.stillHeld = s.stillHeld && held.jump
	if s.Time >= s.Here.Landing(world.LastOf(s.jumps)) {
		if held.jump && !s.stillHeld {
			s.jumps, s.stillHeld = append(s.jumps, world.Jump{At: s.Time, Rise: 1}), true
		}
		return
	}
	j := &s.jumps[len(s.jumps)-1]
	atTop := j.Rise == s.Here.LongestRise()
	switch {
	case s.Time != j.Release():
		// No button stops a fall.
	case held.jump && !held.glide && !atTop && j.Retain == 0:
		j.Rise++
	case (held.glide || held.jump && atTop) && j.Retain < s.Here.LongestRetain():
		j.Retain++
	}
}

var tickMoves = []string{"tick 20", "tick 8 jump", "tick 30 jump", "tick 6 glide", "tick", "tick jump", "tick jump glide"}

// Moves implements game.Session.
func (s *session) Moves() []string {
	if s.Run.Status != game.Unfinished {
		return nil
	}
	return slices.Clone(tickMoves)
}

// Solution implements game.Session.
func (s *session) Solution() string { return world.WriteJumps(s.jumps) }

// Status implements game.Session.
func (s *session) Status() game.Status { return s.Run.Status }
