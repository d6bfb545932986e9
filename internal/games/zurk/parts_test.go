package zurk

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/author/insight"
	"playproof/internal/games/game"
	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/referee"
	"playproof/internal/testkit/gametest"
	"playproof/internal/testkit/seeded"
)

func TestAWorldWithoutAPartIsProvedByItself(t *testing.T) {
	const more = `Object(lamp) { Description = ""; Motility = Mobile; Location = rim; }
Action(conjure, 0) { cond { (near(lamp)) { rope.location = Inventory; } } }`
	level, got := loadText(t, pit+more), map[string]int{}
	for _, part := range level.Parts() {
		got[part.Name] = referee.Prove(t.Context(), part.Without(), game.Request{SolutionOnly: true}).Cost
	}
	// A cost of 0 is no win.
	want := map[string]int{
		`the object "rope"`: 0, `the object "lamp"`: 4, `the room "pit"`: 0, `the room "hut"`: 3,
		`the action "get"`: 3, `the action "climb"`: 0, `the action "wish"`: 3, `the action "conjure"`: 4,
	}
	if !maps.Equal(got, want) {
		t.Errorf("the pars are %v", got)
	}
}

// surveyWithout types every line in every position. It takes a part out by no change to
// the world, but by playing as if it were not there. The name "" takes none out.
func surveyWithout(level *Level, name string) gametest.Survey {
	story, lines := level.Adventure, []string{"up", "down", "ring", "toll", "pray", "get bell", "get key"}
	key := func(path []string) string {
		player, _ := story.Replay(game.JoinLines(path))
		return fmt.Sprint(player.State())
	}
	return gametest.Explore(nil, lines, key, func(path []string, move int) ([]string, game.Status) {
		player, _ := story.Replay(game.JoinLines(path))
		command, isOne := player.Command(lines[move])
		if !isOne || command.Verb.Room == world.None && command.Verb.Name == name || slices.Contains(strings.Fields(lines[move])[1:], name) {
			return nil, ""
		}
		reply := player.Run(command)
		if !reply.Changed || player.Room().Name == name {
			return nil, ""
		}
		return append(slices.Clone(path), lines[move]), statusOf(player)
	})
}

const errandWorld = `World { Carry = %d; Start = hall; }
Room(hall) { Description = ""; Objects = { ObjRef(door) } Movements = { Move(up) = loft; Move(down) { cond { (%s) { Player.location = cellar; } } } } }
Room(loft) { Description = ""; Movements = { Move(down) = hall; Move(up) { cond { (%s) { Player.location = cellar; } } } } }
Room(cellar) { Description = ""; Movements = { Move(up) { cond { (%s) { Player.location = hall; } } } } }
Object(door) { Description = ""; Motility = Sessile; Vars = { Variable(wear) { Values = {0, 1, 2} InitVal = 0; } } }
Object(bell) { Description = ""; Motility = Mobile; Location = %s; }
Object(key) { Description = ""; Motility = Mobile; Location = %s; }
Action(get, 1) { cond { (near($1) & $1.Motility = Mobile) { $1.location = Inventory; } } }
Action(ring, 0) { cond { (%s) { door.wear = 1; } } }
Action(toll, 0) { cond { (%s) { door.wear = next(door.wear); } (%s) { end; } } }
Action(pray, 0) { cond { (%s & %s) { win; } } }`

func TestNeedsAndCountsAgreeWithBruteForce(t *testing.T) {
	tally := gametest.Tally{}
	seeded.Check(t, 80, func(random *rapid.T) {
		test := func() string {
			return rapid.SampledFrom([]string{
				"key.location = Inventory", "bell.location = Inventory", "key.location != Inventory", "door.wear = 0", "door.wear = 1", "door.wear != 0",
				"Player.location = cellar", "Player.location != hall",
			}).Draw(random, "test")
		}
		room := func() string { return rapid.SampledFrom([]string{"hall", "loft", "cellar"}).Draw(random, "room") }
		text := fmt.Sprintf(errandWorld, rapid.IntRange(1, 2).Draw(random, "carry"), test(), test(), test(), room(), room(), test(), test(), test(), test(), test())
		level := loadText(t, text)
		whole := surveyWithout(level, "")
		if whole.Par() == gametest.NoWin {
			return
		}
		parWithout := func(_ int, part insight.Part) int {
			return surveyWithout(level, strings.Split(part.Name, `"`)[1]).Par()
		}
		if err := errors.Join(
			tally.CheckParts(t.Context(), level, whole.Par(), parWithout),
			tally.CheckCounts(t.Context(), level, whole, game.ShortestSolutions, game.Positions, game.LostPositions),
		); err != nil {
			random.Fatal(text, err)
		}
	})
	if tally.Lacks(5) {
		seeded.TooFew(t, "some kinds of case were not met: %v", tally)
	}
}
