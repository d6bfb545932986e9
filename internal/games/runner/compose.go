package runner

import (
	"context"
	"math/rand/v2"
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/runner/prove"
	"playproof/internal/games/runner/world"
)

// usualPhysics is the feel of the starter course.
var usualPhysics = world.Physics{
	Speed: 300 * world.One, BodyWidth: 30 * world.One, BodyHeight: 40 * world.One,
	RiseSpeed: 480 * world.One, FallSpeed: 600 * world.One, MaxHeight: 120 * world.One, MaxRetain: world.One / 4,
}

// composer makes a course one figure at a time, bisecting for the hardest size
// of each that leaves the whole course humane. It uses whole numbers alone, so
// one seed gives one course on every platform.
type composer struct {
	pen
	// window is the fewest ticks that any window may have.
	window int
	// figures is how many the course is to have.
	figures int
	placed  []placed
	// deck is the figures still to come before any is repeated.
	deck   []figure
	tuning *tuning
}

// placed is a figure at its size, with the ticks of clear ground after it.
type placed struct {
	name      string
	obstacles []world.Obstacle
	rest      int
}

// tuning is the figure that is being sized.
type tuning struct {
	name         string
	shape        shape
	window, rest int
	// humane is the largest size proved humane, or none, and tooHard the
	// smallest proved not to be.
	humane, tooHard int
}

func (t *tuning) at(size int) placed { return placed{t.name, t.shape(size), t.rest} }

func newComposer(random *rand.Rand, p world.Physics, window, figures int) *composer {
	return &composer{pen: pen{random, &p}, window: window, figures: figures}
}

// step makes one proof at most, and returns the course once it is done.
func (c *composer) step() *world.Course {
	if len(c.placed) == c.figures {
		return c.layOut(c.placed)
	}
	if c.tuning == nil {
		c.tuning = c.deal()
	}
	t := c.tuning
	size := (t.humane + t.tooHard) / 2
	if humane(c.layOut(append(slices.Clip(c.placed), t.at(size))), t.window) {
		t.humane = size
	} else {
		t.tooHard = size
	}
	if t.tooHard == t.humane+1 {
		c.tuning = nil
		if t.humane != world.None {
			c.placed = append(c.placed, t.at(t.humane))
		}
	}
	return nil
}

func (c *composer) deal() *tuning {
	const beginnersWindow, warmUp = 16, 6
	if len(c.deck) == 0 {
		c.deck = slices.DeleteFunc(slices.Clone(figures), func(f figure) bool { return f.advanced && c.window >= beginnersWindow })
		c.Shuffle(len(c.deck), func(i, j int) { c.deck[i], c.deck[j] = c.deck[j], c.deck[i] })
	}
	next := c.deck[0]
	c.deck = c.deck[1:]
	return &tuning{
		name: next.name, shape: next.draw(c.pen), humane: world.None, tooHard: fullSize + 1,
		// Windows narrow along the course, down to the least that is allowed.
		window: c.window + (c.figures-1-len(c.placed))*warmUp/c.figures,
		rest:   c.LongestJump()*3/4 + c.window + c.IntN(25),
	}
}

// layOut puts figures in a row, after ground enough to land from any jump and
// then to take off for any other.
func (c *composer) layOut(row []placed) *world.Course {
	course := world.NewCourse()
	course.Physics = *c.Physics
	course.Length = tidy(c.BodyWidth + c.Travel(2*c.LongestJump()))
	for _, each := range row {
		start := course.Length
		for _, o := range each.obstacles {
			o.At += start
			course.Obstacles, course.Length = append(course.Obstacles, o), max(course.Length, o.Right())
		}
		course.Length += tidy(c.Travel(each.rest))
	}
	return course.Index()
}

// humane proves that the course is won with no window under the given ticks and
// no exact letting go, even by a body that enters it at the start of the fullest
// jump. A body that enters in any other way lands sooner, and can run on to the
// same place.
func humane(c *world.Course, window int) bool {
	p := prove.New(context.Background(), c, game.Budget{})
	landed := c.LongestJump()
	return p.Islands[0].Holds(landed) && p.Winnable(landed) &&
		!slices.ContainsFunc(p.Gaps(landed), func(g prove.Gap) bool { return g.Window.Size() < window || !g.Forgiving })
}
