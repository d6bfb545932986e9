package puzzlescript

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sync"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
	"playproof/internal/games/moves"
	"playproof/internal/games/puzzlescript/world"
)

// level is one grid of a file.
type level struct {
	*moves.Level[*world.Position]
	*compiled
	// index counts the file's levels from 0.
	index    int
	fileName string
	// built makes the grid when it is first needed, and gives it with its hash.
	built func() (*world.Level, string)
	// shown is the same level for sessions, which also keeps what each turn looks like.
	shown *moves.Level[*showing]
}

var inputMoves = map[world.Motion]moves.Move{
	world.Up:     {Letter: 'u', Advice: phrase.New("Move up.")},
	world.Down:   {Letter: 'd', Advice: phrase.New("Move down.")},
	world.Left:   {Letter: 'l', Advice: phrase.New("Move left.")},
	world.Right:  {Letter: 'r', Advice: phrase.New("Move right.")},
	world.Action: {Letter: 'x', Advice: phrase.New("Press Action.")},
	world.Still:  {Letter: 'w', Advice: phrase.New("Wait for one tick.")},

	world.Restart: {Letter: 'c', Advice: phrase.New("Press the restart key, R."), Restarts: true},
}

func newLevel(whole *compiled, index int, fileName string) *level {
	program := whole.program
	l := &level{compiled: whole, index: index, fileName: fileName}
	l.built = sync.OnceValues(func() (*world.Level, string) { return program.LevelAt(index, program.Rows(index)) })
	var choices []moves.Move
	var letters []string
	for _, input := range program.Game.Inputs() {
		choices, letters = append(choices, inputMoves[input]), append(letters, string(inputMoves[input].Letter))
	}
	help := "a move in this game is " + diag.List(letters, "or")
	l.Level = &moves.Level[*world.Position]{
		Rules: plainRules{l}, Moves: choices, Unit: "move", Help: help,
		State: l.finalState, Concepts: l.mechanicsUsed, Prover: l.prove,
	}
	if whole.collection != nil {
		l.Prover = l.proveSokoban
	} else if program.Game.Fork != nil {
		l.Prover = l.proveFork
	}
	l.shown = &moves.Level[*showing]{Rules: shownRules{l}, Moves: choices, Unit: "move", Help: help}
	return l
}

func (l *level) world() *world.Level {
	built, _ := l.built()
	return built
}

// Open implements game.Level.
func (l *level) Open(solution string) (game.Session, []diag.Problem) { return l.shown.Open(solution) }

// A message such as "Level 3: The Bridge" names the level after it.
var titleMessage = regexp.MustCompile(`(?i)^(?:level *)?[0-9]+(?: *(?:of|/) *[0-9]+)?(?: *:|\. | +[-–] ) *(\S.{0,39})$`)

// titleAndMessages parts the level's name from the other messages before it.
func (l *level) titleAndMessages() (string, []string) {
	written := l.program.File.Levels[l.index]
	messages := append([]string{}, written.Messages...)
	if written.Title != "" {
		return written.Title, messages
	}
	for i, message := range messages {
		if parts := titleMessage.FindStringSubmatch(message); parts != nil && (l.claimed().Title == "" || l.claimed().Title == parts[1]) {
			return parts[1], slices.Delete(messages, i, i+1)
		}
	}
	return fmt.Sprintf("Level %d", l.index+1), messages
}

// Info implements game.Level.
func (l *level) Info() game.Info {
	look := l.program.Look
	info := game.Info{Collection: cmp.Or(look.Title, l.fileName)}
	if look.Author != "" {
		info.Collection += ", by " + look.Author
	}
	said := l.claimed()
	title, _ := l.titleAndMessages()
	info.Title, info.Named, info.Ending = cmp.Or(said.Title, title), said.Title != "", said.Ending
	info.Section = l.program.File.Levels[l.index].Section
	info.Line = l.program.File.Levels[l.index].Rows[0].Line
	_, info.Hash = l.built()
	return info
}

// plainRules implements moves.Rules.
type plainRules struct{ *level }

func (r plainRules) Start() *world.Position     { return r.world().Start(nil) }
func (plainRules) Won(p *world.Position) bool   { return p.Status == world.Won }
func (r plainRules) View(p *world.Position) any { return r.finalState(p) }

func (r plainRules) Step(p *world.Position, move int) error { return r.step(p, move, nil) }

var (
	errLooping   = errors.New(`"again" goes round for ever here, so the game takes no further move`)
	errBarred    = errors.New("the last move used a rule that this play must do without")
	errUnshown   = errors.New(`"again" waits here for a message that a rigid rule took back, so the game takes no further move`)
	errAbandoned = errors.New("a rule has left this level without winning it")
	errWithheld  = errors.New("a rule has turned that off for now")
	errOverrun   = errors.New("the rules went on too long in the last move to be followed")
)

func (l *level) step(p *world.Position, move int, watch world.Watcher) error {
	input := l.program.Game.Inputs()[move]
	if err := refusal(p); err != nil && (input != world.Restart || p.Status == world.Barred || p.Status == world.Abandoned) {
		return err
	} else if l.program.Game.Withholds(p, input) {
		return errWithheld
	}
	l.world().Step(p, input, watch)
	return nil
}

// refusal says why a position that is not won has no moves, if it has none.
func refusal(p *world.Position) error {
	if p.Status == world.Looping && p.Unshown {
		return errUnshown
	}
	return map[world.Status]error{world.Looping: errLooping, world.Overrun: errOverrun, world.Barred: errBarred, world.Abandoned: errAbandoned}[p.Status]
}

// finalState is the state that replay prints.
func (l *level) finalState(p *world.Position) any {
	w := l.world()
	cells := make([]string, w.Width*w.Height)
	for cell := range cells {
		cells[cell] = w.Names(p.Grid, cell)
	}
	return struct {
		Cells [][]string `json:"cells"`
	}{slices.Collect(slices.Chunk(cells, w.Width))}
}
