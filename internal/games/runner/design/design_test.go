package design

import (
	"bytes"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"playproof/internal/author/rules"
	"playproof/internal/author/rules/gocode"
	"playproof/internal/format/diag"
)

func load(t *testing.T) *rules.Design {
	text, err := os.ReadFile("runner.rules")
	if err != nil {
		t.Fatal(err)
	}
	design, problems := rules.Load(diag.NewSource("runner.rules", string(text)), nil)
	if len(problems) > 0 {
		t.Fatalf("runner.rules does not check clean:\n%v", problems)
	}
	return design
}

func TestGeneratedCodeIsFresh(t *testing.T) {
	wanted, err := os.ReadFile("measures.txt")
	if err != nil {
		t.Fatal(err)
	}
	want, err := gocode.Generate(load(t), "design", diag.NewSource("", strings.TrimSpace(string(wanted))).Lines...)
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("runner_rules.go")
	if err != nil || !bytes.Equal(bytes.ReplaceAll(got, []byte("\r"), nil), want) {
		t.Fatalf("runner_rules.go is stale: run go generate ./internal/games/runner/design (%v)", err)
	}
}

// Each query of Pritchard's design, in its order, with the paths that answer it.
var queries = []struct{ about, paths string }{
	{"time going up and down", "Jump.Rise.Time, Jump.Fall.Time"},
	{"time in the air", "Jump.Total Time"},
	{"ground that a jump covers", "Jump.Total Width"},
	{"distance from a landing to the floor", "Jump.Floor.Local Width, Jump.Floor.Local Time"},
	{"limits of clearing a floor", "Jump.Floor.Unreachable, Jump.Floor.Unclearable"},
	{"clear ground between floors", "Jump.Floor.Empty Width, Jump.Floor.Empty Time"},
	{"the same, less the body", "Jump.Floor.Safe Width, Jump.Floor.Safe Time"},
	{"a floor's difficulty", "Jump.Floor.Empty.Difficulty, Jump.Floor.Difficulty"},
	{"a jump's slopes", "Jump.Rise per Run, Jump.Fall per Run, Jump.Run per Rise, Jump.Run per Fall"},
	{"walls that nothing clears", "Jump.Wall.Too High, Jump.Wall.Too Long"},
	{"wall left above the body", "Jump.Wall.Rise.Local Height, Jump.Wall.Retain.Local Height, Jump.Wall.Fall.Local Height"},
	{"limits of clearing a wall", "Jump.Wall.Unreachable, Jump.Wall.Unclearable"},
	{"ground covered in dropping from a wall", "Jump.Wall.Fall.Width"},
	{"clear ground that a wall needs", "Jump.Wall.Empty.Safe Width, Jump.Wall.Empty.Safe Time"},
	{"a wall's difficulty", "Jump.Wall.Difficulty.Empty, Jump.Wall.Difficulty.Width, Jump.Wall.Difficulty.Height"},
	{"a hill's width", "Hill.Rise.Width, Hill.Fall.Width, Hill.Width"},
	{"a hill's slopes", "Hill.Rise per Run, Hill.Fall per Run, Hill.Run per Rise, Hill.Run per Fall"},
	{"hills that nothing clears", "Jump.Hill.Too High, Jump.Hill.Too Long"},
	{"hills that are sure to be cleared", "Jump.Hill.Rise.Clearable, Jump.Hill.Retain.Clearable, Jump.Hill.Fall.Clearable"},
	{"hill left in the body's way", "Jump.Hill.Rise.Local Height, Jump.Hill.Fall.Local Height, Jump.Hill.Land.Local Width"},
	{"limits of clearing a hill", "Jump.Hill.Unreachable, Jump.Hill.Unclearable"},
	{"ground covered in dropping from a hill", "Jump.Hill.Fall.Safe Width, Jump.Hill.Fall.Safe Time"},
	{"clear ground that a hill needs", "Jump.Hill.Rise.Safe Width, Jump.Hill.Rise.Safe Time"},
	{"a hill's difficulty", "Jump.Hill.Difficulty.Rise, Jump.Hill.Difficulty.Fall, Jump.Hill.Difficulty.Peak"},
}

func TestEveryOriginalQueryIsAnswered(t *testing.T) {
	design := load(t)
	aboutOf := map[string]string{}
	for _, query := range queries {
		for path := range strings.SplitSeq(query.paths, ", ") {
			place, err := design.Find(path)
			if err != nil || place.Definition == nil || place.Question == "" {
				t.Errorf("%s: %s is not defined under a query (%v)", query.about, path, err)
			} else {
				aboutOf[place.Question] = query.about
			}
		}
	}
	if len(aboutOf) != len(queries) {
		t.Errorf("%d queries are answered under %d questions: %v", len(queries), len(aboutOf), aboutOf)
	}
}

// sample's fullest jump rises over 75 units, retains for 75 and falls over 60.
func sample() *Design {
	return &Design{
		Surface: Surface{Speed: 300, EdgeLength: 2400, EdgeCount: 1, Edge: []SurfaceEdge{{EndX: 2400}}},
		Timing:  Timing{Easiest: 0.6, Hardest: 0.1},
		Jump:    Jump{RiseSpeed: 480, FallSpeed: 600, MaxHeight: 120, Height: 120, RetainMaxTime: 0.25, RetainTime: 0.25},
		Body:    Body{StartX: 590, EndX: 620, EndY: 40},
		Floor:   Floor{StartX: 500, EndX: 590},
		Wall:    Wall{StartX: 550, EndX: 590, EndY: 80},
		Hill:    Hill{RiseStartX: 550, RiseEndX: 580, RiseEndY: 80, FallEndX: 590},
		Room:    Room{HasNext: true, NextStartX: 770},
	}
}

func TestMeasuresMatchTheGeometry(t *testing.T) {
	d := sample()
	for name, pair := range map[string][2]float64{
		"jump's width":              {d.Jump.TotalWidth(d), 75 + 75 + 60},
		"floor's difficulty":        {d.Jump.FloorDifficulty(d), (90.0 + 30) / 210},
		"time after the floor":      {d.Jump.FloorSafeTime(d), (180.0 - 30) / 300},
		"its difficulty":            {d.Jump.FloorEmptyDifficulty(d), 0.2},
		"room between walls":        {d.Jump.WallEmptySafeWidth(d), 40 + 30 + 50},
		"its difficulty, for 0.2 s": {d.Jump.WallDifficultyEmpty(d), 0.8},
		"landing past the hill":     {d.Jump.HillFallSafeWidth(d), 40 - 10},
		"room between hills":        {d.Jump.HillRiseSafeWidth(d), 30 + 30 + (50 - 30)},
		"no neighbour before":       {d.Jump.HillDifficultyRise(d), 0},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-9 {
			t.Errorf("%s: %v, want %v", name, pair[0], pair[1])
		}
	}
}

func TestValidationQuotesTheRule(t *testing.T) {
	d := sample()
	if allocations := testing.AllocsPerRun(1, func() { _ = d.Validate() }); d.Validate() != nil || allocations > 0 {
		t.Fatalf("a valid design gave %v, with %v allocations", d.Validate(), allocations)
	}
	d.Surface.Speed, d.Wall.EndX = 0, d.Wall.StartX-1
	var got []string
	for _, violation := range d.Validate() {
		got = append(got, violation.Error())
	}
	if want := []string{"Wall.Width breaks the rule (> 0)", "Surface.Speed breaks the rule (> 0)"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
