package carrier

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"playproof/internal/author/generate"
	"playproof/internal/format/diag"
	"playproof/internal/games/carrier/prove"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

const (
	// The pars at difficulty 0 and 1.
	easiestPar, hardestPar = 2, 8
	// largestCandidate is the most symbols that a candidate's own solution may have.
	largestCandidate = 9
	// candidateStates is what one proof of a candidate may cost, which also keeps the
	// finished levels quick to check and to give hints for.
	candidateStates = 600_000
)

// target is an order in the game's own terms.
type target struct {
	seed    uint64
	par     int
	teaches []world.Concept
	// banned are the kinds that may not appear.
	banned []world.Kind
	bugs   int
}

// choosable are the kinds that an order can keep out. Arrows are in every level.
var choosable = []world.Kind{world.Arrow, world.Plus, world.Minus, world.Split, world.Recolour}

func (c target) allows(kind world.Kind) bool { return !slices.Contains(c.banned, kind) }

// keepTo bans the kinds that are not named.
func (c *target) keepTo(symbols []string) error {
	c.banned = slices.Clone(choosable[1:])
	for _, name := range symbols {
		index := slices.Index(world.NamesOf(choosable), strings.Replace(strings.ToLower(strings.TrimSpace(name)), "color", "colour", 1))
		if index < 0 {
			return fmt.Errorf("carrier has no symbol %q: choose from %s", diag.Printable(name), strings.Join(world.NamesOf(choosable), ", "))
		}
		c.banned = slices.DeleteFunc(c.banned, func(kind world.Kind) bool { return kind == choosable[index] })
	}
	if index := slices.IndexFunc(c.banned, c.wants); index >= 0 {
		return fmt.Errorf("a level cannot teach %q unless that is among its symbols", c.banned[index].String())
	}
	return nil
}

func (c target) wants(symbol world.Kind) bool {
	return slices.ContainsFunc(c.teaches, func(idea world.Concept) bool { return idea.Symbol == symbol })
}

func newTarget(order game.Order) (target, error) {
	if !(order.Difficulty >= 0 && order.Difficulty <= 1) {
		return target{}, errors.New("the difficulty must be from 0 to 1")
	}
	taught := make([]bool, len(world.Concepts))
	for _, name := range order.Teaches {
		index := slices.Index(world.ConceptNames(), strings.ToLower(strings.TrimSpace(name)))
		if index < 0 {
			return target{}, fmt.Errorf("a carrier level cannot teach %q: choose from %s", diag.Printable(name), strings.Join(world.ConceptNames(), ", "))
		}
		taught[index] = true
	}
	c, easiest := target{seed: order.Seed}, 0
	for i, idea := range world.Concepts {
		if taught[i] {
			c.teaches = append(c.teaches, idea)
			if idea != world.Loop {
				easiest++
			}
		}
	}
	if c.bugs = order.Bugs; c.bugs < 0 || c.bugs > prove.MostBugs {
		return target{}, fmt.Errorf("a level can have from 0 to %d bugs", prove.MostBugs)
	}
	if order.Symbols != nil {
		if err := c.keepTo(order.Symbols); err != nil {
			return target{}, err
		}
	}
	easiest = max(easiest, easiestPar, c.bugs+1)
	c.par = easiest + int(math.Round(order.Difficulty*float64(hardestPar-easiest)))
	return c, nil
}

// Generate implements game.Generator.
func (Game) Generate(ctx context.Context, order game.Order) ([]string, error) {
	c, err := newTarget(order)
	if err != nil {
		return nil, err
	}
	const mostFailures = 50_000
	candidates, err := generate.Distinct(ctx, order, mostFailures, func(ctx context.Context, random *rand.Rand) (*candidate, string) {
		if made := c.attempt(ctx, random); made != nil {
			return made, made.layout()
		}
		return nil, ""
	})
	var texts []string
	titles := c.shuffledTitles()
	for i, made := range candidates {
		texts = append(texts, fmt.Sprintf("title: %s\nbrief: %s\n%s", titles.nth(i), made.brief(), made))
	}
	return texts, err
}

// attempt draws a level at random and solves it. Fixing part of a best solution to
// the board then lowers the par by just that many, to the one ordered.
func (c target) attempt(ctx context.Context, random *rand.Rand) *candidate {
	d := newCandidate(c, random)
	level := d.level()
	if level == nil || len(d.deliveries) > 1 && d.deliveries[0].gem == d.deliveries[1].gem {
		return nil
	}
	budget := game.Budget{Memory: game.DefaultMemory, States: candidateStates}
	best := levelOf(level).Smallest(ctx, c.largestCandidate(), budget)
	if len(best) < c.par || !c.worthPlaying(level.Finish(best)) {
		return nil
	}
	d.fix(best, c.surplus(best, random))
	// Beginners get a symbol to spare, if the lesson survives that.
	for _, slack := range []int{1, 0} {
		d.limit = c.par + slack
		if slack > 0 && c.par > (easiestPar+hardestPar)/2 {
			continue
		}
		report := referee.Prove(ctx, levelOf(d.level()), game.Request{Budget: budget})
		if report.Verdict != game.Winnable || report.Cost != c.par || len(report.Problems)+len(report.Unsettled) > 0 {
			continue
		} else if c.bugs == 0 {
			return d
		}
		win, _ := d.level().ParseProgram(report.Solution)
		if d.start, d.bugs = withBugs(ctx, d.level(), win, c.bugs, random), c.bugs; d.start != nil {
			return d
		}
	}
	return nil
}

// largestCandidate leaves room for what the concepts take: a circuit, a way round.
func (c target) largestCandidate() int {
	size := easiestPar
	for _, idea := range c.teaches {
		size += map[world.Kind]int{world.Loop.Symbol: 3, world.Plus: 2, world.Minus: 2, world.Split: 5}[idea.Symbol]
	}
	return min(max(size, c.par+1), largestCandidate)
}

// worthPlaying reports whether a best run uses each concept, and each thing on
// the board.
func (c target) worthPlaying(best *world.Run) bool {
	if slices.ContainsFunc(c.teaches, func(idea world.Concept) bool { return !idea.UsedBy(best) }) {
		return false
	}
	acted := map[world.Point]bool{}
	for again := best.Level.NewRun(best.Program); again.Status == game.Unfinished; {
		held := again.Gem
		again.Step()
		acted[again.At] = acted[again.At] || again.Gem != held
	}
	for i, cell := range best.Level.Cells {
		if slices.Contains([]world.Kind{world.Spawner, world.Goal, world.Recolour}, cell.Kind) && !acted[best.Level.Point(i)] {
			return false
		}
	}
	return true
}

// surplus picks the symbols beyond the par: arrows before others, and never the
// last of a kind that is taught.
func (c target) surplus(best world.Program, random *rand.Rand) []world.Point {
	points := best.Points()
	random.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	slices.SortStableFunc(points, func(a, b world.Point) int { return int(best[a].Kind) - int(best[b].Kind) })
	var picked []world.Point
	for i, at := range points {
		lastOfKind := i == len(points)-1 || best[points[i+1]].Kind != best[at].Kind
		if len(best)-len(picked) > c.par && (!lastOfKind || !c.wants(best[at].Kind)) {
			picked = append(picked, at)
		}
	}
	return picked
}
