package prove

import (
	"maps"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	"playproof/internal/testkit/seeded"
)

// A win with some cells changed at random is at most that many changes from a win.
func TestNoMendIsMissed(t *testing.T) {
	seeded.Check(t, 60, func(t *rapid.T) {
		level := drawPlantedLevel(t)
		found := proverOf(level).cheapest(question{atMost: level.Limit}, unlimited())
		if !found.Won() {
			return
		}
		spoilt := maps.Clone(found.Best())
		for range rapid.IntRange(1, 2).Draw(t, "changes") {
			at := level.Point(rapid.IntRange(0, len(level.Cells)-1).Draw(t, "cell"))
			if delete(spoilt, at); rapid.Bool().Draw(t, "places") {
				_ = level.Place(spoilt, at, rapid.SampledFrom(level.Symbols()).Draw(t, "symbol"))
			}
		}
		changes := changesBetween(spoilt, found.Best())
		mended := proverOf(level).mendWithin(spoilt, changes, unlimited())
		if mended == nil || level.Finish(mended).Status != game.Won || level.Limit != world.NoLimit && len(mended) > level.Limit {
			t.Fatalf("%d changes make a win of\n%vbut the mend is\n%v", changes, spoilt, mended)
		}
	})
}
