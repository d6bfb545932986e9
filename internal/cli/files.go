package cli

import (
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"playproof/campaigns"
	"playproof/internal/campaign"
	"playproof/internal/catalog"
	"playproof/internal/diag"
	"playproof/internal/disk"
	"playproof/internal/game"
)

const maxSolutionBytes = 16 << 20

// campaignsAt finds the campaigns at the paths or, with none, the built-in ones.
func (p program) campaignsAt(paths []string) ([]campaign.Campaign, []diag.Problem) {
	if len(paths) == 0 {
		return campaign.Find(p.games, campaign.BuiltIn(p.games, campaigns.Files))
	}
	places := make([]game.File, len(paths))
	for i, name := range paths {
		places[i] = disk.File(name)
	}
	return campaign.Find(p.games, places)
}

// validCatalog gathers the levels at the paths, and fails if any is invalid.
func (p program) validCatalog(command *cobra.Command, mode catalog.Mode, paths []string) (*catalog.Catalog, error) {
	found, problems := p.campaignsAt(paths)
	contents := catalog.Build(p.games, mode, found)
	contents.Problems = problems
	return contents, reportFaults(command, faultsOf(contents))
}

// faultsOf lists what is wrong with the campaigns and their levels' files.
func faultsOf(contents *catalog.Catalog) []diag.Problem {
	faults := slices.Clone(contents.Problems)
	for _, entry := range contents.Entries() {
		faults = append(faults, entry.Faults...)
	}
	return untold(faults, map[diag.Problem]bool{})
}

// loadLevel reads one level and prints its problems.
func (p program) loadLevel(command *cobra.Command, name string) (game.Ref, game.Level, error) {
	ref := p.games.Resolve(disk.File(name))
	level, problems := ref.Load()
	return ref, level, reportFaults(command, problems)
}

// readSolution reads a file of moves, or standard input for "-". It may be a
// pipe, since the user named it.
func readSolution(command *cobra.Command, name string) (*diag.Source, error) {
	reader := io.NopCloser(command.InOrStdin())
	if name == "-" {
		name = "standard input"
	} else {
		opened, err := os.Open(name)
		if err != nil {
			return nil, reportFaults(command, []diag.Problem{diag.FileError(name, "%v", game.Cause(err))})
		}
		reader = opened
	}
	defer reader.Close()
	data, err := game.ReadAtMost(reader, maxSolutionBytes)
	if err != nil {
		return nil, reportFaults(command, []diag.Problem{diag.FileError(name, "%v", err)})
	}
	source, problems := diag.Decode(name, data)
	return source, reportFaults(command, problems)
}
