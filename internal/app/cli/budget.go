package cli

import (
	"context"
	"errors"
	"regexp"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"playproof/internal/app/disk"
	"playproof/internal/author/check"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

const mostJobs = 256

// budgetFlags are the flags of every command that proves.
type budgetFlags struct {
	timeout time.Duration
	memory  byteSize
	jobs    int
	noCache bool
}

func (b *budgetFlags) addTo(command *cobra.Command) {
	b.memory = game.DefaultMemory
	command.Flags().DurationVar(&b.timeout, "timeout", 30*time.Second, "most time for each level")
	command.Flags().Var(&b.memory, "memory", "most memory in all, such as 512MiB")
	command.Flags().IntVar(&b.jobs, "jobs", runtime.NumCPU(), "cores to use")
	// The limit holds from the start, since to load a level takes memory too. The
	// process also holds its own code, which the collector does not count.
	const codeBytes = 16 << 20
	command.PreRun = func(*cobra.Command, []string) { debug.SetMemoryLimit(int64(b.memory - min(codeBytes, b.memory/4))) }
	command.Flags().BoolVar(&b.noCache, "no-cache", false, "prove afresh, and remember nothing")
}

func (b *budgetFlags) options(games lookup.Games) (check.Options, error) {
	if err := checkTimeAndJobs(b.timeout, b.jobs); err != nil {
		return check.Options{}, err
	}
	// The process holds its code and a small heap beside the provers' tables.
	const programBytes = 30 << 20
	tables := int64(b.memory - min(programBytes, b.memory/2))
	options := check.Options{Games: games, Timeout: b.timeout, Budget: game.Budget{Memory: tables, Jobs: min(b.jobs, mostJobs)}}
	if !b.noCache {
		options.Memory = disk.UsersProofs()
	}
	return options, nil
}

func checkTimeAndJobs(timeout time.Duration, jobs int) error {
	if timeout <= 0 {
		return errors.New("--timeout must be above 0, such as 30s or 5m")
	}
	if jobs < 1 {
		return errors.New("--jobs must be at least 1")
	}
	return nil
}

func checkWithProgress(ctx context.Context, command *cobra.Command, level lookup.Ref, options check.Options) check.Result {
	done := showProgress(command.ErrOrStderr(), level.Label(), &options)
	defer done()
	return check.Level(ctx, level, options)
}

// byteSize is a flag such as "2GiB" or "500MB".
type byteSize int64

var byteSizeText = regexp.MustCompile(`^(\d+(?:\.\d+)?) ?([kmgt]?)(i?)b?$`)

func (s *byteSize) String() string { return strings.ReplaceAll(diag.Size(int64(*s)), " ", "") }
func (s *byteSize) Type() string   { return "size" }

func (s *byteSize) Set(text string) error {
	parts := byteSizeText.FindStringSubmatch(strings.ToLower(text))
	if parts == nil {
		return errors.New("write a size such as 512MiB or 2GiB")
	}
	size, _ := strconv.ParseFloat(parts[1], 64)
	base := 1000.0
	if parts[3] == "i" {
		base = 1024
	}
	for range strings.Index(" kmgt", parts[2]) {
		size *= base
	}
	if size < 1e6 || size > 1<<50 {
		return errors.New("the size must be from 1MB to 1024TiB")
	}
	*s = byteSize(size)
	return nil
}
