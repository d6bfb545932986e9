package workspace

import (
	"context"
	"time"

	"playproof/internal/content/catalog"
)

const (
	// pollInterval is the least time between two looks at the files.
	pollInterval = 150 * time.Millisecond
	// idleRatio keeps looking to a twentieth of the time, on a slow drive too.
	idleRatio = 20
	// settling is how long an editor is given to finish a save.
	settling = 60 * time.Millisecond
	// timeGrain is the coarsest that a drive tells a file's time (FAT's). A second
	// save within it may leave the time and size as they were.
	timeGrain = 2 * time.Second
)

// Watch sends the catalog now, and whenever something that the levels depend on
// may have changed, until the context ends. It polls what was read, because the
// system's events miss network drives, links and folders that are made anew.
func (w *Workspace) Watch(ctx context.Context) <-chan *catalog.Catalog {
	changes := make(chan *catalog.Catalog)
	go func() {
		defer close(changes)
		for changed := true; ctx.Err() == nil; {
			contents, seen := w.read()
			select {
			case changes <- contents:
			case <-ctx.Done():
			}
			var secondLook <-chan time.Time
			if changed {
				secondLook = time.After(timeGrain)
			}
			changed = awaitChange(ctx, seen, secondLook)
		}
	}()
	return changes
}

// awaitChange returns true at a change, and false if it has to give up.
func awaitChange(ctx context.Context, seen *snapshot, giveUp <-chan time.Time) bool {
	for pause := pollInterval; ; {
		select {
		case <-ctx.Done():
			return false
		case <-giveUp:
			return false
		case <-time.After(pause):
		}
		started := time.Now()
		if seen.outdated() {
			time.Sleep(settling)
			return true
		}
		pause = max(pollInterval, min(idleRatio*time.Since(started), timeGrain))
	}
}
