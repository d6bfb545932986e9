package puzzlescript

import (
	"encoding/binary"
	"slices"

	"playproof/internal/games/puzzlescript/compile"
	"playproof/internal/games/puzzlescript/world"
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
	// Written is the Opening messages with the one that names the level, which a shipped game shows too.
	Written []string `json:"written"`
	// NoUndo and NoRestart take those keys from a shipped game.
	NoUndo    bool `json:"noUndo"`
	NoRestart bool `json:"noRestart"`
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
	scene.Written = append([]string{}, l.program.File.Levels[l.index].Messages...)
	_, scene.NoUndo = l.program.File.Prelude["noundo"]
	_, scene.NoRestart = l.program.File.Prelude["norestart"]
	scene.Closing = append(scene.Closing, l.program.File.Levels[l.index].Closing...)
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
	// Saved means that the restart key has a checkpoint to go back to, other than the level's own grid.
	Saved bool `json:"saved"`
	// Settled means that the move changed nothing, and would change nothing if it were made again.
	Settled bool `json:"settled"`
	// Halt says why there is no further move, if there is none.
	Halt string `json:"halt"`
	// Staging, unless nil, is what a fork's rules have made of the Look.
	Staging *compile.Staging `json:"staging,omitempty"`
	// Goto, unless 0, is the number of the level that a fork leaves this one for.
	Goto int `json:"goto,omitempty"`
}

// Frame is one turn.
type Frame struct {
	// Changes has three numbers for each place that changed: the place, the old object and the new.
	Changes []int `json:"changes"`
	// Sounds are seeds.
	Sounds  []string `json:"sounds,omitempty"`
	Message string   `json:"message,omitempty"`
}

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
	s.frames, s.settled = reel.finish(s.Grid), (reel.changes == 0 || r.Moves[move].Restarts) && before.Key() == s.Key() && before.Dice == s.Dice
	if reel.checkpointed {
		s.checkpoint = s.moves
	}
	return nil
}

func (r shownRules) View(s *showing) any {
	view := View{Grid: make([]byte, 0, 2*len(s.Grid)), Frames: s.frames, Checkpoint: s.checkpoint, Settled: s.settled}
	view.Staging, view.Goto = r.program.Staging(s.Settings), s.Goto
	if s.Status == world.Won && s.Goto == 0 {
		view.Goto = r.program.Successors[r.index]
	}
	view.Saved = !slices.Equal(s.Checkpoint, r.world().Grid)
	for _, object := range s.Grid {
		view.Grid = binary.LittleEndian.AppendUint16(view.Grid, uint16(object))
	}
	if err := refusal(s.Position); err != nil {
		view.Halt = err.Error()
	}
	return view
}
