package carrier

import (
	"playproof/internal/games/carrier/world"
)

// Scene is the board as the level gives it.
type Scene struct {
	Width  int      `json:"width"`
	Height int      `json:"height"`
	Pieces []Piece  `json:"pieces"`
	Allow  []string `json:"allow"`
	// Limit is -1 if there is none.
	Limit      int  `json:"limit"`
	Need       int  `json:"need"`
	HidesRoute bool `json:"hidesRoute,omitempty"`
}

// Piece is a cell that is not empty.
type Piece struct {
	At     world.Point `json:"at"`
	Kind   string      `json:"kind"`
	Facing string      `json:"facing"`
	// Gems are written "orange square", and Colours are a recolour's two.
	Gems    []string `json:"gems"`
	Colours []string `json:"colours"`
	// Text is the piece as a legend or a solution writes it.
	Text string `json:"text"`
}

// View is the player's program, and the run if there is one.
type View struct {
	Program []Piece    `json:"program"`
	Flow    []FlowLine `json:"flow"`
	Run     *RunView   `json:"run"`
	Python  *Python    `json:"python,omitempty"`
}

// RunView is a run after its latest step.
type RunView struct {
	At     world.Point `json:"at"`
	Facing string      `json:"facing"`
	// Gem is "" for an empty carrier.
	Gem string `json:"gem"`
	// Origin is the spawner that the gem came from.
	Origin int `json:"origin"`
	// Taken counts the gems gone from each spawner, in reading order.
	Taken     []int `json:"taken"`
	Delivered int   `json:"delivered"`
	Steps     int   `json:"steps"`
	// Error says, for the player, why the run is lost.
	Error string `json:"error"`
	// Blamed has the cells that Error names.
	Blamed []world.Point `json:"blamed,omitempty"`
	// Trace has the latest steps at which the carrier met something.
	Trace []TraceRow `json:"trace,omitempty"`
}

// TraceRow is what the carrier met at one step, and how things stood after it.
type TraceRow struct {
	Step      int    `json:"step"`
	Kind      string `json:"kind"`
	Gem       string `json:"gem"`
	Delivered int    `json:"delivered"`
}

func pieceOf(at world.Point, cell world.Cell) Piece {
	piece := Piece{At: at, Kind: cell.Kind.String(), Facing: cell.Facing.String(), Gems: []string{}, Colours: []string{}, Text: cell.String()}
	for _, gem := range cell.Gems {
		piece.Gems = append(piece.Gems, gem.String())
	}
	if cell.Kind == world.Recolour {
		piece.Colours = []string{world.ColourNames[cell.From], world.ColourNames[cell.To]}
	}
	return piece
}

// Scene implements game.Level.
func (l Level) Scene() any { return sceneOf(l.Level) }

func sceneOf(l *world.Level) Scene {
	scene := Scene{Width: l.Width, Height: l.Height, Pieces: []Piece{}, Allow: world.NamesOf(l.Allow), Limit: l.Limit, Need: l.Need, HidesRoute: l.HidesRoute}
	for i, cell := range l.Cells {
		if cell.Kind != world.Empty {
			scene.Pieces = append(scene.Pieces, pieceOf(l.Point(i), cell))
		}
	}
	return scene
}

// View implements game.Session.
func (s *session) View() any {
	view := View{Python: s.python(), Program: []Piece{}, Flow: []FlowLine{}}
	if !s.level.HidesRoute {
		view.Flow = flowLines(s.level, s.program)
	}
	for _, at := range s.program.Points() {
		view.Program = append(view.Program, pieceOf(at, s.program[at]))
	}
	if s.running != nil {
		const mostRows = 100
		view.Run = viewOf(s.running)
		view.Run.Trace = s.trace[max(len(s.trace)-mostRows, 0):]
	}
	return view
}

func viewOf(r *world.Run) *RunView {
	view := &RunView{At: r.At, Facing: r.Facing.String(), Origin: r.Origin, Delivered: r.Delivered, Steps: r.Steps}
	view.Error, view.Blamed = explainLoss(r)
	for _, spent := range r.Spent[:len(r.Level.Spawners)] {
		view.Taken = append(view.Taken, int(spent))
	}
	if r.Gem != world.NoGem {
		view.Gem = r.Gem.String()
		view.Taken[r.Origin]++
	}
	return view
}
