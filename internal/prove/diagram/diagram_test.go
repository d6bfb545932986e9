package diagram

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/game"
	"playproof/internal/testkit/seeded"
)

const variables, width = 4, 3

type point [variables]int32

func unlimited(_, _ int64) game.Stop { return "" }

func newStore(meter Meter) *Store { return NewStore(slices.Repeat([]int{width}, variables), meter) }

func everyPoint() []point {
	points := []point{{}}
	for variable := range variables {
		for _, p := range points {
			for p[variable] = 1; p[variable] < width; p[variable]++ {
				points = append(points, p)
			}
		}
	}
	return points
}

// instruction is an edit, and program is a relation written out plainly.
type (
	instruction struct {
		how      edit
		variable int
		operand  int32
	}
	program []instruction
)

func (p program) run(from point) (to point, related bool) {
	for _, in := range p {
		if value := &from[in.variable]; !(&Store{}).apply(in.how, 0, value, in.operand) || *value >= width {
			return from, false
		}
	}
	return from, true
}

// drawPrograms often gives all programs the same test of the top variable, which is
// what makes a closure sink them.
func drawPrograms(t *rapid.T, s *Store) (programs []program, relations []Relation) {
	instructions := rapid.Custom(func(t *rapid.T) instruction {
		return instruction{edit(rapid.IntRange(0, int(add)).Draw(t, "")), rapid.IntRange(0, variables-1).Draw(t, ""), rapid.Int32Range(0, width-1).Draw(t, "")}
	})
	shared := rapid.SampledFrom([]program{nil, {{omit, 0, width - 1}}}).Draw(t, "shared")
	for _, own := range rapid.SliceOfN(rapid.SliceOfN(instructions, 2, 4), 3, 9).Draw(t, "programs") {
		whole, r := slices.Concat(shared, own), Same
		for _, in := range whole {
			r = s.edit(r, in.how, in.variable, in.operand)
		}
		programs, relations = append(programs, whole), append(relations, r)
	}
	return programs, relations
}

func steps(programs []program, from, to point) bool {
	return slices.ContainsFunc(programs, func(p program) bool {
		after, related := p.run(from)
		return related && after == to
	})
}

// flood finds, one point at a time, what steps lead to within some points.
func flood(start point, within []point, step func(from, to point) bool) []point {
	found := []point{start}
	for i := 0; i < len(found); i++ {
		for _, p := range within {
			if !slices.Contains(found, p) && step(found[i], p) {
				found = append(found, p)
			}
		}
	}
	return found
}

func setOf(s *Store, points []point) (set Set) {
	for _, p := range points {
		set = s.Union(set, s.Only(p[:], nil))
	}
	return set
}

func TestClosuresAgreeWithFlooding(t *testing.T) {
	seeded.Check(t, 300, func(t *rapid.T) {
		s := newStore(unlimited)
		programs, relations := drawPrograms(t, s)
		var start point
		ahead := flood(start, everyPoint(), func(from, to point) bool { return steps(programs, from, to) })
		forward := s.NewClosure(relations)
		reached := forward.Reach(s.Only(start[:], nil), Full)
		if reached != setOf(s, ahead) || s.Count(reached) != float64(len(ahead)) {
			t.Fatalf("the closure has %v states, and flooding finds %v", s.Count(reached), ahead)
		}

		goal := ahead[len(ahead)-1]
		trace := forward.Trace(s.Only(start[:], nil), Full, goal[:])
		if point(trace[0]) != start || point(trace[len(trace)-1]) != goal {
			t.Fatalf("the trail to %v is %v", goal, trace)
		}
		for i := range len(trace) - 1 {
			if !steps(programs, point(trace[i]), point(trace[i+1])) {
				t.Fatalf("step %d of %v is no step", i, trace)
			}
		}

		for i, r := range relations {
			relations[i] = s.Reverse(r)
		}
		behind := flood(goal, ahead, func(to, from point) bool { return steps(programs, from, to) })
		if s.NewClosure(relations).Reach(s.Only(goal[:], nil), reached) != setOf(s, behind) {
			t.Fatalf("the backward closure from %v is not %v", goal, behind)
		}
	})
}

func TestNearestDiffersLeast(t *testing.T) {
	s := newStore(unlimited)
	set := setOf(s, []point{{1, 1, 1, 0}, {0, 2, 0, 1}, {2, 0, 0, 0}})
	costlyTop := func(variable int, _ int32) int { return map[bool]int{true: 5, false: 1}[variable == 0] }
	if got := s.Nearest(set, make(State, variables), costlyTop); point(got) != (point{0, 2, 0, 1}) {
		t.Errorf("the nearest is %v", got)
	}
}

func TestRunStopsBeforeMemoryIsTaken(t *testing.T) {
	s := newStore(func(_, bytes int64) game.Stop { return game.Budget{Memory: pageWords}.Spent(t.Context(), 0, bytes) })
	if stop := s.Run(func() { setOf(s, everyPoint()) }); stop != game.OutOfMemory || len(s.pages) != 1 {
		t.Errorf("it stopped for %q with %d pages", stop, len(s.pages))
	}
}
