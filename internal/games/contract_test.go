package games_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"playproof/campaigns"
	"playproof/internal/content/campaign"
	"playproof/internal/content/lookup"
	"playproof/internal/games"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
	"playproof/internal/testkit/gametest"
)

var oneCore = game.Budget{Memory: game.DefaultMemory, Jobs: 1}

func eachLevel(t *testing.T, files []lookup.Ref, test func(*testing.T, game.Game, game.Level)) {
	for _, file := range files {
		t.Run(file.Label(), func(t *testing.T) {
			t.Parallel()
			level, problems := file.Load()
			if level == nil || len(problems) > 0 {
				t.Fatalf("does not load cleanly: %v", problems)
			}
			if _, sequential := level.(game.Sequential); sequential == (file.Game.About().Pace == game.Programmed) {
				t.Fatal("a level must be sequential exactly if its game is not programmed")
			}
			test(t, file.Game, level)
		})
	}
}

func starters() []lookup.Ref {
	var files []lookup.Ref
	for _, kind := range append(games.All(), gametest.Hops{}) {
		files = append(files, lookup.Starter(kind))
	}
	return files
}

func startersAndBuiltIns() []lookup.Ref {
	found, _ := campaign.Find(games.All(), campaign.BuiltIn(games.All(), campaigns.Files))
	return append(starters(), campaign.Levels(found)...)
}

func open(t *testing.T, level game.Level, solution string) game.Session {
	t.Helper()
	session, problems := level.Open(solution)
	if session == nil {
		t.Fatalf("cannot open %q: %v", solution, problems)
	}
	return session
}

func marshal(t *testing.T, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// playAtRandom makes at most the given moves, calling after once each is made.
func playAtRandom(t *testing.T, session game.Session, random *rand.Rand, moves int, after func()) {
	for range moves {
		choices := session.Moves()
		if len(choices) == 0 || session.Status() == game.Won {
			return
		}
		// Lists start with the moves that advance play, which would otherwise be rare.
		move := choices[random.IntN(1+random.IntN(len(choices)))]
		if err := session.Do(move); err != nil {
			t.Fatalf("listed move %q is refused after %q: %v", move, session.Solution(), err)
		}
		after()
	}
}

func TestRandomPlayKeepsTheContract(t *testing.T) {
	eachLevel(t, startersAndBuiltIns(), func(t *testing.T, _ game.Game, level game.Level) {
		if info := level.Info(); info.Title == "" || info.Hash == "" || info != level.Info() {
			t.Errorf("info is incomplete or unstable: %+v", info)
		}
		marshal(t, level.Scene())
		for seed := range uint64(3) {
			session := open(t, level, level.Info().Start)
			playAtRandom(t, session, rand.New(rand.NewPCG(seed, 1)), 40, func() { checkSession(t, level, session) })
		}
	})
}

func checkSession(t *testing.T, level game.Level, session game.Session) {
	solution, view := session.Solution(), marshal(t, session.View())
	if err := session.Do("\x00 no such move"); err != nil && (session.Solution() != solution || marshal(t, session.View()) != view) {
		t.Fatalf("a refused move changed the session after %q", solution)
	}
	if reopened := open(t, level, solution).Solution(); reopened != solution {
		t.Fatalf("opening %q gives %q", solution, reopened)
	}
	outcome, problems := level.Replay(solution)
	if len(problems) > 0 {
		t.Fatalf("the session's own solution %q is invalid: %v", solution, problems)
	}
	if status := session.Status(); status != game.Unfinished && status != outcome.Status {
		t.Fatalf("the session is %s, but %q replays as %s", status, solution, outcome.Status)
	}
}

func TestProofsKeepTheContract(t *testing.T) {
	eachLevel(t, starters(), func(t *testing.T, kind game.Game, level game.Level) {
		var facts []string
		for _, fact := range kind.About().Facts {
			facts = append(facts, fact.Name)
		}
		alone := referee.Prove(t.Context(), level, game.Request{Budget: oneCore, Facts: facts})
		// Where the author's own solution is the task, no shorter one is looked for.
		_, isSearched := level.(game.Plain)
		if alone.Verdict != game.Winnable || alone.Optimal != isSearched || len(alone.Unsettled) > 0 {
			t.Fatalf("the starter is not fully proved: %+v", alone)
		}
		if outcome, _ := level.Replay(alone.Solution); outcome.Cost != alone.Cost {
			t.Errorf("the proof's cost is %d, the replay's %d", alone.Cost, outcome.Cost)
		}
		for fact := range alone.Facts {
			if fact != game.Par && !slices.Contains(facts, fact) {
				t.Errorf("fact %q is not declared", fact)
			}
		}
		together := referee.Prove(t.Context(), level, game.Request{Budget: game.Budget{Jobs: 4}, Facts: facts})
		if together.Solution != alone.Solution || !reflect.DeepEqual(together.Facts, alone.Facts) {
			t.Errorf("four jobs give %+v, one gives %+v", together, alone)
		}
	})
}

func TestHintsAloneWin(t *testing.T) {
	eachLevel(t, startersAndBuiltIns(), func(t *testing.T, _ game.Game, level game.Level) {
		for _, wrongMoves := range []int{0, 12} {
			session := open(t, level, level.Info().Start)
			playAtRandom(t, session, rand.New(rand.NewPCG(7, 2)), wrongMoves, func() {})
			followHints(t, level, open(t, level, session.Solution()))
		}
	})
}

func followHints(t *testing.T, level game.Level, session game.Session) {
	plan := ""
	for range 1000 {
		hint := level.Hint(t.Context(), game.HintRequest{Budget: oneCore, Solution: session.Solution(), Plan: plan})
		plan = hint.Plan
		switch hint.Kind {
		case game.HintDone:
			if !referee.Wins(level, session.Solution()) {
				t.Fatalf("the hint says that %q wins", session.Solution())
			}
			return
		case game.HintRewind:
			session = open(t, level, hint.Rewind)
		case game.HintMove:
			if err := session.Do(hint.Move); err != nil {
				t.Fatalf("hint %q is refused after %q: %v", hint.Move, session.Solution(), err)
			}
		default:
			t.Fatalf("no help after %q: %+v", session.Solution(), hint)
		}
	}
	t.Fatal("the hints go on for ever")
}
