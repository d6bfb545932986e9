// Package walrus is a pushing puzzle about programs: a girl pushes blocks, and
// her walrus executes those that it walks over, in the language Walfunge. Package
// world has its rules, and package prove its prover. Here are the reading of maps
// and what the page draws.
package walrus

import (
	"context"
	"image"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/format/tiled"
	"playproof/internal/games/game"
	"playproof/internal/games/moves"
	"playproof/internal/games/walrus/find"
	"playproof/internal/games/walrus/prove"
	"playproof/internal/games/walrus/world"
)

// The limits of a level.
const (
	maxSide    = tiled.MaxSide
	maxMovable = 64
	maxSize    = 65536 // of the stack, and of the display
)

// Game is the walrus game.
type Game struct{}

// About implements game.Game.
func (Game) About() game.About {
	return game.About{
		Name: "walrus", Endings: []string{".tmx", ".tmj"}, Unit: "turn", Pace: game.TurnBased,
		Facts:      []game.Fact{{Name: game.HasDeadEnds, Truth: true}, {Name: game.ShortestSolutions}, {Name: game.Positions}, {Name: game.LostPositions}},
		Companions: []string{".tsx", ".tsj", ".tx", ".tj", ".xml", ".json", ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg"},
	}
}

// drawnLevel is a level with the map that it was read from.
type drawnLevel struct {
	*world.Level
	title, brief string
	translations *phrase.Translations
	file         game.File
	drawing      *tiled.Map
	// origin is the map's cell that is the level's 0,0.
	origin image.Point
}

// Info implements game.Level.
func (l *drawnLevel) Info() game.Info {
	return game.Info{Title: l.title, Brief: l.brief, Translations: l.translations, Hash: l.Hash()}
}

// rules implements moves.Rules.
type rules struct{ level *world.Level }

func (r rules) Start() *world.Position               { return r.level.Start() }
func (rules) Step(p *world.Position, turn int) error { return p.Turn(world.Move(turn)) }
func (rules) Won(p *world.Position) bool             { return p.Won }
func (rules) View(p *world.Position) any             { return viewOf(p) }

// turns are in the order of moveLetters.
var turns = []moves.Move{
	{Letter: '.', Advice: phrase.New("Wait a turn, and watch the walrus.")},
	{Letter: 'R', Advice: phrase.New("Step right.")},
	{Letter: 'D', Advice: phrase.New("Step down.")},
	{Letter: 'L', Advice: phrase.New("Step left.")},
	{Letter: 'U', Advice: phrase.New("Step up.")},
}

// playable is a level as the rest of the program sees it.
type playable struct {
	*drawnLevel
	*moves.Level[*world.Position]
}

func newPlayable(l *drawnLevel) playable {
	return playable{l, &moves.Level[*world.Position]{
		Rules: rules{l.Level}, Moves: turns, Unit: "turn", Help: "a turn is U, D, L or R, or . to wait",
		State: finalStateOf, Prover: prove.Prover{NewFinder: find.New}.Position,
	}}
}

// Prove implements game.Level.
func (l playable) Prove(ctx context.Context, request game.Request) game.Report {
	report := l.Level.Prove(ctx, request)
	diag.InFile(l.file.Name, report.Problems)
	return report
}

// finalState is the state that replay prints.
type finalState struct {
	Stack   []int      `json:"stack"`
	Display string     `json:"display"`
	Walrus  [2]int     `json:"walrus"`
	Error   world.Hold `json:"error"`
}

func finalStateOf(p *world.Position) any {
	at := p.Level.Point(p.Walrus.Cell)
	state := finalState{Stack: numbers(p.Walrus.Stack), Display: world.Decode(p.Walrus.Display), Walrus: [2]int{at.X, at.Y}}
	if p.Held != world.Stopped { // which is no error
		state.Error = p.Held
	}
	return state
}
