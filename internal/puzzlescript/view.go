package puzzlescript

import (
	"encoding/binary"
	"slices"
	"strconv"

	"playproof/internal/puzzlescript/compile"
	"playproof/internal/puzzlescript/world"
)

// Scene is what the page draws that no move changes.
type Scene struct {
	Look   compile.Look `json:"look"`
	Width  int          `json:"width"`
	Height int          `json:"height"`
	Layers int          `json:"layers"`
	// Moves has the letter of each move that the game has.
	Moves []string `json:"moves"`
	// Player is the objects that a screen follows. A cell needs all of them if WholePlayer is set.
	Player      []world.Object `json:"player"`
	WholePlayer bool           `json:"wholePlayer"`
	// Opening messages come before the level, and Closing ones after the game's last.
	Opening []string `json:"opening"`
	Closing []string `json:"closing"`
	Last    bool     `json:"last"`
}

// Scene implements game.Level.
func (l *level) Scene() any {
	w := l.world()
	scene := Scene{
		Look: l.program.Look, Width: w.Width, Height: w.Height, Layers: w.Layers, Closing: []string{},
		Player: slices.Collect(w.Player.Objects.All()), WholePlayer: w.Player.All, Last: l.index == len(l.program.File.Levels)-1,
	}
	for _, move := range l.Moves {
		scene.Moves = append(scene.Moves, string(move.Letter))
	}
	_, scene.Opening = l.titleAndMessages()
	if scene.Last {
		scene.Closing = append(scene.Closing, l.program.File.Closing...)
	}
	return scene
}

// View is a position, with the turns of the move that reached it.
type View struct {
	// Grid is a world.Grid, two bytes to an object with the low one first.
	Grid   []byte  `json:"grid"`
	Frames []Frame `json:"frames"`
	// Checkpoint is how many moves had been made at the last checkpoint.
	Checkpoint int `json:"checkpoint"`
	// Settled means that the move changed nothing, and would change nothing if it were made again.
	Settled bool `json:"settled"`
	// Halt says why there is no further move, if there is none.
	Halt string `json:"halt"`
}

// Frame is one turn.
type Frame struct {
	// Changes has three numbers for each place that changed: the place, the old object and the new.
	Changes []int `json:"changes"`
	// Sounds are seeds.
	Sounds  []string `json:"sounds,omitempty"`
	Message string   `json:"message,omitempty"`
}

// maxChanges bounds a move's frames. Past it, the rest of the move is one frame.
const maxChanges = 600_000

// showing is a position with what the page needs to show how it came about.
type showing struct {
	*world.Position
	frames            []Frame
	moves, checkpoint int
	settled           bool
}

func (s *showing) Clone() *showing {
	clone := *s
	clone.Position = s.Position.Clone()
	return &clone
}

// shownRules are the plain rules, watched.
type shownRules struct{ *level }

func (shownRules) Won(s *showing) bool { return s.Status == world.Won }

func (r shownRules) Start() *showing {
	reel := &reel{look: &r.program.Look, grid: slices.Clone(r.world().Grid)}
	start := r.world().Start(reel.watch)
	return &showing{Position: start, frames: reel.finish(start.Grid)}
}

func (r shownRules) Step(s *showing, move int) error {
	before := s.Position.Clone()
	reel := &reel{look: &r.program.Look, grid: slices.Clone(s.Grid)}
	if err := r.step(s.Position, move, reel.watch); err != nil {
		return err
	}
	s.moves++
	s.frames, s.settled = reel.finish(s.Grid), reel.changes == 0 && before.Dice == s.Dice
	if reel.checkpointed {
		s.checkpoint = s.moves
	}
	return nil
}

func (shownRules) View(s *showing) any {
	view := View{Grid: make([]byte, 0, 2*len(s.Grid)), Frames: s.frames, Checkpoint: s.checkpoint, Settled: s.settled}
	for _, object := range s.Grid {
		view.Grid = binary.LittleEndian.AppendUint16(view.Grid, uint16(object))
	}
	if err := refusal(s.Position); err != nil {
		view.Halt = err.Error()
	}
	return view
}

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
