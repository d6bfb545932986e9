package main

import (
	"bytes"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"playproof/internal/games/puzzlescript/find/push"
)

// crowdedPuzzles can each be won, and are not from the seeds that practise uses.
func crowdedPuzzles(count int) (puzzles []push.Puzzle) {
	for random := rand.New(rand.NewPCG(1, 1)); len(puzzles) < count; {
		y := newYard(random)
		var last push.Puzzle
		for range 50 {
			next := y.varied(random)
			if puzzle, ok := next.puzzle(); ok && isWon(puzzle, blank, 1<<16) {
				y, last = next, puzzle
			}
		}
		if len(last.Boxes) > 5 {
			puzzles = append(puzzles, last)
		}
	}
	return puzzles
}

var blank = push.NewPolicies(&[2]push.Weights{})

func isWon(puzzle push.Puzzle, policies *push.Policies, work int64) bool {
	win, _ := push.New(puzzle, policies).Continue(work)
	return win != nil
}

func TestTheFittedPoliciesSaveWork(t *testing.T) {
	var before, after int64
	for _, puzzle := range crowdedPuzzles(12) {
		unguided, guided := push.New(puzzle, blank), push.New(puzzle, push.Fitted())
		unguided.Continue(1 << 20)
		guided.Continue(1 << 20)
		before, after = before+unguided.Work(), after+guided.Work()
	}
	if after >= before {
		t.Errorf("the work is %d with no weights, and %d with the fitted ones", before, after)
	}
}

func TestPracticeGivesLessonsBothWays(t *testing.T) {
	lessons := practise(push.Fitted(), 3)
	for _, pulls := range []bool{false, true} {
		if !slices.ContainsFunc(lessons, func(l push.Lesson) bool { return l.Pulls == pulls }) {
			t.Errorf("none of %d lessons has Pulls %v", len(lessons), pulls)
		}
	}
}

func TestItLearnsWhichMovesAreRight(t *testing.T) {
	lesson := push.Lesson{Moves: []push.Cues{{0, 0}, {1, 0}, {0, 1}, {1, 1}}, Right: []bool{false, false, true, true}}
	weights := fit(slices.Repeat([]push.Lesson{lesson}, 20_000)).weights()
	var appeals []float32
	for _, cues := range lesson.Moves {
		var appeal float32
		for unit := range push.Units {
			var sum float32
			for cue, value := range cues {
				sum += float32(weights[cue][value][unit])
			}
			appeal += max(sum, 0) * signOf(unit)
		}
		appeals = append(appeals, appeal)
	}
	if slices.Min(appeals[2:]) < slices.Max(appeals[:2])+push.AppealPerNat {
		t.Errorf("the appeals are %v", appeals)
	}
}

func TestWeightsAreWrittenAsGo(t *testing.T) {
	var weights [2]push.Weights
	weights[1][3][2][0], weights[1][3][2][15] = -5, 7
	source, err := sourceOf(&weights)
	if want := "\t\t3: {\n\t\t\t2: {-5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7},\n\t\t},\n"; err != nil || !bytes.Contains(source, []byte(want)) {
		t.Errorf("got %v and\n%s", err, source)
	}
	if _, err := os.Stat("../../" + weightsFile); err != nil {
		t.Error(err)
	}
}
