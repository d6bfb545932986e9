package check

import (
	"context"
	"slices"
	"time"

	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// Subject is a loaded level with all that it is held to.
type Subject struct {
	Ref lookup.Ref
	// Level is nil if one of the faults is an error in its file.
	Level  game.Level
	Faults []diag.Problem
	intent Intent
	// solution is the author's own, if there is one.
	solution *diag.Source
	// read stands for all of its files that the level depends on, or is "" if that is not known.
	read string
}

// Load reads a level, its rules and its author's solution.
func Load(ref lookup.Ref, options Options) Subject {
	subject := Subject{Ref: ref}
	if options.Memory == nil {
		subject.Level, subject.Faults = ref.Load()
	} else {
		subject.loadNoting()
	}
	if subject.Level == nil {
		return subject
	}
	intent, ruleFaults := readIntent(options, ref, game.IntentOf(subject.Level).Mechanics)
	solution, solutionFaults := ownSolution(ref, subject.Level)
	subject.intent, subject.solution, subject.Faults = intent, solution, slices.Concat(subject.Faults, ruleFaults, solutionFaults)
	return subject
}

// loadingGrace lets any ordinary file load, and show its faults, however short the time limit is.
const loadingGrace = time.Second

// loadInTime stops waiting for a load that outlasts the context. No reader can be
// interrupted, so that load runs on unheard.
func loadInTime(ctx context.Context, ref lookup.Ref, options Options) (subject Subject, loaded bool) {
	done, failed := make(chan Subject, 1), make(chan any, 1)
	go func() {
		// The page can recover from a panic only on the goroutine that called.
		defer func() {
			if failure := recover(); failure != nil {
				failed <- failure
			}
		}()
		done <- Load(ref, options)
	}()
	ended := ctx.Done()
	var late <-chan time.Time
	for {
		select {
		case subject := <-done:
			return subject, true
		case failure := <-failed:
			panic(failure)
		case <-ended:
			ended, late = nil, time.After(loadingGrace)
		case <-late:
			return Subject{}, false
		}
	}
}
