package zurk

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk/play"
	"playproof/internal/games/zurk/prove"
	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/referee"
	"playproof/internal/testkit/seeded"
)

// The hall's move "ring" hides the action of that name, but not its other word.
const shuffledWorld = `World { Carry = 1; }
Room(hall) { Description = ""; Objects = { ObjRef(door) } Movements = { Move(up) = loft; Move(ring) { ? } } }
Room(loft) { Description = ""; Objects = { ObjRef(door) } Movements = { Move(down) { ? } } }
Object(door) { Description = ""; Motility = Sessile; }
Object(bell) { Description = ""; Motility = Mobile; Location = hall; Vars = { Variable(wear) { Values = {0, 1, 2} InitVal = 0; } } }
Object(key) { Description = ""; Motility = Mobile; Location = loft; }
Action(ring, 0) { Words = { toll } ? }
Action(get, 1) { cond { (near($1)) { $1.location = Inventory; } } }
Action(use, 2) { $ }
Action(pray, 0) { cond { (key.location = Inventory & bell.wear = 1) { win; } } }
Turn { ? }`

var (
	plainTests         = []string{"near(key)", "bell.wear = 2", "bell.location != Inventory", "Player.location = loft", "key.location = door.location"}
	argumentTests      = []string{"$1 = key", "$1 != $2", "$2.wear = 0", "$1.location = $2.location", "$1.Motility = Sessile"}
	plainStatements    = []string{"bell.wear = next(bell.wear);", "bell.wear = 0;", "Player.location = hall;", "key.location = Nowhere;", "Player.location = key.location;", `error("!");`, "end;", ""}
	argumentStatements = []string{"$1.location = $2.location;", "$2.wear = next($1.wear);", "$1.location = Player.location;"}
)

func drawCond(t *rapid.T, tests, statements []string) string {
	pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "") }
	var clauses strings.Builder
	for range 2 {
		fmt.Fprintf(&clauses, "(%s(%s %s %s)) { %s %s } ", pick("", "!"), pick(tests...), pick("&", "|"), pick(tests...), pick(statements...), pick(statements...))
	}
	return "cond { " + clauses.String() + "}"
}

func drawWorld(t *rapid.T) string {
	text := strings.Replace(shuffledWorld, "$ ", drawCond(t, slices.Concat(argumentTests, plainTests), slices.Concat(argumentStatements, plainStatements)), 1)
	for strings.Contains(text, "?") {
		text = strings.Replace(text, "?", drawCond(t, plainTests, plainStatements), 1)
	}
	return text
}

// survey is what typing every line in every position shows. A distance is 0 if
// there is no such thing.
type survey struct {
	toWin, toDeadEnd int
	reachesError     bool
}

func typeEverything(adventure *play.Adventure) (found survey) {
	lines := []string{"up", "down", "ring", "toll", "pray"}
	for _, first := range []string{"door", "bell", "key"} {
		lines = append(lines, "get "+first, "use door "+first, "use bell "+first, "use key "+first)
	}
	paths, ids := [][]string{nil}, map[string]int{fmt.Sprint(adventure.Start()): 0}
	sources, alive := map[int][]int{}, map[int]bool{}
	var winners []int
	for id := 0; id < len(paths); id++ {
		for _, line := range lines {
			path := append(slices.Clone(paths[id]), line)
			player, _ := adventure.Replay(game.JoinLines(path))
			found.reachesError = found.reachesError || player.Result() == world.Failed
			if key := fmt.Sprint(player.State()); player.Result() == world.Won {
				winners = append(winners, id)
			} else if !player.Over() {
				if _, seen := ids[key]; !seen {
					ids[key], paths = len(paths), append(paths, path)
				}
				sources[ids[key]] = append(sources[ids[key]], id)
			}
		}
	}
	if len(winners) == 0 {
		return found
	}
	found.toWin = len(paths[winners[0]]) + 1
	for queue := winners; len(queue) > 0; queue = queue[1:] {
		if !alive[queue[0]] {
			alive[queue[0]], queue = true, append(queue, sources[queue[0]]...)
		}
	}
	for id, path := range slices.Backward(paths) {
		if !alive[id] {
			found.toDeadEnd = len(path)
		}
	}
	return found
}

func TestProofsAgreeWithTypingEverything(t *testing.T) {
	var winnable, withDeadEnds int
	seeded.Check(t, 400, func(random *rapid.T) {
		text := drawWorld(random)
		level := loadText(t, text)
		report := referee.Prove(t.Context(), level, game.Request{})
		got := survey{toWin: report.Cost, reachesError: report.Facts[prove.ReachesError] == true}
		if report.DeadEnds != nil {
			got.toDeadEnd = report.DeadEnds.Steps
		}
		if want := typeEverything(level.Adventure); got != want || report.Verdict == game.Unknown {
			random.Fatalf("%s\nthe proof is %s with %+v, but typing finds %+v", text, report.Verdict, got, want)
		}
		winnable, withDeadEnds = winnable+min(got.toWin, 1), withDeadEnds+min(got.toDeadEnd, 1)
	})
	if withDeadEnds < 5 || winnable-withDeadEnds < 5 {
		seeded.TooFew(t, "the worlds are too alike: %d are winnable, %d with dead ends", winnable, withDeadEnds)
	}
}
