package carrier

import (
	"testing"

	"playproof/internal/games/game"
)

func TestALossNamesItsFirstCauseAndItsCell(t *testing.T) {
	const text = "map: |\n  L.S...\n  ......\n  .G..#.\nlegend: {L: launcher right, S: spawner orange triangle, G: goal orange pentagon}\n"
	levels, problems := Game{}.Load(game.Memory("a.carrier.yaml", []byte(text)))
	if len(levels) == 0 {
		t.Fatal(problems)
	}
	const toGoal = "3,0 arrow down\n3,2 arrow left\n"
	for program, want := range map[string]string{
		"":               "The carrier ran off the board at column 6, row 1.",
		"4,0 arrow down": "The carrier hit a wall at column 5, row 3.",
		"1,0 arrow down": "The carrier had no gem yet when it passed the goal at column 2, row 3. The carrier ran off the board at column 2, row 3.",
		toGoal + "3,1 plus": "The goal at column 2, row 3 did not take the orange square. It wants: orange pentagon. " +
			"The carrier ran off the board at column 1, row 3.",
		toGoal + "3,1 minus": "A triangle is the smallest gem. The minus at column 4, row 2 cannot shrink it.",
	} {
		level := levels[0].(Level)
		parsed, _ := level.ParseProgram(program)
		if got, _ := explainLoss(level.Finish(parsed)); got != want {
			t.Errorf("%q: got %q", program, got)
		}
	}
}
