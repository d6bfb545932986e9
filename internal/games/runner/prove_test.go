package runner

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/game"
	"playproof/internal/games/runner/prove"
	"playproof/internal/games/runner/world"
	"playproof/internal/prove/referee"
	"playproof/internal/testkit/seeded"
)

// tinyCourse draws a course of some 50 ticks.
func tinyCourse(t *rapid.T, most int) Level {
	grain := rapid.SampledFrom([]world.Decimal{5 * world.One, 1237}).Draw(t, "grain")
	number := func(name string, low, high world.Decimal) world.Decimal {
		return grain * world.Decimal(rapid.Int64Range(int64((low*world.One+grain-1)/grain), int64(high*world.One/grain)).Draw(t, name))
	}
	c := world.NewCourse()
	c.Length = 560 * world.One
	c.Physics = world.Physics{
		Speed: 600*world.One + 60*number("speed", 0, 10), BodyWidth: number("body width", 1, 20), BodyHeight: number("body height", 1, 40),
		RiseSpeed: 60 * number("rise", 8, 40), FallSpeed: 60 * number("fall", 8, 40),
		MaxHeight: number("max height", 30, 60), MaxRetain: world.Decimal(rapid.IntRange(0, 120).Draw(t, "retain")),
	}
	end := 50 * world.One
	for range rapid.IntRange(1, most).Draw(t, "count") {
		o := floor(min(max(end+number("gap", -20, 110), 50*world.One), 440*world.One), number("width", 1, 70))
		o.Kind = world.Kind(rapid.SampledFrom(world.KindNames).Draw(t, "kind"))
		if o.Kind != world.Floor {
			o.Height = number("height", 1, 50)
		}
		if o.Kind == world.Hill {
			o.Peak = number("peak", -30, 80)
		}
		c.Obstacles, end = append(c.Obstacles, o), o.Right()
	}
	c.Obstacles = rapid.Permutation(c.Obstacles).Draw(t, "order")
	return Level{c.Index()}
}

// loss is when a run was lost, and on which obstacle.
type loss struct{ time, struck int }

// bruteForce plays every jump from every time by the plain rules.
type bruteForce struct {
	*world.Course
	// fewest is the jumps that win from each time that a run is on the ground.
	fewest map[int]int
	// winning is the jumps of winning runs, and longest the runs that are lost last.
	winning []world.Jump
	longest []loss
}

func (b *bruteForce) from(time int) int {
	if known, ok := b.fewest[time]; ok {
		return known
	}
	best := b.after(time, world.Jump{}, time+1)
	for rise := 1; rise <= b.LongestRise(); rise++ {
		for retain := 0; retain <= b.LongestRetain(); retain++ {
			j := world.Jump{At: time, Rise: rise, Retain: retain}
			if rest := b.after(time, j, b.Landing(j)); rest < world.Forever {
				best, b.winning = min(best, rest+1), append(b.winning, j)
			}
		}
	}
	b.fewest[time] = best
	return best
}

func (b *bruteForce) after(time int, j world.Jump, until int) int {
	r := world.NewRun(b.Course)
	r.Time = time
	switch r.Advance(j, until); r.Status {
	case game.Won:
		return 0
	case game.Unfinished:
		return b.from(until)
	}
	if len(b.longest) == 0 || r.Time > b.longest[0].time {
		b.longest = nil
	}
	if b.longest == nil || r.Time == b.longest[0].time {
		b.longest = append(b.longest, loss{r.Time, r.Struck})
	}
	return world.Forever
}

// over gives an obstacle's window, and whether letting go must be exact.
func (b *bruteForce) over(o *world.Obstacle) (window int, exact bool) {
	passing, takeOffs := map[world.Jump]bool{}, map[int]bool{}
	for _, j := range b.winning {
		if b.Position(j.At) < o.At.Grains() && o.At.Grains() < b.Position(b.Landing(j)) {
			passing[j], takeOffs[j.At] = true, true
		}
	}
	exact = true
	for j := range passing {
		fullest := j.Rise == b.LongestRise() && j.Retain == b.LongestRetain()
		if fullest || passing[world.Jump{At: j.At, Rise: j.Rise, Retain: j.Retain + 1}] || j.Retain == 0 && passing[world.Jump{At: j.At, Rise: j.Rise + 1, Retain: 0}] {
			exact = false
		}
		for last := j.At; takeOffs[last]; last++ {
			window = max(window, last-j.At+1)
		}
	}
	return window, exact
}

func TestProverAgreesWithBruteForce(t *testing.T) {
	seen := map[string]int{}
	seeded.Check(t, 5000, func(t *rapid.T) {
		c := tinyCourse(t, 6)
		brute := &bruteForce{Course: c.Course, fewest: map[int]int{}}
		fewest := brute.from(0)
		report := referee.Prove(t.Context(), c, game.Request{})
		seen[string(report.Verdict)]++
		details := report.Details.(Details)
		if fewest == world.Forever {
			if report.Verdict != game.Unwinnable || !slices.ContainsFunc(brute.longest, func(a loss) bool { return a.struck == details.Barrier.Index }) {
				t.Fatalf("the longest runs are lost at %v, but the report is %+v, %+v", brute.longest, report, details.Barrier)
			}
			return
		}
		if report.Verdict != game.Winnable || report.Cost != fewest {
			t.Fatalf("%d jumps win, but the report is %+v", fewest, report)
		}
		p := prove.New(t.Context(), c.Course, game.Budget{})
		p.Winnable(0)
		gaps := p.Gaps(0)
		for i := range c.Obstacles {
			o := &c.Obstacles[i]
			window, exact := brute.over(o)
			if g := gaps[p.GapOf(o)]; details.Windows[i] != window || g.Forgiving == exact {
				t.Fatalf("%v has window %d and exact %v, but the prover gives %d, %+v", o, window, exact, details.Windows[i], g)
			}
			if exact {
				seen["exact"]++
			}
		}
		if fewest >= 3 {
			seen["three jumps"]++
		}
	})
	for _, kind := range []string{"winnable", "unwinnable", "exact", "three jumps"} {
		if seen[kind] < 20 {
			seeded.TooFew(t, "too few cases of %q to mean much: %v", kind, seen)
		}
	}
}

func TestProofsWarnOfWhatPeopleCannotDo(t *testing.T) {
	for _, test := range []struct{ obstacles, want string }{
		{"floor: {at: 500, width: 170}", ""},
		{"floor: {at: 500, width: 175}", "the window for the floor at 500 is 2 ticks: people need at least 3"},
		{"floor: {at: 380, width: 70}; floor: {at: 520, width: 80}; floor: {at: 630, width: 170}", "the floor at 520 can only be passed by letting go on one exact tick"},
		{"floor: {at: 500, width: 185}", "nothing gets past the floor at 500"},
		{"floor: {at: 500, width: 50}; wall: {at: 550, width: 10, height: 121}", "nothing gets past the wall at 550"},
	} {
		report := referee.Prove(t.Context(), courseWith(t, test.obstacles), game.Request{})
		if said := sentences(report.Problems); !strings.Contains(said, test.want) || test.want == "" && said != "" {
			t.Errorf("%s: got %q, want %q", test.obstacles, said, test.want)
		}
	}
}

func TestASpentBudgetGivesNoVerdict(t *testing.T) {
	long := rowOfPits(1000)
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	for stop, report := range map[game.Stop]game.Report{
		game.OutOfStates: referee.Prove(t.Context(), long, game.Request{Budget: game.Budget{States: 100}}),
		game.OutOfMemory: referee.Prove(t.Context(), long, game.Request{Budget: game.Budget{Memory: 100}}),
		game.Interrupted: referee.Prove(interrupted, long, game.Request{}),
	} {
		if report.Verdict != game.Unknown || report.Stop != stop {
			t.Errorf("want unknown for %s, got %s for %s", stop, report.Verdict, report.Stop)
		}
	}
}

func TestABarrierThatIsNotFoundInTimeIsUnsettled(t *testing.T) {
	c := rowOfPits(1000)
	c.Obstacles[999].Width = 300 * world.One
	c.Index()
	verdict := referee.Prove(t.Context(), c, game.Request{SolutionOnly: true})
	report := referee.Prove(t.Context(), c, game.Request{Budget: game.Budget{States: verdict.States}})
	if report.Verdict != game.Unwinnable || len(report.Unsettled) != 1 || report.Stop != game.OutOfStates || len(report.Problems) > 0 {
		t.Errorf("got %s with %q unsettled for %q, and %v", report.Verdict, report.Unsettled, report.Stop, report.Problems)
	}
}

func TestWorkAndNotesKeepInStepWithLength(t *testing.T) {
	short, long := referee.Prove(t.Context(), rowOfPits(200), game.Request{}), referee.Prove(t.Context(), rowOfPits(2000), game.Request{})
	if long.Cost != 2000 || long.States > 11*short.States || len(long.Notes) != len(short.Notes) {
		t.Errorf("ten times the course: cost %d, %d states for %d, %d notes for %d", long.Cost, long.States, short.States, len(long.Notes), len(short.Notes))
	}
}

func rowOfPits(count int) Level {
	c := world.NewCourse()
	c.Physics, c.Length = usualPhysics, world.Decimal(count+1)*400*world.One
	for i := range world.Decimal(count) {
		c.Obstacles = append(c.Obstacles, floor((i+1)*400*world.One, 100*world.One))
	}
	return Level{c.Index()}
}

func TestTwoHoldsMayLandOnEitherSideOfANarrowPit(t *testing.T) {
	const text = `{length: 560, speed: 1200, body: {width: 5, height: 5}, jump: {rise-speed: 900, fall-speed: 600, max-height: 35, max-retain: 0.017},
obstacles: [wall: {at: 50, width: 25, height: 5}, floor: {at: 105, width: 10}, floor: {at: 125, width: 60}]}`
	levels, problems := Game{}.Load(game.Memory("narrow.runner.yaml", []byte(text)))
	if len(levels) == 0 {
		t.Fatal(problems)
	}
	report := referee.Prove(t.Context(), levels[0], game.Request{})
	if said := sentences(report.Problems); report.Verdict != game.Winnable || strings.Contains(said, "the wall at 50 can only") {
		t.Errorf("got %s, and %q", report.Verdict, said)
	}
}
