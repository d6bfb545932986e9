package world

import (
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// Stretch is a course laid down as part of a track. A course played by itself
// is the only stretch of its own.
type Stretch struct {
	*Course
	// Number counts a track's stretches from 0.
	Number int
	// Start is the time at which the body enters it, and origin the place.
	Start  int
	Origin int64
	// Passed counts the obstacles of the stretches before.
	Passed int
}

// Track is what a run goes over. Its stretches differ in speed, never in how
// the body jumps.
type Track interface {
	// StretchAt is the stretch of the tick that begins at a time.
	StretchAt(time int) Stretch
	Finish() int
}

// StretchAt implements Track.
func (c *Course) StretchAt(int) Stretch { return Stretch{Course: c} }

// Run is the plain rules: a body going over a track, tick by tick.
type Run struct {
	Track Track
	// Here is the stretch of the last tick.
	Here   Stretch
	Time   int
	Status game.Status
	// Struck is the obstacle of here that lost the run.
	Struck int
}

// NewRun stands on the ground at time 0.
func NewRun(t Track) Run {
	return Run{Track: t, Here: t.StretchAt(0), Status: game.Unfinished, Struck: None}
}

// Tick moves on by one tick, before, in or after a jump.
func (r *Run) Tick(j Jump) {
	r.Here = r.Track.StretchAt(r.Time)
	r.Struck = r.Here.Struck(r.Time-r.Here.Start, r.Here.tickOf(j, r.Time))
	r.Time++
	if r.Struck != None {
		r.Status = game.Lost
	} else if r.Time >= r.Track.Finish() {
		r.Status = game.Won
	}
}

// Advance ticks until a time, or until the run ends.
func (r *Run) Advance(j Jump, until int) {
	for r.Time < until && r.Status == game.Unfinished {
		r.Tick(j)
	}
}

// Perform makes the jumps, up to the last landing. It returns those that had
// begun when it stopped.
func (r *Run) Perform(jumps []Jump) []Jump {
	for i, j := range jumps {
		r.Advance(Jump{}, j.At)
		if r.Status != game.Unfinished {
			return jumps[:i]
		}
		r.Advance(j, r.Here.Landing(j))
	}
	return jumps
}

// Position is where the body's left edge is.
func (r *Run) Position() int64 { return r.Here.Origin + r.Here.Position(r.Time-r.Here.Start) }

// Ending is where a replay ended.
type Ending struct {
	X      float64 `json:"x"`
	Height float64 `json:"height"`
	// Obstacle is the one that was struck, counted from 1 in the file's order.
	Obstacle int `json:"obstacle,omitempty"`
}

// Replay implements game.Level.

// Replay plays solution text to the end of a run.
func (c *Course) Replay(solution string) (game.Outcome, []diag.Problem) { return Replay(c, solution) }

// Replay plays solution text along any track.
func Replay(t Track, solution string) (game.Outcome, []diag.Problem) {
	r := NewRun(t)
	jumps, problems := r.Here.ParseJumps(solution, 0)
	if len(problems) > 0 {
		return game.Outcome{}, problems
	}
	last := LastOf(r.Perform(jumps))
	r.Advance(Jump{}, Forever)
	outcome := game.Outcome{Status: r.Status, Steps: r.Time, Cost: len(jumps)}
	ending := Ending{X: Units(r.Position()), Height: Units(r.Here.Height(last, r.Time))}
	if r.Status == game.Lost {
		outcome.Reason, ending.Obstacle = string(r.Here.Obstacles[r.Struck].Kind), r.Here.Passed+r.Struck+1
	}
	outcome.State = ending
	return outcome, nil
}

// LastOf returns the last jump or, if there is none, one that landed at time 0.
func LastOf(jumps []Jump) Jump {
	if len(jumps) == 0 {
		return Jump{}
	}
	return jumps[len(jumps)-1]
}
