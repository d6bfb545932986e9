package zurk

import (
	"context"
	"slices"
	"strings"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk/play"
	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/referee"
)

// These facts are settled by asking whether a changed story can be won.
const (
	// rooms counts those that the player starts in or can be in after a command.
	rooms = "Rooms"
	// needsKey is true if the story can be won, and cannot once its keys are taken away.
	needsKey = "Needs Key"
)

func (l *Level) settleAskedFacts(ctx context.Context, request game.Request, report *game.Report) {
	if report.Bug || request.After != "" {
		return
	}
	if request.Wants(rooms) {
		l.countRooms(ctx, request.Budget, report)
	}
	if request.Wants(needsKey) && report.Verdict == game.Winnable {
		l.tryWithoutKeys(ctx, request.Budget, report)
	}
}

// anyWinOf looks for a win of the story with a change.
func (l *Level) anyWinOf(ctx context.Context, budget game.Budget, report *game.Report, change func(*world.World)) game.Report {
	changed, _ := world.Compile(l.source)
	change(changed)
	level := &Level{Adventure: play.NewAdventure(changed), source: l.source, info: l.info}
	found := referee.Prove(ctx, level, game.Request{Budget: budget.After(report.States), SolutionOnly: true, AnyWin: true})
	report.States += found.States
	return found
}

// countRooms counts a room only when a play of the real story has been there.
func (l *Level) countRooms(ctx context.Context, budget game.Budget, report *game.Report) {
	seen := map[int]bool{}
	walk := func(solution string) {
		commands := play.Split(solution)
		for length := range len(commands) + 1 {
			player, _ := l.Adventure.Replay(game.JoinLines(commands[:length]))
			seen[player.State().Room()] = true
		}
	}
	walk(report.Solution)
	// The last rooms tend to be the furthest, and the way to one passes many others.
	for room := range slices.Backward(l.Adventure.Rooms) {
		if seen[room] {
			continue
		}
		found := l.anyWinOf(ctx, budget, report, func(w *world.World) { w.WinInRoom(room) })
		if walk(found.Solution); !seen[room] && found.Verdict != game.Unwinnable {
			report.LeaveUnsettled(rooms, found.Stop)
			return
		}
	}
	report.Settle(rooms, len(seen))
}

func (l *Level) tryWithoutKeys(ctx context.Context, budget game.Budget, report *game.Report) {
	found := l.anyWinOf(ctx, budget, report, func(w *world.World) {
		for _, key := range keysOf(w) {
			w.RemoveObject(key)
		}
	})
	if found.Verdict == game.Unknown {
		report.LeaveUnsettled(needsKey, found.Stop)
	} else {
		report.Settle(needsKey, found.Verdict == game.Unwinnable)
	}
}

// keysOf lists the objects that something's variable "key" names, and those that can be carried and are called a key.
func keysOf(w *world.World) (keys []int) {
	for i, object := range w.Objects {
		opens := slices.ContainsFunc(w.Places, func(place world.Place) bool {
			return strings.HasSuffix(world.Fold(place.Name), ".key") && place.Values[place.Start] == object.Value
		})
		if opens || object.Motility == world.Mobile && slices.Contains(strings.Split(world.Fold(object.Name), "_"), "key") {
			keys = append(keys, i)
		}
	}
	return keys
}
