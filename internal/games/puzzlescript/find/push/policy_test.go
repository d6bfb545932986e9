package push

import (
	"math"
	"testing"

	"playproof/internal/testkit/seeded"
)

func TestPackedSumsGiveTheAppealThatPlainOnesDo(t *testing.T) {
	random := seeded.Source(t)
	anyWeight := func() int8 { return int8(random.IntN(256)) }
	for _, draw := range []func() int8{anyWeight, anyWeight, func() int8 { return math.MinInt8 }, func() int8 { return math.MaxInt8 }} {
		var weights [2]Weights
		for cue := range CueCount {
			for value := range CueValues {
				for unit := range Units {
					weights[1][cue][value][unit] = draw()
				}
			}
		}
		packed := &NewPolicies(&weights)[1]
		for range 200 {
			var cues Cues
			for cue := range cues {
				cues[cue] = uint8(random.IntN(CueValues))
			}
			want := 0
			for unit := range Units {
				sum := 0
				for cue, value := range cues {
					sum += int(weights[1][cue][value][unit])
				}
				want += max(sum, 0) * (1 - 2*count(unit >= Units/2))
			}
			if got := packed.add(noSums, &cues, 0, CueCount).appeal(); got != want {
				t.Fatalf("the appeal of %v is %d, not %d", cues, got, want)
			}
		}
	}
}
