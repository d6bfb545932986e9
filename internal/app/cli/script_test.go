package cli

import (
	"errors"
	"go/build"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"playproof/internal/app/disk"
	"playproof/internal/app/site"
	"playproof/internal/games"
)

func TestMain(m *testing.M) {
	// Scripts run in folders of their own, so they are told where the sources are.
	module := os.Getenv("MODULE")
	// No test is served from the cache, unless it names a folder of its own for that.
	if os.Getenv("IN_SCRIPT") == "" {
		_ = os.Setenv(disk.CacheVariable, "off")
	}
	testscript.Main(m, map[string]func(){"playproof": func() { os.Exit(Main(games.All(), site.CompiledFrom(os.DirFS(module)))) }})
}

// Each file in testdata/script is a session at the command line.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			module, err := filepath.Abs("../../..")
			cache, _ := os.UserCacheDir()
			home, _ := os.UserHomeDir()
			env.Vars = append(env.Vars, "MODULE="+module, "IN_SCRIPT=1", disk.CacheVariable+"=off", "XDG_CACHE_HOME="+cache, "HOME="+home, "GOPATH="+build.Default.GOPATH)
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status},
	})
}

// "status 2 playproof ..." runs a program and demands that exit status.
func status(ts *testscript.TestScript, _ bool, args []string) {
	want, err := strconv.Atoi(args[0])
	ts.Check(err)
	got := 0
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		exit, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			ts.Fatalf("%v", err)
		}
		got = exit.ExitCode()
	}
	if got != want {
		ts.Fatalf("exit status %d, want %d", got, want)
	}
}
