package browsertest

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
)

var programFolder string

// quickTests win a level of each game, and mark a week's work. The rest take several minutes,
// so they run only if they are named, or if $PLAYPROOF_LONG_TESTS is set.
const quickTests = "IsWonWithTheKeyboardAlone|TestPythonIsTypedMendedAndWon|TestZurkIsWonByTyping|TestRunnerIsWonWithTheMouse|TestATeachersWeekFromOnePage"

func TestMain(m *testing.M) {
	flag.Parse()
	if chosen := flag.Lookup("test.run").Value; chosen.String() == "" && os.Getenv("PLAYPROOF_LONG_TESTS") == "" {
		must(0, chosen.Set(quickTests))
	}
	programFolder = must(os.MkdirTemp("", "playproof-test"))
	defer os.RemoveAll(programFolder)
	m.Run()
}

var program = sync.OnceValues(func() (string, error) {
	name := filepath.Join(programFolder, "playproof")
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	if output, err := exec.Command("go", "build", "-o", name, "playproof").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, output)
	}
	return name, nil
})

// playproof runs the real program in a folder, demands an exit status, and
// returns its standard output.
func playproof(t *testing.T, folder string, status int, args ...string) string {
	t.Helper()
	command := exec.Command(must(program()), args...)
	command.Dir, command.Stderr = folder, t.Output()
	command.Env = append(os.Environ(), "PLAYPROOF_CACHE=off")
	output, err := command.Output()
	if command.ProcessState.ExitCode() != status {
		t.Fatalf("playproof %v: %v, want status %d\n%s", args, err, status, output)
	}
	return string(output)
}
