package proof

import (
	"context"
	"slices"
	"testing"

	"playproof/internal/games/game"
)

func TestSharesCountAgainstTheMetersAboveThem(t *testing.T) {
	root := NewMeter(t.Context(), game.Budget{States: 100, Memory: 1000})
	brief, other := root.Share(30), root.Share(Unlimited)
	if brief.Spend(31) != game.OutOfStates || other.Spend(9) != "" || root.States() != 40 || other.Left().States != 60 || other.LeftAfter(9).States != 69 {
		t.Errorf("the root has spent %d, and leaves %+v", root.States(), other.Left())
	}
	brief.Hold(900)
	brief.Hold(600)
	if other.Memory() != 400 || brief.Memory() != 1000 || other.Allows(401) || other.Stopped() != game.OutOfMemory || root.Stopped() != "" {
		t.Errorf("the other share has %d bytes, and stopped for %q", other.Memory(), other.Stopped())
	}
	if third := root.Share(1000); third.Spend(61) != game.OutOfStates {
		t.Error("a share outlasted the whole budget")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if stop := NewMeter(ctx, game.Budget{}).Share(5).Spend(0); stop != game.Interrupted {
		t.Errorf("after Ctrl-C the stop is %q", stop)
	}
}

// doubling is a schedule whose finder never finds, and takes ever longer steps.
func doubling(t *testing.T) (schedule *Schedule, prover *Meter, steps *[]int64) {
	root, step, steps := NewMeter(t.Context(), game.Budget{}), int64(10), &[]int64{}
	schedule = &Schedule{Meter: root.Share(Unlimited), HeadStart: 100, Price: func() int64 { return 1 }, Wanted: func() bool { return true }}
	schedule.Finder = func() int64 {
		schedule.Meter.Spend(step)
		*steps, step = append(*steps, schedule.LastDue()), 2*step
		return step
	}
	return schedule, root.Share(Unlimited), steps
}

func TestAFinderNeverMoreThanDoublesAProof(t *testing.T) {
	for proof := int64(50); proof < 1e7; proof = proof * 7 / 5 {
		schedule, prover, _ := doubling(t)
		schedule.TakeTurns(prover, 20, func(turn int64) bool {
			prover.Spend(min(turn, proof-prover.States()))
			return prover.States() < proof
		})
		if found := schedule.Meter.States(); found > proof || proof > 1000 && found < proof/4 {
			t.Errorf("beside a proof of %d states, the finder spent %d", proof, found)
		}
	}
}

func TestStepsFallDueAlikeHoweverOftenTheProverPauses(t *testing.T) {
	often, _, oftenSteps := doubling(t)
	for proved := range int64(5001) {
		often.CatchUp(proved)
	}
	once, _, onceSteps := doubling(t)
	once.CatchUp(5000)
	if !slices.Equal(*oftenSteps, *onceSteps) || len(*onceSteps) != 8 {
		t.Errorf("the steps fell due at %v, and at %v", *oftenSteps, *onceSteps)
	}
}

// A prover that lies is caught by the finder beside it.
func TestLyingMethodsAreCaught(t *testing.T) {
	for name, lie := range map[string]news{"a false bound": bound(9), `a false "nothing is left"`: exhausted()} {
		known, root := New(func(moves string) string { return moves }, nil), NewMeter(t.Context(), game.Budget{})
		schedule := Schedule{Meter: root.Share(Unlimited), Price: func() int64 { return 1 }, Wanted: func() bool { return !known.Won() }}
		schedule.Finder = func() int64 { known.Offer("rrr", 3); return Ended }
		prover := root.Share(Unlimited)
		schedule.TakeTurns(prover, 10, func(turn int64) bool {
			if prover.Spend(turn); prover.States() > 20 {
				lie(known)
			}
			return !known.Settled()
		})
		if report := known.Report(""); !report.Bug || report.Verdict != game.Unknown || report.Optimal {
			t.Errorf("%s gives %+v", name, report)
		}
	}
}
