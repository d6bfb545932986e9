package runner

import (
	"context"
	"fmt"

	"playproof/internal/games/game"
	"playproof/internal/games/runner/prove"
	"playproof/internal/games/runner/world"
)

// quickly is the budget of a proof made between two frames.
var quickly = game.Budget{States: 100_000}

// crash describes the end of a lost run, given its last jump.
func (s *session) crash(last world.Jump) *Crash {
	struck := drawn(s.Here, s.Struck)
	crash := &Crash{Obstacle: struck, Reason: struck.Kind}
	noun := forPlayers(struck.Kind)
	inJump := s.Time <= s.Here.Landing(last)
	if inJump {
		from := s.Track.StretchAt(last.At)
		crash.TakeOff = new(world.Units(from.Origin + from.Position(last.At-from.Start)))
	}
	window := quickWindow(s.Here.Course, s.Struck)
	if window.Empty() {
		crash.Advice = fmt.Sprintf("The %s got you.", noun)
		return crash
	}
	crash.Window = new(windowOf(s.Here, window))
	window = window.Shift(s.Here.Start)
	switch {
	case !inJump:
		crash.Advice = fmt.Sprintf("Jump before you reach the %s.", noun)
	case last.At < window.First:
		crash.Advice = fmt.Sprintf("You jumped %s too early for this %s.", seconds(window.First-last.At), noun)
	case last.At > window.Last:
		crash.Advice = fmt.Sprintf("You jumped %s too late for this %s.", seconds(last.At-window.Last), noun)
	default:
		crash.Advice = "Good take-off! Now hold Jump for a different time."
	}
	return crash
}

// forPlayers names a kind as it looks: the design's floor is drawn as a pit.
func forPlayers(k world.Kind) string {
	if k == world.Floor {
		return "pit"
	}
	return string(k)
}

// quickWindow is an obstacle's window, or never.
func quickWindow(c *world.Course, number int) world.Span {
	p := prove.New(context.Background(), c, quickly)
	if !p.Winnable(0) {
		return world.Never
	}
	gaps := p.Gaps(0)
	if p.Stop != "" {
		return world.Never
	}
	return gaps[p.GapOf(&c.Obstacles[number])].Window
}
