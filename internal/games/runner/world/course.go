// Package world is the rules of runner: a course, the motion of the body, and
// what it strikes. All of it is in whole numbers, so the page, a replay and the
// prover agree to the tick.
package world

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"sort"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
)

// The limits of a course. Those of size and speed also keep every product in
// collide.go within 63 bits.
const (
	maxDistance  = 10_000_000 * One
	maxSize      = 10_000 * One
	maxSpeed     = 1_000_000 * One
	maxSeconds   = 10_000 * One
	maxObstacles = 100_000
	maxJumpTicks = 600
	MaxRunTicks  = 10_000_000
	maxFileBytes = 16 << 20
	NewestFormat = 1
)

// Kind is a kind of obstacle.
type Kind string

// The kinds of obstacle.
const (
	Floor Kind = "floor"
	Wall  Kind = "wall"
	Hill  Kind = "hill"
)

// Obstacle is one entry of "obstacles". A measure that its kind lacks is 0.
type Obstacle struct {
	Kind                    Kind
	At, Width, Peak, Height Decimal
	// Place is where the file gives it.
	Place diag.Span
}

// Left is its left end, an overhang included.
func (o *Obstacle) Left() Decimal { return o.At + min(o.Peak, 0) }

// Right is its right end, an overhang included.
func (o *Obstacle) Right() Decimal { return o.At + max(o.Peak, o.Width) }

// Name is what messages call it.
func (o *Obstacle) Name() string { return fmt.Sprintf("the %s at %v", o.Kind, o.At) }

// String writes it as a course file does. Hashes are made of this text.
func (o *Obstacle) String() string { return Braced(string(o.Kind), o.Settings()) }

// Course is a level of the runner.
type Course struct {
	Translations *phrase.Translations
	Title, Brief string
	Length       Decimal
	Physics
	Easiest, Hardest Decimal
	// Obstacles are in the file's order.
	Obstacles []Obstacle
	// Order lists the obstacles by their left ends, and reach[i] is the furthest
	// right end among order[:i+1].
	Order []int
	Reach []Decimal

	Source *diag.Source
}

// NewCourse has the default timing, and nothing else.
func NewCourse() *Course {
	return &Course{Easiest: 600, Hardest: 50, Source: diag.NewSource("", "")}
}

// Index makes the course ready for play, once its obstacles are all there.
func (c *Course) Index() *Course {
	c.Order, c.Reach = make([]int, len(c.Obstacles)), make([]Decimal, len(c.Obstacles))
	for i := range c.Order {
		c.Order[i] = i
	}
	slices.SortStableFunc(c.Order, func(a, b int) int { return cmp.Compare(c.Obstacles[a].Left(), c.Obstacles[b].Left()) })
	furthest := Decimal(0)
	for i, each := range c.Order {
		furthest = max(furthest, c.Obstacles[each].Right())
		c.Reach[i] = furthest
	}
	return c
}

// Near yields, with its number, each obstacle that the body is above or below
// at some moment of these times.
func (c *Course) Near(times Span) iter.Seq2[int, *Obstacle] {
	from, to := c.Position(times.First), c.Position(times.Last)+c.BodyWidth.Grains()
	return func(yield func(int, *Obstacle) bool) {
		start := sort.Search(len(c.Reach), func(i int) bool { return c.Reach[i].Grains() > from })
		for _, number := range c.Order[start:] {
			o := &c.Obstacles[number]
			if o.Left().Grains() >= to || o.Right().Grains() > from && !yield(number, o) {
				return
			}
		}
	}
}

// Finish is the time at which a run that lasts is won.
func (c *Course) Finish() int { return int(ceilDiv(c.Length.Grains(), c.Speed.PerTick())) }

// Info implements game.Level.
func (c *Course) Info() game.Info {
	var play strings.Builder
	fmt.Fprintln(&play, "runner", c.Length, c.Speed, c.BodyWidth, c.BodyHeight, c.RiseSpeed, c.FallSpeed, c.MaxHeight, c.LongestRetain())
	lines := make([]string, len(c.Obstacles))
	for i := range c.Obstacles {
		lines[i] = c.Obstacles[i].String()
	}
	// The file's order changes no run's fate.
	slices.Sort(lines)
	play.WriteString(strings.Join(lines, "\n"))
	return game.Info{Title: c.Title, Brief: c.Brief, Translations: c.Translations, Hash: game.Hash(play.String())}
}
