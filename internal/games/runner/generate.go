package runner

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"playproof/internal/author/generate"
	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
	"playproof/internal/games/runner/world"
)

// The tightest windows, in ticks, of the easiest and hardest generated courses.
const (
	easiestWindow = 20
	hardestWindow = 4
)

// Generate implements game.Generator.
func (Game) Generate(ctx context.Context, order game.Order) ([]string, error) {
	window := easiestWindow - int(math.Round(min(max(order.Difficulty, 0), 1)*(easiestWindow-hardestWindow)))
	const mostFailures = 1000
	return generate.Distinct(ctx, order, mostFailures, func(_ context.Context, random *rand.Rand) (text, key string) {
		c := newComposer(random, randomPhysics(random), window, 10)
		var course *world.Course
		for course == nil {
			course = c.step()
		}
		course.Title = randomTitle(random)
		return c.write(course), c.outline()
	})
}

// randomPhysics keeps the fullest jump between 40 and 55 ticks.
func randomPhysics(random *rand.Rand) world.Physics {
	p := usualPhysics
	p.Speed += world.Decimal(random.IntN(5)) * 30 * world.One
	p.MaxHeight += world.Decimal(random.IntN(3)) * 15 * world.One
	p.RiseSpeed += world.Decimal(random.IntN(2)) * 60 * world.One
	p.MaxRetain += world.Decimal(random.IntN(3)) * world.One / 20
	return p
}

// outline is the same for two courses with the same figures in the same order,
// forwards or backwards, whatever their sizes.
func (c *composer) outline() string {
	var names []string
	for _, each := range c.placed {
		names = append(names, each.name)
	}
	forwards := strings.Join(names, ",")
	slices.Reverse(names)
	return min(forwards, strings.Join(names, ","))
}

func randomTitle(random *rand.Rand) string {
	moods := phrase.Moods("Amber Bramble Copper Dusty Echo Foggy Granite Hollow Icy Juniper Kestrel Lantern Mossy Nettle Otter Pebble Quiet Rusty Silver Thistle")
	places := phrase.Places("Causeway Crossing Dash Flats Gorge Gully Heights Lane Mile Moor Pass Ridge Sprint Steps Trail Valley")
	return moods[random.IntN(len(moods))] + " " + places[random.IntN(len(places))]
}

// write gives the course's file, with each figure under its name.
func (c *composer) write(course *world.Course) string {
	var text strings.Builder
	fmt.Fprintf(&text, "# Proved: every take-off window is at least %d ticks.\nformat: %d\ntitle: %s\n", c.window, world.NewestFormat, course.Title)
	for _, g := range course.Groups() {
		if g.Key == "" {
			fmt.Fprintln(&text, strings.Join(world.PairsOf(g.Settings), "\n"))
		} else if !g.Optional {
			fmt.Fprintln(&text, world.Braced(g.Key, g.Settings))
		}
	}
	text.WriteString("obstacles:\n")
	next := 0
	for _, each := range c.placed {
		fmt.Fprintf(&text, "  # %s\n", each.name)
		for range each.obstacles {
			fmt.Fprintf(&text, "  - %v\n", &course.Obstacles[next])
			next++
		}
	}
	return text.String()
}
