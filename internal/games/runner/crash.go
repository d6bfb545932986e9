package runner

import (
	"context"

	"playproof/internal/format/phrase"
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
	noun := obstacleNames[struck.Kind]
	inJump := s.Time <= s.Here.Landing(last)
	if inJump {
		from := s.Track.StretchAt(last.At)
		crash.TakeOff = new(world.Units(from.Origin + from.Position(last.At-from.Start)))
	}
	window := quickWindow(s.Here.Course, s.Struck)
	if window.Empty() {
		crash.Advice = phrase.Say("The {obstacle} got you.", "obstacle", noun)
		return crash
	}
	crash.Window = new(windowOf(s.Here, window))
	window = window.Shift(s.Here.Start)
	switch {
	case !inJump:
		crash.Advice = phrase.Say("Jump before you reach the {obstacle}.", "obstacle", noun)
	case last.At < window.First:
		crash.Advice = phrase.Say("You jumped {time} too early for this {obstacle}.", "time", seconds(window.First-last.At), "obstacle", noun)
	case last.At > window.Last:
		crash.Advice = phrase.Say("You jumped {time} too late for this {obstacle}.", "time", seconds(last.At-window.Last), "obstacle", noun)
	default:
		crash.Advice = phrase.Say("Good take-off! Now hold Jump for a different time.")
	}
	return crash
}

// obstacleNames name each kind as it looks: the design's floor is drawn as a pit.
var obstacleNames = map[world.Kind]*phrase.Phrase{
	world.Floor: phrase.New("obstacle|pit"), world.Wall: phrase.New("obstacle|wall"), world.Hill: phrase.New("obstacle|hill"),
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
