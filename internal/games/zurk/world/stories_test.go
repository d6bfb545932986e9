package world_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/zurk/world"
	"playproof/internal/testkit/seeded"
)

const (
	bag = `Object(bag) { Description = ""; Motility = Mobile; Location = hall; Holds = In; `
	box = `Object(box) { Description = ""; Motility = Mobile; Location = hall; Holds = In; `
)

func init() {
	faults = append(faults, []struct{ added, want string }{
		{`Action(do, 1) { Words = { do } cond { default { } } }`, `«do» "do" is declared twice; it is also on line 2`},
		{`Variable(n) { Values = {9..1} InitVal = 1; }`, `«9..1» a range runs from a whole number up to another, as 0..100 does`},
		{`Variable(n) { Values = {0..10001} InitVal = 1; }`, `«0..10001» this range is too long: the limit is 10001 numbers`},
		{`Room(wine-cellar) { Description = ""; }`, `«-» expected ")", found "-"; a name is made of letters, digits and _`},
		{asking(`lamp.lit < 3`), `«lamp.lit» lamp.lit is not a number; sums and comparisons need whole numbers, or variables with Values such as {0..10}`},
		{`Variable(n) { Values = {3, 2, 1} InitVal = 1; }` + doing(`Player.n = Player.n + 1;`),
			`«Player.n» Player.n cannot be given a sum, since its Values do not count up in ones; declare them as a range, such as {0..10}`},
		{`Variable(n) { Values = {0..999} InitVal = 1; }` + asking(`Player.n + Player.n < Player.n`),
			`«Player.n» this world has too many cases to work out, in its sums or in what can hold what; use shorter ranges, fewer variables in one sum, or Fits to narrow what a container takes`},
		{bag + `Fits = { box } }` + box + `Fits = { bag } }`,
			`«box» "box" could end up inside itself, by way of "bag"; of two things that hold others, only one may fit in the other`},
		{bag + `Fits = { } }` + doing(`lamp.location = bag;`), `«bag» "lamp" does not fit in "bag"; list it in the Fits of "bag"`},
		{doing(`lamp.location = door;`), `«door» lamp.location cannot be "door", which is not a room; for things to be in or on "door", give it Holds = In; or Holds = On;`},
		{bag + `Vars = { open = ajar } }`, `«bag» bag.open says whether the container is open, so its Values must be yes and no`},
		{asking(`hall.dark = yes`), `«dark» the room "hall" has no variable "dark"`},
		{asking(`visited(hal)`), `«hal» unknown room "hal"; did you mean "hall"?`},
		{`World { Library = Standard; } Variable(door.key) = lamb;`, `«lamb» unknown object "lamb"; did you mean "lamp"?`},
	}...)
	sound = append(sound,
		base+`World { Library = Standard; } Topic(weather); Variable(hall.dark) = yes; `+bag+`Fits = { box } }`+box+`Vars = { open = no } }`+
			`Action(lantern, 0) { Free = yes; cond { (dark | visited(yard) & Player.age + 1 >= 3) { refuse(the(lamp) + "!"); } } }`+
			`Action(lantern, 1) { cond { (container($1) & visible($1)) { box.location = $1; Player.age = Player.age - 1; } } }`,
		// The newer keywords are not reserved either.
		`Room(dark) { Description = ""; } Object(doom) { Description = ""; Motility = Mobile; Location = dark; }
		Object(the) { Description = ""; Motility = Mobile; Location = dark; } Object(refuse) { Description = ""; Motility = Mobile; Location = dark; }
		Variable(doom.Holds) { Values = {visible, visited, Topic} InitVal = Topic; }
		Action(Free, 1) { cond { (dark = Player.location & doom.Holds != visible | $1 = the) { doom.Holds = visited; refuse.location = dark; print(the.location); } } }`)
}

// Sums are compiled into cases, so they are held to Go's own arithmetic.
func TestSumsAgreeWithArithmetic(t *testing.T) {
	seeded.Check(t, 300, func(random *rapid.T) {
		text := `Room(r) { Description = ""; } Object(o) { Description = ""; Motility = Sessile; Location = r; }`
		values, lows := map[string]int{"2": 2, "-3": -3, "40": 40}, map[string]int{}
		for _, name := range []string{"o.a", "o.b", "Player.c"} {
			lows[name] = rapid.IntRange(-4, 4).Draw(random, "low")
			values[name] = lows[name] + rapid.IntRange(0, 5).Draw(random, "value")
			text += fmt.Sprintf("Variable(%s) { Values = {%d..%d} InitVal = %d; }", name, lows[name], lows[name]+5, values[name])
		}
		values["$1.a"] = values["o.a"]
		drawSum := func(least int) (written string, total int) {
			for i := range rapid.IntRange(least, 3).Draw(random, "terms") {
				term := rapid.SampledFrom([]string{"o.a", "$1.a", "o.b", "Player.c", "2", "-3", "40"}).Draw(random, "term")
				if i > 0 && rapid.Bool().Draw(random, "minus") {
					written, total = written+" - "+term, total-values[term]
				} else {
					written, total = strings.TrimPrefix(written+" + "+term, " + "), total+values[term]
				}
			}
			return written, total
		}
		left, a := drawSum(2)
		right, b := "o.b", values["o.b"]
		source, total := drawSum(2)
		truths := map[string]bool{"<": a < b, "<=": a <= b, ">": a > b, ">=": a >= b, "=": a == b, "!=": a != b}
		relation := rapid.SampledFrom([]string{"<", "<=", ">", ">=", "=", "!="}).Draw(random, "relation")
		target := rapid.SampledFrom([]string{"o.a", "$1.a"}).Draw(random, "target")
		text += doing(fmt.Sprintf(`cond { (%s %s %s) { print("true"); } default { print("false"); } } %s = %s; print(o.a);`, left, relation, right, target, source))
		compiled, problems := compile(text)
		if compiled == nil {
			random.Fatalf("%s\n%v", text, problems)
		}
		machine := compiled.NewMachine()
		machine.Do(world.Command{Verb: compiled.Actions[0]})
		var got []string
		for _, line := range machine.Lines {
			got = append(got, line.Text)
		}
		if want := []string{fmt.Sprint(truths[relation]), fmt.Sprint(min(max(total, lows["o.a"]), lows["o.a"]+5))}; !slices.Equal(got, want) {
			random.Fatalf("%s\nprints %v, want %v", text, got, want)
		}
	})
}
