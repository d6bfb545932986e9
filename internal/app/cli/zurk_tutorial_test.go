package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk/play"
)

var tutorialBlock = regexp.MustCompile("(?s)```(wdl|console)\n(.*?)\n```")

// The tutorial's world is built as a reader would build it: each declaration is
// added, or replaces the one that starts the same way, unless it is a Turn.
func TestZurkTutorialShowsWhatHappens(t *testing.T) {
	page, err := os.ReadFile("../../../docs/making/zurk-tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	var declarations []string
	examples := 0
	for _, block := range tutorialBlock.FindAllStringSubmatch(strings.ReplaceAll(string(page), "\r\n", "\n"), -1) {
		if block[1] == "console" {
			command, want, _ := strings.Cut(block[2], "\n")
			got := runExample(t, strings.Join(declarations, "\n\n"), command, want)
			if start, isCut := strings.CutSuffix(want, "…"); got != want && (!isCut || !strings.HasPrefix(got, start)) {
				t.Errorf("%s shows\n%s\nbut the tutorial says\n%s", command, got, want)
			}
			examples++
			continue
		}
		for declaration := range strings.SplitSeq(block[2], "\n\n") {
			head, _, _ := strings.Cut(declaration, "{")
			if old := slices.IndexFunc(declarations, func(other string) bool { return strings.HasPrefix(other, head) }); old >= 0 && head != "Turn " {
				declarations[old] = declaration
			} else {
				declarations = append(declarations, declaration)
			}
		}
	}
	if examples == 0 {
		t.Error("the tutorial has no examples")
	}
}

// runExample returns what a terminal would show, with the typed lines after their prompts.
func runExample(t *testing.T, world, command, shown string) string {
	folder, words := t.TempDir(), strings.Fields(strings.TrimPrefix(command, "$ "))
	if err := os.WriteFile(filepath.Join(folder, words[2]), []byte(world), 0o666); err != nil {
		t.Fatal(err)
	}
	typed := play.Split(shown)
	program := exec.Command(words[0], words[1:]...)
	program.Dir, program.Stdin = folder, strings.NewReader(game.JoinLines(typed))
	output, err := program.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, output)
	}
	answers := strings.Split(string(output), play.Prompt)
	screen := answers[0]
	for i, answer := range answers[1:min(len(answers), len(typed)+1)] {
		screen += play.Prompt + typed[i] + "\n" + answer
	}
	return strings.TrimSpace(screen)
}
