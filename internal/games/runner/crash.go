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
	// A jump that cleared nothing was meant for this obstacle, even if it landed well short.
	clearedNothing := last.Rise > 0 && s.meetsSameObstacle(s.tryJump(world.Jump{At: last.At}))
	window := quickWindow(s.Here.Course, s.Struck)
	takeOffs := window.Shift(s.Here.Start)
	meant := clearedNothing || s.Time <= s.Here.Landing(last) || last.Rise > 0 && takeOffs.Holds(last.At)
	if meant {
		from := s.Track.StretchAt(last.At)
		crash.TakeOff = new(world.Units(from.Origin + from.Position(last.At-from.Start)))
	}
	if window.Empty() {
		crash.Advice = phrase.Say("The {obstacle} got you.", "obstacle", noun)
		return crash
	}
	crash.Window = new(windowOf(s.Here, window))
	switch {
	case !meant:
		crash.Advice = phrase.Say("Jump before you reach the {obstacle}.", "obstacle", noun)
	case last.At < takeOffs.First && !clearedNothing && s.couldLandBy(last.At, takeOffs.Last):
		crash.Advice = phrase.Say("Hold Jump for a shorter time, so that you land before this {obstacle}.", "obstacle", noun)
	case last.At < takeOffs.First:
		crash.Advice = phrase.Say("You jumped {time} too early for this {obstacle}.", "time", seconds(takeOffs.First-last.At), "obstacle", noun)
	case last.At > takeOffs.Last:
		crash.Advice = phrase.Say("You jumped {time} too late for this {obstacle}.", "time", seconds(last.At-takeOffs.Last), "obstacle", noun)
	default:
		crash.Advice = s.adviseOnHolding(last)
	}
	return crash
}

// tryJump runs from a take-off with another jump in place of the last, until just after the time of the crash.
func (s *session) tryJump(j world.Jump) world.Run {
	r := world.Run{Track: s.Track, Here: s.Track.StretchAt(j.At), Time: j.At, Status: game.Unfinished, Struck: world.None}
	r.Advance(j, max(s.Time, s.Here.Landing(j))+1)
	return r
}

func (s *session) meetsSameObstacle(r world.Run) bool {
	return r.Status == game.Lost && r.Struck == s.Struck && r.Here.Number == s.Here.Number
}

// heldFor is the jump that comes of holding Jump alone for some ticks.
func (s *session) heldFor(at, ticks int) world.Jump {
	rise := min(ticks, s.Here.LongestRise())
	return world.Jump{At: at, Rise: rise, Retain: ticks - rise}
}

// couldLandBy reports whether Jump alone, from a take-off, can bring the body down safely by a time.
func (s *session) couldLandBy(at, deadline int) bool {
	for ticks := 1; ticks <= s.Here.LongestRise()+s.Here.LongestRetain(); ticks++ {
		j := s.heldFor(at, ticks)
		if r := s.tryJump(j); s.Here.Landing(j) <= deadline && s.meetsSameObstacle(r) && r.Time > s.Here.Landing(j) {
			return true
		}
	}
	return false
}

// adviseOnHolding names the least change of the hold that gets a good take-off past the obstacle.
func (s *session) adviseOnHolding(last world.Jump) string {
	held, longest := last.Rise+last.Retain, s.Here.LongestRise()+s.Here.LongestRetain()
	clears := func(ticks int) bool {
		if ticks < 1 || ticks > longest {
			return false
		}
		j := s.heldFor(last.At, ticks)
		r := s.tryJump(j)
		return !s.meetsSameObstacle(r) && (r.Status != game.Lost || r.Time > s.Here.Landing(j))
	}
	if clears(held) {
		return phrase.Say("Good take-off! Now hold only Jump, to go higher.")
	}
	for change := 1; change < longest; change++ {
		if clears(held + change) {
			return phrase.Say("Good take-off! Now hold Jump for longer.")
		} else if clears(held - change) {
			return phrase.Say("Good take-off! Now hold Jump for a shorter time.")
		}
	}
	return phrase.Say("Good take-off! Now keep the jump low, and hold Glide.")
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
