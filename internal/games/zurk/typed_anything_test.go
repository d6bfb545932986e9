package zurk

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/zurk/play"
	"playproof/internal/testkit/seeded"
)

// checkTyping holds whatever is typed to the plain rules: what is stored replays to
// the same position, and a plain command that changes it keeps its meaning. It
// returns all that was said in answer.
func checkTyping(fail func(string, ...any), level *Level, text string) (said string) {
	opened, _ := level.Open("")
	typist := opened.(*session)
	for line := range strings.Lines(text) {
		before := typist.Solution()
		plainly, _ := level.Adventure.Replay(before)
		reply := plainly.Type(play.Tidy(line))
		err := typist.Do(TypedMark + line)
		if err != nil && typist.Solution() != before || err == nil && reply.Changed && typist.Solution() != before+reply.Played+"\n" {
			fail("after %q, %q gives %q and %v", before, line, typist.Solution(), err)
		}
		if again, _ := level.Adventure.Replay(typist.Solution()); !slices.Equal(again.State(), typist.player.State()) {
			fail("%q does not replay to the same position", typist.Solution())
		}
	}
	for _, turn := range typist.turns {
		if len(turn.Entries) > 0 {
			said += turn.Entries[len(turn.Entries)-1].Text + "\n"
		}
	}
	return said + typist.Solution()
}

func TestAnyWordsInAnyOrderKeepToThePlainRules(t *testing.T) {
	shed := readText(t, "testdata/shed.wdl")
	levels := []*Level{loadText(t, shed), loadText(t, shed+`World { Library = Standard; } Action(read, 1) { cond { ($1 = bin) { } } } Action(climb, 1) { cond { default { } } }`)}
	verbs := strings.Fields("take get pick drop put give use ask talk hello look x search read go enter leave climb back open dig wait g what move feed with say")
	words := slices.Concat(verbs, strings.Fields(`apple spade spades red blue bin pony pony's weather stone pump shed yard loft stairs floor me it them her that
		all both except but and , . then the of in on to about for from with up down out n s u sw first xyzzy please`))
	seeded.Check(t, 600, func(random *rapid.T) {
		var text string
		for range 6 {
			line := rapid.SliceOfN(rapid.SampledFrom(words), 0, 5).Draw(random, "words")
			text += rapid.SampledFrom(append(verbs, "", "", "", "")).Draw(random, "verb") + " " + strings.Join(line, " ") + "\n"
		}
		// The diamond is buried, and is only ever called a stone.
		if said := checkTyping(random.Fatalf, rapid.SampledFrom(levels).Draw(random, "world"), text); strings.Contains(said, "diamond") && !strings.Contains(said, "dig\n") {
			random.Fatalf("%s\ngives away the diamond:\n%s", text, said)
		}
	})
}

func FuzzTyping(f *testing.F) {
	level := loadText(f, readText(f, "testdata/shed.wdl"))
	for line := range strings.Lines(readText(f, "testdata/sentences.txt")) {
		typed, _, _ := strings.Cut(line, " -> ")
		f.Add("take all\n" + strings.ReplaceAll(typed, " / ", "\n"))
	}
	f.Fuzz(func(t *testing.T, text string) { checkTyping(t.Fatalf, level, text) })
}
