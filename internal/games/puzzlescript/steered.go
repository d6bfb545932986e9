package puzzlescript

import (
	"context"
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/moves"
	"playproof/internal/games/puzzlescript/prove"
	"playproof/internal/games/puzzlescript/world"
)

// The fast prover knows nothing of subroutines, "once", "local_radius", "undo", "goto" or "quit". A level
// in which one of those could matter is searched breadth first by the plain rules.

// proveFork proves a level of a fork's game by whichever prover is sound for it.
func (l *level) proveFork(ctx context.Context, from *world.Position, request game.Request) game.Report {
	if l.claimed().Ending || !l.world().IsSteered(from) {
		return l.prove(ctx, from, request)
	}
	if strings.TrimSpace(request.After) != "" {
		from.ChanceLine = 0 // What chance has done already is settled.
	}
	from.Undone = false
	report, end := l.decidePlainly(ctx, from, request)
	if report.Verdict != game.Winnable {
		return report
	}
	request.Announce(report.Solution, report.Cost)
	if end.Goto != 0 {
		report.Notes = append(report.Notes, `It is won by a rule that says "goto", which leads to another level.`)
	}
	if end.ChanceLine == 0 && request.Wants(prove.DependsOnChance) {
		report.Settle(prove.DependsOnChance, false)
	}
	if l.program.Game.RealTime {
		report.Problems = append(report.Problems, l.source.Problem(diag.Warning, diag.Span{Line: l.program.File.Prelude[world.Clock].Line}, perfectTiming))
	}
	if !request.SolutionOnly {
		request.Budget = request.Budget.After(report.States)
		l.settlePlainly(ctx, from, request, &report)
	}
	return report
}

// decidePlainly gives the verdict, and the position that its win ends in. A plain search is slow, so
// unless a short one is enough, a win is guessed before the long one.
func (l *level) decidePlainly(ctx context.Context, from *world.Position, request game.Request) (game.Report, *world.Position) {
	const shortSearch = 2000
	request.SolutionOnly = true
	short := request
	short.Budget = request.Budget.AtMost(shortSearch)
	report, found := l.searchPlainly(ctx, from, short, l.Moves)
	var guess []int
	var end *world.Position
	if states := report.States; report.Stop == game.OutOfStates && (request.Budget.States == 0 || request.Budget.States > shortSearch) {
		var guessing int64
		request.Budget = request.Budget.After(states)
		if guess, end, guessing = l.guessWin(ctx, from, request); guess != nil {
			request.Announce(l.Spell(guess), len(guess))
		}
		if guess == nil || !request.AnyWin {
			request.Budget = request.Budget.After(guessing)
			report, found = l.searchPlainly(ctx, from, request, l.Moves)
			states += report.States
		}
		report.States = states + guessing
	}
	if report.Verdict == game.Winnable {
		end = found.win.Position
	} else if report.Verdict == game.Unknown && guess != nil {
		report.Verdict, report.Solution, report.Cost, report.Reached = game.Winnable, l.Spell(guess), len(guess), ""
		report.Optimal = report.LowerBound >= report.Cost
	}
	return report, end
}

const perfectTiming = "this game is in real time, and the win assumes perfect timing"

// settlePlainly looks for dead ends, if they are wanted. A plain search counts nothing.
func (l *level) settlePlainly(ctx context.Context, from *world.Position, request game.Request, report *game.Report) {
	if request.Wants(game.HasDeadEnds) {
		// The restart key, if there is one, is the last move.
		keyless := slices.DeleteFunc(slices.Clone(l.Moves), func(move moves.Move) bool { return move.Restarts })
		explored, found := l.searchPlainly(ctx, from, request, keyless)
		report.States += explored.States
		switch {
		case explored.Verdict == game.Unwinnable:
			report.Notes = append(report.Notes, "It needs the restart key (c), so it has no dead ends to look for.")
		case explored.DeadEnds == nil || found.doubt != nil || found.undoes:
			report.DeadEnds, report.Stop = &game.DeadEnds{Verdict: game.DeadEndsUnknown}, explored.Stop
		default:
			report.DeadEnds, report.Stop = explored.DeadEnds, explored.Stop
		}
	}
	for _, fact := range request.Facts {
		if _, settled := report.Facts[fact]; !settled && fact != game.Par && fact != game.HasDeadEnds && slices.ContainsFunc(Game{}.About().Facts, func(known game.Fact) bool { return known.Name == fact }) {
			report.LeaveUnsettled(fact, report.Stop)
		}
	}
}

// searchPlainly searches with some of the level's first moves, and claims only what no doubt touches.
func (l *level) searchPlainly(ctx context.Context, from *world.Position, request game.Request, choices []moves.Move) (game.Report, *plainSearch) {
	// An undo goes back to where this play has been, with the past that it had then. So it makes no win, and
	// shortens none, though the Key leaves the past out. That fails if the past began before the search
	// did, or may hold a grid from the middle of a move, or one with another checkpoint.
	s := &plainSearch{level: l, undoIsSafe: strings.TrimSpace(request.After) == "" && !l.program.Game.Restarts()}
	start := &reached{Position: from.Clone()}
	s.meet(start)
	searched := moves.Level[*reached]{Rules: s, Moves: choices, Unit: l.Unit}
	report := searched.ProvePlainly(ctx, start, request)
	if report.Verdict == game.Winnable {
		// Plays that meet in one Key may differ in their dice or their past, so only the play that won is sure to replay.
		report.Solution = l.Spell(s.win.path())
	}
	if s.doubt == nil || report.Verdict == game.Winnable && s.doubt.moves >= report.Cost {
		return report, s
	}
	bound := s.doubt.moves
	if report.Verdict == game.Unknown {
		bound = min(bound, report.LowerBound)
	}
	report.Optimal, report.LowerBound, report.Reached = false, bound, ""
	if report.Verdict == game.Unwinnable {
		report.Verdict = game.Unknown
	}
	if ctx.Err() == nil {
		report.Problems = append(report.Problems, s.warning())
	}
	return report, s
}

// reached is a position with the play that led to it.
type reached struct {
	*world.Position
	last  *playedMove
	moves int
}

type playedMove struct {
	move    int
	earlier *playedMove
}

func (r *reached) Clone() *reached { return &reached{r.Position.Clone(), r.last, r.moves} }

func (r *reached) path() (path []int) {
	for played := r.last; played != nil; played = played.earlier {
		path = append(path, played.move)
	}
	slices.Reverse(path)
	return path
}

// plainSearch is the plain rules, watched by one search that goes breadth first.
type plainSearch struct {
	*level
	undoIsSafe, undoes bool
	// win is the first won position that was met, and doubt the first whose Key does not tell all of its future.
	win, doubt *reached
}

func (s *plainSearch) Start() *reached     { return &reached{Position: s.world().Start(nil)} }
func (s *plainSearch) Won(r *reached) bool { return r.Status == world.Won }
func (s *plainSearch) View(*reached) any   { return nil }

func (s *plainSearch) Step(r *reached, move int) error {
	if err := s.step(r.Position, move, nil); err != nil {
		return err
	}
	r.last, r.moves = &playedMove{move, r.last}, r.moves+1
	s.meet(r)
	return nil
}

func (s *plainSearch) meet(r *reached) {
	s.undoes = s.undoes || r.Undone
	if s.win == nil && r.Status == world.Won {
		s.win = r
	}
	if s.doubt == nil && (r.ChanceLine != 0 || r.Status == world.Overrun || r.Undone && !s.undoIsSafe) {
		s.doubt = r
	}
}

func (s *plainSearch) warning() diag.Problem {
	at, message := diag.Span{Line: s.Info().Line}, `a rule that says "undo" makes this level depend on the moves before, so nothing can be proved past it`
	if s.doubt.ChanceLine != 0 {
		at.Line, message = s.doubt.ChanceLine, "this rule leaves the game to chance, so no more than a win can be proved past it"
	} else if s.doubt.Status == world.Overrun {
		message = "one move goes on too long to be followed"
	}
	problem := s.source.Problem(diag.Warning, at, "%s", message)
	if s.doubt.moves > 0 {
		problem = problem.ShownBy(s.Spell(s.doubt.path()))
	}
	return problem
}
