package check

import (
	"io/fs"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
	"playproof/internal/testkit/gametest"
)

// slowDisk takes a while to open its one level.
type slowDisk struct{ delay time.Duration }

func (d slowDisk) Open(name string) (fs.File, error) {
	if name == "a.hops" {
		time.Sleep(d.delay)
	}
	return fstest.MapFS{"a.hops": {Data: []byte("...")}}.Open(name)
}

func TestTheTimeLimitEndsALongLoadButNotAShortOne(t *testing.T) {
	games := lookup.Games{gametest.Hops{}}
	for delay, want := range map[time.Duration]game.Verdict{time.Millisecond: game.Invalid, time.Minute: game.Unknown} {
		synctest.Test(t, func(t *testing.T) {
			ref := games.Resolve(game.File{FS: slowDisk{delay}, Path: "a.hops", Name: "a.hops"})
			result := Level(t.Context(), ref, Options{Games: games, Timeout: time.Nanosecond})
			if result.Verdict != want {
				t.Errorf("a load of %v gives %v, not %v", delay, result.Verdict, want)
			}
			time.Sleep(time.Hour) // for the load to end
		})
	}
}
