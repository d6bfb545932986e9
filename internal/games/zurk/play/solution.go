package play

import (
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

// Prompt comes before each command on the console and in a trace.
const Prompt = "zurk> "

// CutPrompt returns what follows the prompt on a line, and whether it has one.
// An editor may have trimmed the prompt's space.
func CutPrompt(line string) (string, bool) { return strings.CutPrefix(line, strings.TrimSpace(Prompt)) }

// Split lists the commands of a solution, one to a line. If any line starts with
// the prompt the text is a trace, and only such lines hold commands.
func Split(solution string) (commands []string) {
	lines := diag.NewSource("", solution).Lines
	isTrace := slices.ContainsFunc(lines, func(line string) bool {
		_, prompted := CutPrompt(line)
		return prompted
	})
	for _, line := range lines {
		if _, prompted := CutPrompt(line); prompted == isTrace && Tidy(line) != "" {
			commands = append(commands, Tidy(line))
		}
	}
	return commands
}

// Tidy gives a line as a solution holds it: trimmed, and with no prompt, since
// one pasted in by the player would turn the whole solution into a trace.
func Tidy(line string) string {
	for prompted := true; prompted; {
		line, prompted = CutPrompt(strings.TrimSpace(line))
	}
	return line
}

// Replay plays a solution until it or the game ends, and counts the steps taken.
func (a *Adventure) Replay(solution string) (player *Player, steps int) {
	player = a.NewPlayer()
	for _, command := range Split(solution) {
		if player.Over() {
			break
		}
		player.Type(command)
		steps++
	}
	return player, steps
}
