package world_test

import (
	"fmt"
	"strings"
	"testing"

	"playproof/internal/zurk/wdl"
	"playproof/internal/zurk/world"
)

// Lists are parsed again as they are compiled, which must lose nothing.
func TestLongListsKeepTheirOrderAndTheirLines(t *testing.T) {
	for _, length := range []int{2, 3, 512, 3000} {
		var tests, statements, want strings.Builder
		for i := range length - 1 {
			fmt.Fprintf(&tests, "Player.n = %d & r = r | ", i+1)
			fmt.Fprintf(&statements, "cond { default { print(\"%d\"); } };\n", i)
			fmt.Fprint(&want, i)
		}
		text := fmt.Sprintf(`Room(r) { Description = ""; } Variable(n) { Values = {0..3000} InitVal = 0; }
Action(go, 0) { cond { (%s Player.n = 0) {
%s win; } } }`, &tests, &statements)
		compiled, problems := compile(text)
		if compiled == nil {
			t.Fatal(problems)
		}
		machine, got := compiled.NewMachine(), ""
		result := machine.Do(world.Command{Verb: compiled.Actions[0]})
		for _, line := range machine.Lines {
			got += line.Text
		}
		last := compiled.Clauses[machine.Ran[len(machine.Ran)-1]]
		if result != world.Won || got != want.String() || last.Span.Line != length+1 || len(compiled.Actions[0].Body[0].Test.Parts) != length {
			t.Errorf("%d items end as %v, with the last clause on line %d", length, result, last.Span.Line)
		}
	}
}

func TestAWorldThatDeclaresTooMuchIsRefusedOnce(t *testing.T) {
	compiled, problems := compile(strings.Repeat("Topic(t);", wdl.MaxDeclared+5))
	if compiled != nil || len(problems) != 1 || !strings.Contains(problems[0].Message, "the limit is 250,000") {
		t.Errorf("the problems are %.300v", problems)
	}
}
