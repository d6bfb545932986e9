package prove_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/referee"
	"playproof/internal/prove/search"
	"playproof/internal/testkit/seeded"
)

func never() bool { return false }

// walkingGame writes a game without the restart key, of any kind, in which the player may be named by a condition.
func (a author) walkingGame(t *rapid.T, width, height int) (string, *world.Level) {
	text := a.movingGame()
	if a.IntN(3) > 0 {
		text = a.game(width, height)
	}
	if a.IntN(3) == 0 {
		condition := a.pick("no Player on Floor", "all Player on Floor", "some Player", "all Target on Player", "some Light on Player", "no Player", "all Mark on Hero", "some Player on Thing")
		text = strings.Replace(text, "WINCONDITIONS\n", "WINCONDITIONS\n"+condition+"\n", 1)
	}
	if a.IntN(3) == 0 { // These act on the player without naming them, or name them twice.
		rule := a.pick("[ Mark ] -> [ Mark no Player ]", "late [ Target ] -> [ Target no Hero ]", "late [ Mark | no Wall ] -> [ Mark | no Hero ]",
			"[ > Player ] [ Player Target ] -> [ Player ] [ Player Mark ]", "late [ Player ] [ Player Floor ] -> [ Player Glow ] [ Player ]")
		text = strings.Replace(text, "RULES\n", "RULES\n"+rule+"\n", 1)
	}
	if compiled(text) == nil {
		return a.walkingGame(t, width, height)
	}
	_, level := load(t, text)
	if a.IntN(5) == 0 {
		level.Game = level.Barring(a.linesOfSomeRules(text))
	}
	level.RestartKey = false
	return text, level
}

func TestEveryMoveIsAWalkOrAnEvent(t *testing.T) {
	walked := 0
	seeded.Check(t, 600, func(t *rapid.T) {
		a := newAuthor(t)
		text, level := a.walkingGame(t, 4+a.IntN(2), 3)
		keep := []func(*analysis.Reach) *analysis.Relevance{analysis.Whole, analysis.Essential}[a.IntN(2)]
		program := sliced.Compile(keep(analysis.NewReach(level, level.Start(nil), always)), always)
		walks := program.Walks()
		if walks == nil {
			return
		}
		walker, machine := program.NewWalker(walks, never), program.NewMachine(never)
		play := func(state []uint64, input int) ([]uint64, sliced.Outcome) {
			next := slices.Clone(state)
			outcome := machine.Play(sliced.Pressing(level.Inputs()[input]), machine.Load([][]uint64{state}), next)
			return next, outcome
		}
		states := [][]uint64{make([]uint64, program.StateWords)}
		for range 12 {
			if next, outcome := play(states[a.IntN(len(states))], a.IntN(len(level.Inputs()))); outcome.Changed != 0 {
				states = append(states, next)
			}
		}
		walker.Survey(states)
		for lane, state := range states {
			// Play every move that is not an event. Each must lead to a position that differs only in the player's place.
			poses, steps, met := [][]uint64{state}, []int32{0}, 0
			for i := 0; i < len(poses); i++ {
				for input := range level.Inputs() {
					posed := make([]uint64, program.StateWords)
					if slices.ContainsFunc(walker.Events[lane], func(event sliced.Event) bool {
						walker.Pose(posed, lane, event)
						return int(event.Input) == input && event.Steps == steps[i] && slices.Equal(posed, poses[i])
					}) {
						met++
						continue
					}
					next, outcome := play(poses[i], input)
					if outcome.Changed, outcome.Doomed = 0, 0; outcome != (sliced.Outcome{}) || !differOnlyInPlayer(program, walks.Class, state, next) {
						t.Fatalf("input %d after %d steps is no event, but has the outcome %+v\n%s", input, steps[i], outcome, text)
					}
					if !slices.ContainsFunc(poses, func(known []uint64) bool { return slices.Equal(known, next) }) {
						poses, steps, walked = append(poses, next), append(steps, steps[i]+1), walked+1
					}
				}
			}
			if met != len(walker.Events[lane]) {
				t.Fatalf("only %d of the events %v can be walked to\n%s", met, walker.Events[lane], text)
			}
		}
	})
	if walked < 3000 {
		seeded.TooFew(t, "only %d steps were walks", walked)
	}
}

func differOnlyInPlayer(program *sliced.Program, player analysis.Content, a, b []uint64) bool {
	return !slices.ContainsFunc(program.Fields, func(field sliced.Field) bool {
		before, after := field.Get(a), field.Get(b)
		return before != after && (field.Checkpoint || min(before, after) != player || !program.IsEmpty(max(before, after)))
	})
}

func TestWalksGiveTheParOfAPlainSearch(t *testing.T) {
	won, lost := 0, 0
	seeded.Check(t, 300, func(t *rapid.T) {
		text, level := newAuthor(t).walkingGame(t, 4, 3)
		want, ok := listPlainly(level)
		walking := prove.NewWalking(sliced.Compile(analysis.Essential(analysis.NewReach(level, level.Start(nil), always)), always), never)
		if !ok || walking == nil {
			return
		}
		result := search.Shortest(context.Background(), walking.Space(), game.Budget{Memory: 1 << 28})
		if result.Win == nil && !result.Listed { // It has met a doubt.
			if want.par > 0 && result.LowerBound > want.par {
				t.Fatalf("got %+v, want par %d\n%s", result, want.par, text)
			}
			return
		}
		position, moves := level.Start(nil), walking.Spell(result.Win)
		for _, move := range moves {
			level.Step(position, level.Inputs()[move], nil)
		}
		if len(moves) != want.par || position.Status == world.Won != (want.par > 0) {
			t.Fatalf("got %v, want par %d\n%s", moves, want.par, text)
		}
		won, lost = won+count(want.par > 0), lost+count(want.par == 0)
	})
	if won < 15 || lost < 15 {
		seeded.TooFew(t, "%d levels were won, and %d lost", won, lost)
	}
}

func TestAWalkIsOneStepOfAProof(t *testing.T) {
	rows := slices.Repeat([]string{strings.Repeat(".", 16)}, 14)
	rows[0], rows[2], rows[11] = "P..............o", "..*.............", ".o...........*.."
	for rules, verdict := range map[string]game.Verdict{push: game.Winnable, push + "late [ Crate Target ] [ Crate no Target ] -> cancel": game.Unwinnable} {
		// The level has some ten million positions.
		level, _ := load(t, gameText("", rules, "all Target on Crate", strings.Join(rows, "\n")))
		report := referee.Prove(t.Context(), level, game.Request{Budget: game.Budget{States: 1_500_000}})
		if report.Verdict != verdict || report.Optimal != (verdict == game.Winnable) {
			t.Errorf("got %+v", report)
		}
	}
}
