package site

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func modulesOf(t *testing.T, pkg string, env ...string) []string {
	command := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{.Path}}{{end}}", pkg)
	command.Env = append(os.Environ(), env...)
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(output))
}

// Whoever has built the program has its modules, and so can compile the engine offline.
func TestTheEngineNeedsNoModuleThatTheProgramDoesNot(t *testing.T) {
	program := modulesOf(t, "playproof")
	for _, module := range modulesOf(t, "playproof/cmd/engine", "GOOS=js", "GOARCH=wasm") {
		if !slices.Contains(program, module) {
			t.Errorf("only the engine needs %s", module)
		}
	}
}

func TestWithoutGoTheReleaseArchivesAreSuggested(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, err := CompiledFrom(os.DirFS("../../.."))(io.Discard, ""); err == nil || !strings.Contains(err.Error(), "release archives") {
		t.Errorf("got %v", err)
	}
}

func TestADamagedEngineInTheCacheIsCompiledAgain(t *testing.T) {
	builds, err := goCommand(".", "env", "GOCACHE")
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOCACHE", strings.TrimSpace(builds))
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	source := CompiledFrom(fstest.MapFS{
		"go.mod": {Data: []byte("module tiny")}, "go.sum": {}, "internal/none": {},
		"cmd/engine/build.flags": {Data: []byte("-trimpath")},
		"cmd/engine/main.go":     {Data: []byte("package main\nfunc main() {}")},
	})
	whole, err := source(io.Discard, "")
	cache, _ := os.UserCacheDir()
	cached, _ := filepath.Glob(filepath.Join(cache, "playproof", "engine-*"))
	if err != nil || len(cached) != 1 {
		t.Fatal(err, cached)
	}
	if err := os.Truncate(cached[0], 1000); err != nil {
		t.Fatal(err)
	}
	if again, err := source(io.Discard, ""); err != nil || !bytes.Equal(again.Gzipped, whole.Gzipped) {
		t.Errorf("the engine has %d of its %d bytes: %v", len(again.Gzipped), len(whole.Gzipped), err)
	}
}
