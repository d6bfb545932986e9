package cli

import (
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"playproof/campaigns"
	"playproof/internal/app/disk"
	"playproof/internal/author/check"
	"playproof/internal/content/campaign"
	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

const maxSolutionBytes = 16 << 20

// place is the file or folder that a user named.
func (p program) place(name string) game.File {
	if builtIn, found := p.builtIn(name); found {
		return builtIn
	}
	return disk.File(name)
}

// builtIn finds a built-in campaign, "carrier", or a level of one,
// "carrier/02-zigzag.carrier.yaml", unless something on disk has the campaign's name.
func (p program) builtIn(name string) (game.File, bool) {
	cleaned := path.Clean(filepath.ToSlash(name))
	folder, _, _ := strings.Cut(filepath.ToSlash(name), "/")
	file := game.File{FS: campaigns.Files, Path: cleaned, Name: name}
	return file, slices.Contains(p.games.Names(), folder) && !disk.File(folder).Exists() && p.games.Resolve(file).Exists()
}

// campaignsAt finds the campaigns at the paths or, with none, the built-in ones.
func (p program) campaignsAt(paths []string) ([]campaign.Campaign, []diag.Problem) {
	if len(paths) == 0 {
		return campaign.Find(p.games, campaign.BuiltIn(p.games, campaigns.Files))
	}
	places := make([]game.File, len(paths))
	for i, name := range paths {
		places[i] = p.place(name)
	}
	return campaign.Find(p.games, places)
}

// validCatalog gathers the levels at the paths, and fails if any is invalid.
func (p program) validCatalog(command *cobra.Command, mode catalog.Mode, paths []string) (*catalog.Catalog, error) {
	found, problems := p.campaignsAt(paths)
	contents := catalog.Build(p.games, mode, found)
	contents.Problems = problems
	return contents, reportFaults(command, contents.Faults())
}

// loadLevel reads one level and prints its problems. It says which it took, if the name stands for many.
func (p program) loadLevel(command *cobra.Command, name string) (lookup.Ref, game.Level, error) {
	ref := p.games.Resolve(p.place(name))
	levels, problems := ref.LoadFile()
	if len(levels) > 1 && ref.Suffix() == "" {
		ref.Number = 1
		first := check.Result{Level: ref}
		first.Describe(levels[0])
		say(command.ErrOrStderr(), "%s has %s, so this is %s\n", diag.OneLine(ref.Name), diag.Count(len(levels), "level"), diag.OneLine(first.Label()))
	}
	level, problems := ref.Pick(levels, problems)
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
