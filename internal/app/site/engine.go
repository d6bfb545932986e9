package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"playproof/internal/app/disk"
	// Building the program must fetch every module that the engine needs, and only the engine draws QR codes.
	_ "playproof/internal/classroom/link"
)

// Engine is the games' rules, compiled for the browser.
type Engine struct {
	// Gzipped is the WebAssembly module.
	Gzipped []byte
	// Glue is Go's wasm_exec.js, of the version that compiled the module.
	Glue string
}

// EngineSource gets the engine, and tells log if that will take a while. If one game is
// named, and cmd/engine has a folder for it, the engine may be one that only plays that game.
type EngineSource func(log io.Writer, only string) (Engine, error)

// CompiledFrom compiles the engine from the module's sources when it is first
// needed, and keeps it in the user's cache.
func CompiledFrom(module fs.FS) EngineSource {
	return func(log io.Writer, only string) (Engine, error) {
		main := path.Join("cmd/engine", only)
		if _, err := fs.Stat(module, main); err != nil {
			main = "cmd/engine"
		}
		settings, err := goCommand(os.TempDir(), "env", "GOVERSION", "GOROOT")
		if err != nil {
			return Engine{}, err
		}
		version, root, _ := strings.Cut(strings.TrimSpace(settings), "\n")
		glue, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
		if err != nil {
			return Engine{}, err
		}
		sources, digest, err := engineSources(module)
		if err != nil {
			return Engine{}, err
		}
		cache, cacheErr := os.UserCacheDir()
		cached := filepath.Join(cache, "playproof", fmt.Sprintf("engine-%x.wasm.gz", sha256.Sum256(append(digest, version+main...))))
		if gzipped, err := os.ReadFile(cached); cacheErr == nil && err == nil && isWhole(gzipped) {
			return Engine{gzipped, string(glue)}, nil
		}
		fmt.Fprintln(log, "Compiling the games for the browser. This happens once, and takes about ten seconds.")
		gzipped, err := compile(sources, main)
		if err == nil && cacheErr == nil {
			// Without a cache the engine still works, and is compiled again next time.
			_ = disk.Replace(cached, gzipped)
		}
		return Engine{gzipped, string(glue)}, err
	}
}

// isWhole holds a cached engine to its own length and checksum.
func isWhole(gzipped []byte) bool {
	module, err := gzip.NewReader(bytes.NewReader(gzipped))
	if err == nil {
		_, err = io.Copy(io.Discard, module)
	}
	return err == nil
}

// engineSources picks what the engine can be built from, and hashes it.
func engineSources(module fs.FS) (sources fstest.MapFS, digest []byte, err error) {
	sources = fstest.MapFS{}
	hash := sha256.New()
	for _, top := range []string{"go.mod", "go.sum", "cmd/engine", "internal"} {
		err = errors.Join(err, fs.WalkDir(module, top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/") {
				return err
			}
			data, err := fs.ReadFile(module, name)
			sources[name] = &fstest.MapFile{Data: data}
			fmt.Fprintf(hash, "%s %d\n%s", name, len(data), data)
			return err
		}))
	}
	return sources, hash.Sum(nil), err
}

func compile(sources fs.FS, main string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "playproof-engine")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	if err := os.CopyFS(folder, sources); err != nil {
		return nil, err
	}
	// The flags, which the release script uses too, keep inlining to the provers and
	// rules. That makes the engine a tenth smaller.
	flags, err := fs.ReadFile(sources, "cmd/engine/build.flags")
	if err != nil {
		return nil, err
	}
	build := slices.Concat([]string{"build"}, strings.Fields(string(flags)), []string{"-ldflags=-s -w", "-o", "engine.wasm", "./" + main})
	if _, err := goCommand(folder, build...); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(filepath.Join(folder, "engine.wasm"))
	if err != nil {
		return nil, err
	}
	var gzipped bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression)
	_, err = writer.Write(module)
	err = errors.Join(err, writer.Close())
	return gzipped.Bytes(), err
}

func goCommand(folder string, args ...string) (string, error) {
	var complaints bytes.Buffer
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = folder, &complaints
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off", "GOFLAGS=-mod=readonly")
	output, err := command.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", errors.New("this build needs Go on the path to compile its page; install Go, or use one of the release archives, which need nothing")
	} else if err != nil {
		return "", fmt.Errorf("cannot compile the games for the browser: %w\n%s", err, &complaints)
	}
	return string(output), nil
}
