package puzzlescript

import (
	"slices"
	"strconv"

	"playproof/internal/games/puzzlescript/compile"
	"playproof/internal/games/puzzlescript/world"
)

// maxChanges bounds a move's frames. Past it, the rest of the move is one frame.
const maxChanges = 600_000

// reel records the turns of one move as frames.
type reel struct {
	look *compile.Look
	// grid is as the last frame left it.
	grid         world.Grid
	frames       []Frame
	changes      int
	checkpointed bool
}

func (r *reel) watch(after world.Grid, events world.Events) {
	r.checkpointed = r.checkpointed || events.Commands.Checkpoint
	if r.changes < maxChanges {
		r.add(after, Frame{Sounds: soundsOf(r.look, events), Message: events.Commands.Message})
	}
}

func (r *reel) add(after world.Grid, frame Frame) {
	frame.Changes = []int{}
	for place, object := range after {
		if r.grid[place] != object {
			frame.Changes, r.grid[place] = append(frame.Changes, place, int(r.grid[place]), int(object)), object
		}
	}
	if len(frame.Changes)+len(frame.Sounds)+len(frame.Message) > 0 {
		r.frames, r.changes = append(r.frames, frame), r.changes+len(frame.Changes)
	}
}

func (r *reel) finish(last world.Grid) []Frame {
	r.add(last, Frame{})
	return append([]Frame{}, r.frames...)
}

// soundsOf lists the seeds of what a turn makes heard, each once.
func soundsOf(look *compile.Look, events world.Events) (seeds []string) {
	hear := func(happened bool, seed string) {
		if happened && seed != "" && !slices.Contains(seeds, seed) {
			seeds = append(seeds, seed)
		}
	}
	for _, sound := range look.ObjectSounds {
		motions := map[string]map[world.Object]world.Motion{"move": events.Moved, "cantmove": events.Blocked}[sound.Verb]
		for object, motion := range motions {
			hear(sound.Objects.Has(object) && motion&sound.Motions != 0, sound.Seed)
		}
		hear(sound.Verb == "create" && sound.Objects.Meets(events.Created), sound.Seed)
		hear(sound.Verb == "destroy" && sound.Objects.Meets(events.Destroyed), sound.Seed)
	}
	for number := 0; events.Commands.Sounds>>number != 0; number++ {
		hear(events.Commands.Sounds>>number&1 != 0, look.EventSounds["sfx"+strconv.Itoa(number)])
	}
	hear(events.Commands.Cancel, look.EventSounds["cancel"])
	hear(events.Commands.Restart, look.EventSounds["restart"])
	return seeds
}
