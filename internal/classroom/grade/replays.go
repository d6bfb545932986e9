package grade

import (
	"cmp"
	"sync"

	"playproof/internal/content/catalog"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

type play struct {
	version  *catalog.Entry
	solution string
}

type replay struct {
	game.Outcome
	// valid is true of a solution, and opens of any text that the game can show, such as a program with a typing mistake.
	valid, opens bool
}

// replayAll plays each different solution once, since a class hands many in alike.
func (m *Marker) replayAll(works []work) {
	m.replays = map[play]*replay{}
	var plays []play
	for _, each := range works {
		for level := range m.levels {
			for _, record := range m.triesAt(level, each.Levels) {
				text := cmp.Or(record.Solution, record.Work)
				if text != nil && m.replays[play{record.version, *text}] == nil {
					plays, m.replays[play{record.version, *text}] = append(plays, play{record.version, *text}), &replay{}
				}
			}
		}
	}
	jobs := max(m.Jobs, 1)
	share := func(job int) {
		for i := job; i < len(plays); i += jobs {
			outcome, problems := plays[i].version.Level.Replay(plays[i].solution)
			outcome.State = nil
			valid := !diag.HasErrors(problems)
			*m.replays[plays[i]] = replay{outcome, valid, valid || opens(plays[i])}
		}
	}
	var others sync.WaitGroup
	for job := 1; job < jobs; job++ {
		others.Go(func() { share(job) })
	}
	// The page has one job, and can recover from a panic only on this goroutine.
	share(0)
	others.Wait()
}

func opens(work play) bool {
	session, _ := work.version.Level.Open(work.solution)
	return session != nil
}
