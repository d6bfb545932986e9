package transcribe

import (
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/campaigns"
	"playproof/internal/games/carrier/find"
	"playproof/internal/games/carrier/prove"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	python "playproof/internal/games/python/world"
	"playproof/internal/prove/proof"
	"playproof/internal/prove/referee"
	"playproof/internal/testkit/seeded"
)

var (
	spare  = flag.Int("spare", 0, "also try the wins with up to this many symbols more than the best")
	states = flag.Int64("states", 3_000_000, "the most states in which to list a level's wins")
)

type failer interface{ Fatalf(string, ...any) }

// form says how a program is shown, having run its text with the Python game and held it to the board.
func form(t failer, level *world.Level, program world.Program) string {
	transcript := Of(level, program)
	text := game.JoinLines(transcript.Lines)
	var board []string
	run := level.NewRun(program)
	for run.Status == game.Unfinished {
		before := run.State
		run.Step()
		line := transcript.LightAfter(run.Steps).Line
		if line > len(transcript.Lines)+len(transcript.Ways) {
			t.Fatalf("step %d lights line %d of\n%s", run.Steps, line, text)
		}
		if run.Delivered > before.Delivered {
			goal, _ := goalNumber(level, run.At)
			board = append(board, fmt.Sprint(goal, before.Gem))
			if text != "" && !transcript.OnlySteers && !strings.Contains(transcript.Lines[line-1], "deliver(") {
				t.Fatalf("a delivery lights line %d of\n%s", line, text)
			}
		}
	}
	switch {
	case text == "" && transcript.Why != "":
		return "table"
	case transcript.OnlySteers:
		checkRoute(t, transcript.Lines, run)
		return "route"
	}
	compiled, refusal := python.Compile(text)
	if refusal != nil {
		t.Fatalf("%v\n%s", refusal.Why, text)
	}
	var queue []python.Gem
	for _, gem := range level.CellAt(level.Spawners[0]).Gems {
		queue = append(queue, python.GemOf(gem.Colour(), gem.Size()+1))
	}
	played := (&python.Level{Goals: 99}).NewRun(compiled, queue)
	fault := played.Finish()
	var delivered []string
	for _, each := range played.Deliveries {
		delivered = append(delivered, fmt.Sprint(each.Piece.Goal, each.Piece.Gem))
	}
	bursts := run.Reason == world.Overflow || run.Reason == world.Underflow
	circles := run.Reason == world.Endless && run.Gem != world.NoGem
	if !slices.Equal(delivered, board) || (fault != nil) != (bursts || circles) || fault != nil && (fault.Reason == python.Error) != bursts {
		t.Fatalf("the board delivers %v (%s), and this delivers %v (%v):\n%s\nof %v\n%v", board, run.Reason, delivered, fault, text, level.Cells, program)
	}
	return "program"
}

// checkRoute walks the moves, once round any loop, and must end where the carrier does.
func checkRoute(t failer, lines []string, run *world.Run) {
	at, steps := run.Level.Launch(), 0
	for _, line := range lines {
		var cells int
		var facing string
		if _, err := fmt.Sscanf(strings.TrimSpace(line), "face(%q)", &facing); err == nil {
			at.Facing = world.Direction(slices.Index(world.DirectionNames, facing))
		}
		_, _ = fmt.Sscanf(strings.TrimSpace(line), "move(%d)", &cells)
		for range cells {
			at.At, steps = at.At.Next(at.Facing), steps+1
		}
	}
	if at.At != run.At || steps != run.Steps {
		t.Fatalf("the carrier ends at %v, and this at %v:\n%s", run.At, at.At, game.JoinLines(lines))
	}
}

func TestEveryListedWinOfTheCampaignIsTranslatedRightlyOrDeclined(t *testing.T) {
	names, _ := fs.Glob(campaigns.Files, "carrier/*.carrier.yaml")
	oneSpawner, translated := 0, 0
	for _, name := range names {
		level, _ := world.Load(game.File{FS: campaigns.Files, Path: name}, "")
		if form(t, level, level.Start); len(level.Spawners) > 1 {
			continue
		}
		prover := prove.Prover{Level: level, NewFinder: find.New}
		report := referee.Prove(t.Context(), prover, game.Request{SolutionOnly: true})
		best, _ := level.ParseProgram(report.Solution)
		forms, meter := map[string]int{}, proof.NewMeter(t.Context(), game.Budget{States: *states})
		most := report.Cost + *spare
		if level.Limit != world.NoLimit {
			most = min(most, level.Limit)
		}
		prover.EachWin(most, meter, func(win world.Program) { forms[form(t, level, win)]++ })
		if oneSpawner++; form(t, level, best) != "table" {
			translated++
		}
		t.Logf("%s: %v %s\n%s", name, forms, meter.Stopped(), game.JoinLines(Of(level, best).Lines))
	}
	if t.Logf("%d of %d levels, %d with one spawner, have a best solution that translates", translated, len(names), oneSpawner); 4*translated < 3*len(names) {
		t.Error("that is under three in four")
	}
}

// randomBoard is crowded with arrows that mostly keep the carrier on it.
func randomBoard(random *rand.Rand) *world.Level {
	const side = 5
	level := &world.Level{Width: side, Height: side, Cells: make([]world.Cell, side*side), Spawners: []world.Point{{X: 1 + random.IntN(3)}}}
	gems := func(count int) (some []world.Gem) {
		for range count {
			some = append(some, world.GemOf(random.IntN(2), 1+random.IntN(3)))
		}
		return some
	}
	for i := range level.Cells {
		at, cell := level.Point(i), &level.Cells[i]
		*cell = []world.Cell{
			{}, {}, {Kind: world.Plus}, {Kind: world.Minus}, {Kind: world.Split, Gems: gems(1)}, {Kind: world.Split, Gems: gems(1)},
			{Kind: world.Goal, Gems: gems(1 + random.IntN(4))}, {Kind: world.Goal, Gems: gems(2)}, {Kind: world.Recolour, From: i % 2, To: random.IntN(2)},
			{Kind: world.Arrow, Facing: world.Direction(random.IntN(4))}, {Kind: world.Arrow, Facing: world.Direction(random.IntN(4))},
		}[random.IntN(11)]
		if at.Y == side-1 && random.IntN(4) > 0 {
			*cell = world.Cell{Kind: world.Arrow, Facing: world.Left}
		}
	}
	for facing, corner := range []int{0, side - 1, side*side - 1, side*side - side} {
		level.Cells[corner] = world.Cell{Kind: world.Arrow, Facing: world.Direction(facing)}
	}
	level.Launcher = world.Point{Y: 1}
	level.Cells[side] = world.Cell{Kind: world.Launcher, Facing: world.Up}
	level.Cells[level.Spawners[0].X] = world.Cell{Kind: world.Spawner, Gems: gems(1 + random.IntN(5))}
	level.Need = max(level.Gems()-random.IntN(8)/6, 1)
	return level
}

func TestTheTextMakesTheDeliveriesThatTheBoardMakes(t *testing.T) {
	seeded.Check(t, 1, func(t *rapid.T) {
		random, forms := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), map[string]int{}
		for range 2000 {
			level := randomBoard(random)
			forms[form(t, level, nil)]++
			text := game.JoinLines(Of(level, nil).Lines)
			for _, word := range []string{"while", "else", "delivered =", "break\nfor"} {
				forms[word] += min(strings.Count(text, word), 1)
			}
		}
		if forms["program"] < 3*forms["table"] || forms["while"] < 20 || forms["else"] < 20 {
			seeded.TooFew(t, "too little was tried: %v", forms)
		}
		t.Log(forms)
	})
}

func TestHowProgramsRead(t *testing.T) {
	const ring = "map: |\n  L>S..v\n  .^.G.<\nlegend:\n  L: launcher right\n  G: goal blue circle\n  S: spawner "
	for _, each := range []struct{ level, program, want string }{
		{ring + "blue circle", "", "move(5)\nface(\"down\")\nmove(1)\nface(\"left\")\nmove(2)\n"},
		{ring + "blue circle, blue circle", "2,1 plus\n3,0 split green square", "for gem in spawner:\n    deliver(gem)\n"},
		{ring + "blue square, blue circle", "2,1 plus", "for gem in spawner:\n    while gem.size != 5:\n        grow(gem)\n    deliver(gem)\n"},
		{ring + "blue hexagon", "3,0 plus\n4,0 arrow up", "for gem in spawner:\n    grow(gem)\n    break  # the carrier runs off the board\n"},
		// The orange gem would circle if it left the spawner as the first does, but it leaves upward.
		{
			"map: |\n  L>S.Gv\n  ......\n  ..^..<\nlegend:\n  L: launcher right\n  G: goal green square\n  S: spawner green square, orange square", "3,0 split orange square\n3,1 arrow up",
			"for gem in spawner:\n    deliver(gem)\n    break\nfor gem in spawner:\n    break  # the carrier runs off the board\n",
		},
	} {
		level, problems := world.Load(game.Memory("test", []byte(each.level)), "")
		if level == nil {
			t.Fatal(problems)
		}
		program, _ := level.ParseProgram(each.program)
		if got := game.JoinLines(Of(level, program).Lines); got != each.want {
			t.Errorf("%q reads\n%s", each.program, got)
		}
	}
}
