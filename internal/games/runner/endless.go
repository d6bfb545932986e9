package runner

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sort"
	"sync"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
	"playproof/internal/games/runner/world"
)

// How far an endless run's View reaches behind and ahead of the body, in grains.
const (
	sightBehind = 1000 * world.GrainsPerUnit
	sightAhead  = 2500 * world.GrainsPerUnit
)

// endless is a track of proven stretches that speed up. It lays them as runs
// come near, but what it lays depends on its seed alone.
type endless struct {
	seed uint64

	mutex     sync.Mutex
	stretches []world.Stretch
	// next is where the next stretch begins, and composer is making it.
	next     world.Stretch
	composer *composer
}

// Endless returns the endless course of a seed. It has no solution to prove:
// each stretch is proved before it comes into a View.
func (Game) Endless(seed uint64) game.Level { return &endless{seed: seed} }

// work does a small share of laying the next stretch.
func (e *endless) work() {
	const figuresInStretch, topSpeed, tightest = 6, 600 * world.One, 5
	if e.composer == nil {
		p := usualPhysics
		p.Speed = min(p.Speed+world.Decimal(e.next.Number)*20*world.One, topSpeed)
		e.composer = newComposer(rand.New(rand.NewPCG(e.seed, uint64(e.next.Number))), p, max(17-e.next.Number, tightest), figuresInStretch)
	}
	laid := e.next
	laid.Course = e.composer.step()
	if laid.Course == nil {
		return
	}
	e.stretches, e.composer = append(e.stretches, laid), nil
	e.next = world.Stretch{
		Number: laid.Number + 1, Start: laid.Start + laid.Finish(),
		Origin: laid.Origin + laid.Position(laid.Finish()), Passed: laid.Passed + len(laid.Obstacles),
	}
}

func (e *endless) StretchAt(time int) world.Stretch {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	for e.next.Start <= time {
		e.work()
	}
	return e.stretches[sort.Search(len(e.stretches), func(i int) bool { return e.stretches[i].Start > time })-1]
}

// sight also works a little on what is about to come into sight, so that no
// one frame has to lay a whole stretch.
func (e *endless) sight(position int64) []Obstacle {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	from, to := position-sightBehind, position+sightAhead
	if e.next.Origin < to+sightAhead {
		e.work()
	}
	for e.next.Origin < to {
		e.work()
	}
	seen := []Obstacle{}
	first := sort.Search(len(e.stretches), func(i int) bool { return e.stretches[i].Origin > from })
	for _, s := range e.stretches[max(first-1, 0):] {
		if s.Origin >= to {
			break
		}
		for i := range s.Obstacles {
			if o := &s.Obstacles[i]; s.Origin+o.Right().Grains() > from && s.Origin+o.Left().Grains() < to {
				seen = append(seen, drawn(s, i))
			}
		}
	}
	return seen
}

// Finish comes after 46 hours, at the limit of any run.
func (*endless) Finish() int { return world.MaxRunTicks }

// Info implements game.Level.
func (e *endless) Info() game.Info {
	return game.Info{
		Title: phrase.Say("Endless run {seed}", "seed", e.seed),
		Brief: phrase.Say("How far can you get? It speeds up, but there is always a way through."),
		Hash:  game.Hash(fmt.Sprint("runner endless ", e.seed)),
	}
}

// Scene implements game.Level.
func (*endless) Scene() any {
	scene := sceneOf(&world.Course{Physics: usualPhysics})
	scene.Endless = true
	return scene
}

// Open implements game.Level.
func (e *endless) Open(solution string) (game.Session, []diag.Problem) { return open(e, solution) }

// Replay implements game.Level.
func (e *endless) Replay(solution string) (game.Outcome, []diag.Problem) {
	return world.Replay(e, solution)
}

// Prove implements game.Level.
func (*endless) Prove(context.Context, game.Request) game.Report {
	return game.Report{Verdict: game.Unknown, Reached: "an endless run is proved one stretch at a time, as it is played"}
}
