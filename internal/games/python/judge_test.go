package python

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/python/world"
	"playproof/internal/testkit/seeded"
)

func tryToLoad(text string) (*Level, []diag.Problem) {
	levels, problems := Game{}.Load(game.Memory("test.python.yaml", []byte(text)))
	if levels == nil {
		return nil, problems
	}
	return levels[0].(*Level), problems
}

func fileOf(head, solution string) string {
	return head + "\nsolution: |\n  " + strings.ReplaceAll(solution, "\n", "\n  ")
}

func load(t *testing.T, head, solution string) *Level {
	t.Helper()
	level, problems := tryToLoad(fileOf(head, solution))
	if level == nil {
		t.Fatal(problems)
	}
	return level
}

// queuesOf lists every queue up to a length, in the order in which the judge must meet them.
func queuesOf(kinds []world.Gem, longest int) [][]world.Gem {
	queues := [][]world.Gem{nil}
	for i := 0; len(queues[i]) < longest; i++ {
		for _, kind := range kinds {
			queues = append(queues, append(slices.Clone(queues[i]), kind))
		}
	}
	return queues[1:]
}

func TestTheJudgeAgreesWithTryingEveryShortQueue(t *testing.T) {
	const longest = 6
	seeded.Check(t, 25, func(t *rapid.T) {
		random := randomOf(t)
		var level *Level
		for level == nil {
			// Remainders keep the states few.
			solution := strings.Replace(randomProgram(random), "\nfor gem in spawner:\n", "\nfor gem in spawner:\n    a = a % 5\n    b = b % 3 + 1\n", 1)
			level, _ = tryToLoad(fileOf("gems: [blue square, orange hexagon]\ngoals: 2", solution))
		}
		author, _ := world.Compile(level.Solution)
		for range 30 {
			text := mistyped(random, level.Solution)
			pupil, refusal := world.Compile(text)
			if refusal != nil {
				continue
			}
			verdict := level.Judge(pupil)
			if verdict.Fault != nil && verdict.Fault.Reason == world.Unproved {
				continue
			}
			queues := queuesOf(level.Kinds, longest)
			if len(verdict.Queue) > longest {
				queues = append(queues, verdict.Queue)
			}
			var first []world.Gem
			for _, queue := range queues {
				want, _ := resultOf(author, queue)
				if got, ends := resultOf(pupil, queue); !ends || got != want {
					first = queue
					break
				}
			}
			if !slices.Equal(first, verdict.Queue) {
				t.Fatalf("the judge gives %v, and the first queue to fail is %v:\n%s\nagainst:\n%s", verdict.Queue, first, text, level.Solution)
			}
		}
	})
}

const (
	deliverAll = "for gem in spawner:\n    deliver(gem)\n"
	twoKinds   = "gems: [blue triangle, orange hexagon]"
	fiveKinds  = "gems: [blue triangle, blue square, blue pentagon, blue hexagon, blue circle]"
)

func TestVerdicts(t *testing.T) {
	counting := func(test string) string {
		return "n = 0\nfor gem in spawner:\n    n += 1\n    if " + test + ":\n        deliver(gem)\n"
	}
	for name, each := range map[string]struct {
		head, program, reason, says string
		length                      int
	}{
		"wrong only on the longest queue": {twoKinds, counting("n < 15"), "wrong", "still wants", 15},
		"wrong only past it":              {twoKinds, counting("n < 16"), "", "", 0},
		"wrong only on the empty queue":   {twoKinds, deliverAll + "x = gem.size\n", "", "", 0},
		"a gem held back":                 {twoKinds, "last = None\nfor gem in spawner:\n    if last: deliver(last)\n    last = gem\ndeliver(last)\n", "", "", 0},
		"two loops":                       {twoKinds, "for gem in spawner:\n    deliver(gem)\n    break\n" + deliverAll, "", "", 0},
		"gems reversed":                   {twoKinds, "def f():\n    for gem in spawner:\n        f()\n        deliver(gem)\nf()\n", "wrong", "Line 4", 2},
		"steps before and after the end":  {twoKinds, deliverAll + "    for i in range(3000): pass\nfor i in range(3000): pass\n", "endless", "line 4", 1},
		"the outer loop is the endless":   {twoKinds, "while True:\n    for i in range(3):\n        pass\n", "endless", "line 1", 1},
		"doubling for ever":               {twoKinds, "n = 1\nwhile n > 0:\n    n = n * 2\n", "endless", "line 2", 1},
		"recursion for ever":              {twoKinds, "def f():\n    f()\nf()\n", "error", "again and again", 1},
		"every queue remembered":          {fiveKinds, "count = 0\nseen = 0\nfor gem in spawner:\n    count += 1\n    seen = seen * 10 + gem.size\n    deliver(gem)\n", "unproved", "seen keeps growing", 0},
		"every queue of two kinds":        {twoKinds, "seen = 0\nfor gem in spawner:\n    seen = seen * 3 + gem.size\n    deliver(gem)\n", "", "", 0},
		"squaring":                        {twoKinds, "n = 2\nwhile True:\n    n = n * n\n", "unproved", "n keeps growing", 1},
		"a loop that is never entered":    {twoKinds + "\nuses: [while]", deliverAll + "while False:\n    pass\n", "unused", "while", 0},
		"a function that is never called": {twoKinds + "\nuses: [def]", "def f():\n    pass\n" + deliverAll, "unused", "def", 0},
		"used only on a long queue":       {twoKinds + "\nuses: [while]", counting("True") + "    while n == 15:\n        break\n", "", "", 0},
		"a misspelt name":                 {twoKinds, "for gem in spawner:\n    delver(gem)\n", "error", "Did you mean deliver?", 1},
		"a colour with no quotes":         {twoKinds, "for gem in spawner:\n    paint(gem, blue)\n", "error", `Write "blue"`, 1},
		"a global changed in a function":  {twoKinds, "n = 0\ndef f():\n    n += 1\nf()\n", "error", "its own variables", 1},
	} {
		t.Run(name, func(t *testing.T) {
			level := load(t, each.head, "def g():\n    while True: break\ng()\n"+deliverAll)
			outcome, problems := level.Replay(each.program)
			failure, _ := outcome.State.(world.Failure)
			if problems != nil || outcome.Reason != each.reason || len(failure.Queue) != each.length || !strings.Contains(failure.Message, each.says) {
				t.Errorf("%+v %v", outcome, problems)
			}
		})
	}
}

func TestNoProgramTakesMoreThanTheStatedMemory(t *testing.T) {
	const stated = 256 << 20
	level := load(t, fiveKinds, deliverAll)
	for _, program := range []string{
		"s = 'x'\nwhile True:\n    s += s\n",
		"s = 'x' * 100000\nwhile True:\n    print(s, s, s)\n",
		"s = '\\n' * 100000\nfor i in range(100):\n    print(s)\n",
		"s = 'x' * 90000\nfor gem in spawner:\n    s += 'x' * gem.size + 'y'\n    deliver(gem)\n",
		"def f(s):\n    f(s + 'x')\nf('x' * 90000)\n",
		"def f(n):\n    if n: f(n - 1)\n    else:\n        for gem in spawner:\n            n = n * 7 + gem.size\n            deliver(gem)\nf(900)\n",
		"n = 0\nfor gem in spawner:\n    n = n * 7 + gem.size\n    deliver(gem)\n",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		outcome, _ := level.Replay(program)
		runtime.ReadMemStats(&after)
		if taken := after.TotalAlloc - before.TotalAlloc; taken > stated || outcome.Status != game.Lost {
			t.Errorf("%s, with %d MiB:\n%s", outcome.Status, taken>>20, program)
		}
	}
}

func TestASealedLevelIsTheSameLevelWithoutItsSolution(t *testing.T) {
	const solution = "secret = 0 # hush\nfor gem in spawner:\n    secret += gem.size\n    deliver(gem)\nprint(secret)\n"
	for _, more := range []string{"", "\nstart: |\n  # Begin “here”\n  ___\n", "\nshuffled: true"} {
		level := load(t, twoKinds+"\nbrief: 'Add: them up'\nuses: [variable]"+more, solution)
		text := level.Sealed()
		sealed, problems := tryToLoad(text)
		if len(problems) > 0 || sealed.Info() != level.Info() || strings.Contains(text, "secret") != level.Shuffled || sealed.Sealed() != text {
			t.Fatalf("%v\n%s", problems, text)
		}
		if !sealed.Wins(solution) || sealed.Wins(strings.Replace(solution, "+=", "=", 1)) {
			t.Error("it judges differently")
		}
		if hint := sealed.Hint(t.Context(), game.HintRequest{}); hint.Kind != game.HintUnknown {
			t.Errorf("it gives a hint: %+v", hint)
		}
		for _, damaged := range []string{text[:len(text)-9], strings.Replace(text, "gems: [", "gems: [green square, ", 1)} {
			if level, _ := tryToLoad(damaged); level != nil {
				t.Errorf("this loads:\n%s", damaged)
			}
		}
	}
}

func TestTheHashGoesByWhatTheSolutionDoes(t *testing.T) {
	hash := func(solution string) string { return load(t, twoKinds, solution).Info().Hash }
	if hash(deliverAll) != hash("n = 0\nfor g in spawner:\n    n += 1\n    deliver(g, 1) # on its way\n") {
		t.Error("rewriting the solution changes the hash")
	}
	if hash(deliverAll) == hash("n = 0\nfor g in spawner:\n    n += 1\n    if n < 15: deliver(g)\n") {
		t.Error("another task has the same hash")
	}
}

func TestAHintPointsAtTheLineAndKeepsThePupilsOwnProgram(t *testing.T) {
	level := load(t, fiveKinds, "for gem in spawner:\n    while gem.size > 1:\n        shrink(gem)\n    deliver(gem)\n")
	const own = "for gem in spawner:\n    for i in range(gem.size - 1):\n        shrink(gem)\n"
	hint := level.Hint(t.Context(), game.HintRequest{Solution: own + "        deliver(gem)\n"})
	if !strings.Contains(hint.Text, "line 4") || strings.Contains(hint.Text, "deliver") || hint.Move != "write 4\n"+own+"    deliver(gem)\n" {
		t.Errorf("%+v", hint)
	}
}

func FuzzReplay(f *testing.F) {
	level, _ := tryToLoad(string(starter))
	f.Add(level.Solution)
	f.Add("def f(a):\n\treturn 1 < a <= 2 or None\nprint(f(3), 'a' * 2)")
	f.Fuzz(func(_ *testing.T, text string) {
		session, _ := level.Open(text)
		_, _ = session.Do("run"), session.Do("judge")
	})
}
