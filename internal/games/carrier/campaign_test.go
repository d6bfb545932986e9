package carrier

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"playproof/campaigns"
	"playproof/internal/games/carrier/prove"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	"playproof/internal/prove/proof"
	"playproof/internal/prove/referee"
)

// journey is what happened to one gem, from its spawner to its goal.
type journey struct {
	gem world.Gem
	// met lists what changed the gem or turned it aside, and cells where it went.
	met   []world.Kind
	cells []world.Point
}

func (j journey) times(kind world.Kind) int {
	return len(slices.DeleteFunc(slices.Clone(j.met), func(met world.Kind) bool { return met != kind }))
}

func (j journey) is(word string) bool { return strings.Contains(j.gem.String(), word) }

func journeysOf(level *world.Level, program world.Program) (all []journey) {
	for run := level.NewRun(program); run.Status == game.Unfinished; {
		before := run.State
		if run.Step(); before.Gem == world.NoGem && run.Gem != world.NoGem {
			all = append(all, journey{gem: run.Gem})
		} else if before.Gem != world.NoGem {
			last, kind := &all[len(all)-1], level.CellWith(program, run.At).Kind
			if last.cells = append(last.cells, run.At); run.Gem != before.Gem || kind == world.Split && run.Facing != before.Facing {
				last.met = append(last.met, kind)
			}
		}
	}
	return all
}

func growsOnly(word string) func(journey) bool {
	return func(j journey) bool {
		return j.times(world.Plus) > 0 == j.is(word) && j.times(world.Minus) > 0 != j.is(word)
	}
}

// briefs holds what each brief says must happen to the gems. The others say only what "teaches" proves.
var briefs = map[string]func(journey) bool{
	"09": func(j journey) bool { return j.times(world.Plus) == 2 },
	"11": func(j journey) bool { return j.times(world.Plus) == 2 },
	"12": func(j journey) bool { return j.times(world.Split) == 1 },
	"13": func(j journey) bool { return slices.Contains(j.cells, world.Point{X: 4, Y: 1}) == j.is("green") },
	"14": func(j journey) bool { return j.times(world.Plus) == 1 == j.is("square") },
	"15": func(j journey) bool { return j.times(world.Recolour) == 1 },
	"16": func(j journey) bool { return j.times(world.Recolour) == 2 },
	"18": growsOnly("triangle"),
	"19": func(j journey) bool { return j.times(world.Minus) == 0 && j.times(world.Plus) == 4-j.gem.Size() },
	"20": func(j journey) bool { return j.times(world.Minus) == 4 && j.times(world.Split) == 1 },
	"23": func(j journey) bool {
		return j.times(world.Recolour) == 1 == j.is("blue") && j.times(world.Minus) == j.gem.Size()-1
	},
	"24": growsOnly("triangle"),
	"25": func(j journey) bool { return j.times(world.Recolour) == 1 == j.is("square") },
	"27": growsOnly("green"),
	"29": func(j journey) bool { return j.times(world.Recolour) == 1 == j.is("square") },
	"30": func(j journey) bool { return j.times(world.Split) > 0 == j.is("circle") },
	"31": func(j journey) bool { return j.times(world.Minus) == j.gem.Size() },
}

var bugs = map[string]int{"21": 1, "22": 2, "32": 1, "33": 1, "34": 1, "35": 3}

func TestEveryBestWinDoesWhatTheBriefSays(t *testing.T) {
	const mostStates = 150_000_000
	names, _ := fs.Glob(campaigns.Files, "carrier/*.carrier.yaml")
	for _, name := range names {
		number := strings.TrimPrefix(name, "carrier/")[:2]
		loaded, _ := world.Load(game.File{FS: campaigns.Files, Path: name}, "")
		level := levelOf(loaded)
		if briefs[number] == nil && level.Start == nil {
			continue
		}
		report := referee.Prove(t.Context(), level, game.Request{Facts: []string{prove.Bugs}})
		if level.Start != nil && (report.Facts[prove.Bugs] != bugs[number] || report.Solution != report.Evidence[prove.Bugs]) {
			t.Errorf("%s has %v bugs, and its answer is\n%s", name, report.Facts[prove.Bugs], report.Solution)
		}
		if holds := briefs[number]; holds != nil {
			check := func(win world.Program) {
				if slices.ContainsFunc(journeysOf(loaded, win), func(j journey) bool { return !holds(j) }) {
					t.Errorf("%s is won against its brief by\n%v", name, win)
				}
			}
			answer, _ := level.ParseProgram(report.Solution)
			check(answer)
			meter := proof.NewMeter(t.Context(), game.Budget{States: mostStates})
			if level.EachWin(report.Cost, meter, check); meter.Stopped() != "" {
				t.Logf("%s has too many programs to try them all", name)
			}
		}
	}
}
