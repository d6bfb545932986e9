package prove

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/prove/planner"
	"playproof/internal/games/zurk/world"
	"playproof/internal/testkit/seeded"
)

type failer interface{ Fatalf(string, ...any) }

func taskOf(t failer, text string) (model.Task, *diag.Source) {
	source := diag.NewSource("test.wdl", text)
	w, problems := world.Compile(source)
	if w == nil {
		t.Fatalf("%s\n%v", text, problems)
	}
	return model.Task{World: w, Start: w.Start(), Request: game.Request{Budget: game.Budget{Memory: game.DefaultMemory, Jobs: 1}}}, source
}

func errorsOf(task model.Task, paths []model.Path) []string {
	failures := map[string]bool{}
	for _, path := range paths {
		machine, result := task.Play(task.Start, path)
		failures[fmt.Sprintf("%p %v", machine.StoppedAt, result)] = true
	}
	return slices.Sorted(maps.Keys(failures))
}

// trial is a random world, with what plain listing says of it.
type trial struct {
	*rapid.T
	test   *testing.T
	task   model.Task
	listed listed
	oracle *oracle
	faults map[string]int
}

func newTrial(t *testing.T, random *rapid.T, text string, states int64) (*trial, *prover) {
	random.Log(text)
	r := &trial{T: random, test: t}
	r.task, _ = taskOf(random, text)
	p, few := r.newProver(), r.task
	few.Budget.States = states
	r.listed, r.oracle = list(t.Context(), few, p.Commands), newOracle(p)
	return r, p
}

func (r *trial) newProver() *prover {
	p := newProver(r.test.Context(), r.task, newFinders)
	p.Attempt(model.Unlimited, p.Translate)
	return p
}

// checkWins holds each way of seeking a win, by itself, to listing.
func (r *trial) checkWins() {
	for name, method := range map[string]func(*prover){
		"refinement": func(p *prover) { p.refine(planner.Unbounded) },
		"diagrams":   (*prover).winByModel,
		"greedy search": func(p *prover) {
			p.takeOutcome(p.Planner(p.Relevant).AnyWin(p.Relevant.Start, planner.Guidance{Expansions: planner.Unbounded}))
		},
	} {
		p := r.newProver()
		p.Attempt(model.Unlimited, func() { method(p) })
		if _, result := r.task.Play(r.task.Start, p.Best()); p.Unwinnable() != r.listed.unwinnable || (result == world.Won) == p.Unwinnable() {
			r.Fatalf("%s gives a win of %d, and unwinnable %v", name, len(p.Best()), p.Unwinnable())
		}
		// Few states make it widen, and lower its limit.
		p.Attempt(model.Unlimited, func() { p.refine(12) })
		if p.Won() && (p.LowerBound() > len(r.listed.win) || name == "refinement" && !p.Optimal()) {
			r.Fatalf("%s gives a bound of %d for a par of %d", name, p.LowerBound(), len(r.listed.win))
		}
	}
}

// checkFaults fails unless each path shows its fault. It returns their lengths.
func (r *trial) checkFaults(found Findings) map[string]int {
	lengths := map[string]int{}
	for kind, causes := range map[string][]Cause{"cause ": found.Causes, "doom ": found.NeedlessDooms} {
		for _, cause := range causes {
			fault, last := fmt.Sprint(kind, cause.Clause), len(cause.Path)-1
			before, _ := r.task.Play(r.task.Start, cause.Path[:last])
			if shown := r.oracle.faultsOf(before.State, cause.Path[last]); !slices.Contains(shown, fault) {
				r.Fatalf("%q shows %v, not %s", r.task.Replay(cause.Path).Text, shown, fault)
			}
			if cause.NearestAlive != nil && !r.oracle.canWin(cause.NearestAlive, false) {
				r.Fatalf("%v cannot be won", cause.NearestAlive)
			}
			lengths[fault] = len(cause.Path)
		}
	}
	return lengths
}

// checkRelations proves all without listing, after a first try that is cut short.
func (r *trial) checkRelations(work int64) {
	p := r.newProver()
	p.Attempt(work, func() { p.Model(p.Relevant).Solve() })
	p.findWin()
	p.searchForErrors()
	p.findCauses()
	p.findPar()
	p.findCoverage()
	p.finishCauses()
	p.Attempt(model.Unlimited, p.findNearestAlive)
	p.Attempt(model.Unlimited, func() { p.cover(p.Whole) })
	got := fmt.Sprint(len(p.Best()), p.Optimal(), p.Counted, errorsOf(r.task, p.Errors), p.AllErrors, p.Coverage.Entered, p.Coverage.Ran)
	want := fmt.Sprint(len(r.listed.win), !r.listed.unwinnable, float64(r.listed.states), errorsOf(r.task, r.listed.errors), true, r.listed.coverage.Entered, r.listed.coverage.Ran)
	if got != want {
		r.Fatalf("relations: %s\nlisting:   %s", got, want)
	}
	if got, want := slices.Sorted(maps.Keys(r.checkFaults(p.findings()))), slices.Sorted(maps.Keys(r.faults)); p.Won() && (!p.AllCauses || !slices.Equal(got, want)) {
		r.Fatalf("the diagrams find %v (all: %v), not %v", got, p.AllCauses, want)
	}
}

// checkSearches holds the searches for causes, with no diagrams to help them, to the truth.
func (r *trial) checkSearches() (found int) {
	p := r.newProver()
	p.Offer(r.listed.win, len(r.listed.win))
	for _, search := range []func(){p.finders.RunTimersDown, p.finders.TryEachCause, func() { p.finders.StrayFromTheWin(2) }} {
		p.Attempt(model.Unlimited, search)
	}
	return len(r.checkFaults(p.findings()))
}

func TestEveryMethodAgreesWithListing(t *testing.T) {
	kinds := tally{}
	seeded.Check(t, 300, func(random *rapid.T) {
		text := randomWorld(rapid.Uint64().Draw(random, "seed"), rapid.Uint64().Draw(random, "stream"))
		r, p := newTrial(t, random, text, 600)
		if r.listed.stop != "" {
			return
		}
		r.checkWins()
		searched := 0
		if r.listed.win != nil {
			r.faults, searched = r.oracle.faults(r.task.Start), r.checkSearches()
		}
		r.checkRelations(rapid.Int64Range(1, 20_000).Draw(random, "work"))
		found := Find(t.Context(), r.task, newFinders)
		if got := r.checkFaults(found); found.States == r.listed.states && found.Counted == 0 && !maps.Equal(got, r.faults) {
			random.Fatalf("the shortest ways are %v, not %v", r.faults, got)
		}
		hint := r.task
		hint.SolutionOnly = true
		if got := Find(t.Context(), hint, newFinders); len(got.Best()) != len(r.listed.win) {
			random.Fatalf("leaving out the spare commands changes the par")
		}
		byTurn := slices.ContainsFunc(found.Causes, func(cause Cause) bool { return cause.ByTurn })
		kinds.count(map[string]bool{
			"no win": found.Unwinnable(), "several causes": len(found.Causes) > 1, "no dead end": found.Won() && found.Causes == nil,
			"an error": found.Errors != nil, "a long win": len(found.Best()) > 3, "many states": r.listed.states > 200,
			"a Turn to blame": byTurn, "a timer and a cause": p.Timers.Any() && found.Causes != nil, "a harmless timer": p.Harmless.Any(),
			"a needless doom": found.NeedlessDooms != nil, "a cause found by search": searched > 0, "Carry": r.task.World.Carry > 0,
			"a container and a cause": strings.Contains(text, "box") && found.Causes != nil, "a number and a cause": strings.Contains(text, "purse") && found.Causes != nil,
		})
	})
	kinds.check(t)
}

// tally counts the kinds of world that a test met, so that it cannot pass by meeting none.
type tally map[string]int

func (kinds tally) count(met map[string]bool) {
	for kind, is := range met {
		kinds[kind] += 0
		if is {
			kinds[kind]++
		}
	}
}

func (kinds tally) check(t *testing.T) {
	t.Log(kinds)
	for kind, count := range kinds {
		if count < 5 {
			seeded.TooFew(t, "only %d worlds have %s", count, kind)
		}
	}
}
