package playing

import (
	"errors"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

var errClosed = errors.New("that level or session is not open")

// Loaded is a level that is ready to play, or only problems if Level is 0.
type Loaded struct {
	Level    int            `json:"level"`
	Pace     game.Pace      `json:"pace"`
	Info     game.Info      `json:"info"`
	Scene    any            `json:"scene"`
	Problems []diag.Problem `json:"problems,omitempty"`
}

func (e *Engine) load(bundle Bundle) (Loaded, error) {
	level, problems, err := e.Level(bundle)
	if level == nil {
		return Loaded{Problems: problems}, err
	}
	return e.Keep(level, e.Resolve(bundle).Game.About().Pace, problems), nil
}

// Level loads that of a bundle, less any part that the bundle leaves out. It is nil if there is an error.
func (e *Engine) Level(bundle Bundle) (level game.Level, problems []diag.Problem, err error) {
	level, problems = e.Resolve(bundle).Load()
	if level != nil && bundle.Without != nil {
		level, err = without(level, *bundle.Without)
	}
	return level, problems, err
}

// Keep makes a level ready to play.
func (e *Engine) Keep(level game.Level, pace game.Pace, problems []diag.Problem) Loaded {
	e.handles++
	e.levels[e.handles] = level
	return Loaded{Level: e.handles, Pace: pace, Info: level.Info(), Scene: level.Scene(), Problems: problems}
}

// Attempt is solution text for a loaded level.
type Attempt struct {
	Level    int    `json:"level"`
	Solution string `json:"solution"`
}

// Position is a session after its latest move.
type Position struct {
	Session  int         `json:"session"`
	View     any         `json:"view"`
	Solution string      `json:"solution"`
	Status   game.Status `json:"status"`
	// Refusal says why the latest move was not made, if it was not.
	Refusal string `json:"refusal"`
}

func (e *Engine) position(handle int) Position {
	session := e.sessions[handle]
	return Position{Session: handle, View: session.View(), Solution: session.Solution(), Status: session.Status()}
}

func (e *Engine) open(attempt Attempt) (Position, error) {
	level, loaded := e.levels[attempt.Level]
	if !loaded {
		return Position{}, errClosed
	}
	session, problems := level.Open(attempt.Solution)
	if session == nil {
		return Position{}, game.Refusal(problems)
	}
	e.handles++
	e.sessions[e.handles] = session
	return e.position(e.handles), nil
}

// Move is a move for an open session.
type Move struct {
	Session int    `json:"session"`
	Move    string `json:"move"`
}

func (e *Engine) do(move Move) (Position, error) {
	session, open := e.sessions[move.Session]
	if !open {
		return Position{}, errClosed
	}
	refusal := session.Do(move.Move)
	position := e.position(move.Session)
	if refusal != nil {
		position.Refusal = refusal.Error()
	}
	return position, nil
}

func (e *Engine) replay(attempt Attempt) (game.Outcome, error) {
	level, loaded := e.levels[attempt.Level]
	if !loaded {
		return game.Outcome{}, errClosed
	}
	outcome, problems := level.Replay(attempt.Solution)
	if diag.HasErrors(problems) {
		return outcome, game.Refusal(problems)
	}
	return outcome, nil
}

func (e *Engine) sequential(handle int) (game.Sequential, error) {
	level, sequential := e.levels[handle].(game.Sequential)
	if !sequential {
		return nil, errors.New("no level of moves in order is open under that number")
	}
	return level, nil
}

// split lists the moves of a solution.
func (e *Engine) split(attempt Attempt) ([]string, error) {
	level, err := e.sequential(attempt.Level)
	if err != nil {
		return nil, err
	}
	return append([]string{}, level.Split(attempt.Solution)...), nil
}

// before gives a solution with its last move left off.
func (e *Engine) before(attempt Attempt) (string, error) {
	level, err := e.sequential(attempt.Level)
	if err != nil {
		return "", err
	}
	moves := level.Split(attempt.Solution)
	return level.Join(moves[:max(len(moves)-1, 0)]), nil
}

// close forgets a level or a session.
func (e *Engine) close(handle int) (bool, error) {
	delete(e.levels, handle)
	delete(e.sessions, handle)
	return true, nil
}

// without is a level less one of its parts.
func without(level game.Level, part int) (game.Level, error) {
	var parts []game.Part
	if divisible, hasParts := level.(game.Divisible); hasParts {
		parts = divisible.Parts()
	}
	if part < 0 || part >= len(parts) {
		return nil, errors.New("the level has no such part")
	}
	less, playable := parts[part].Without().(game.Level)
	if !playable {
		return nil, errors.New("the level cannot be shown without that part")
	}
	return less, nil
}
