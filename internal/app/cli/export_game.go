package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"playproof/internal/app/site"
	"playproof/internal/classroom/assignment"
	"playproof/internal/classroom/handout"
	"playproof/internal/content/catalog"
	"playproof/internal/format/archive"
	"playproof/internal/format/diag"
)

// flagsOfAGame are those of export that go with --game. The others are a classroom's.
var flagsOfAGame = []string{"game", "output", "test", "title", "timeout", "memory", "jobs", "no-cache"}

// addGameFlag has export ship a game instead, when it is asked to.
func (f *exportFlags) addGameFlag(command *cobra.Command) {
	asGame := command.Flags().Bool("game", false, "write one campaign as a game of its own, in an .html file or a .zip file for itch.io")
	handOut := command.RunE
	command.RunE = func(command *cobra.Command, paths []string) error {
		if *asGame {
			return f.ship(command, paths)
		}
		return handOut(command, paths)
	}
}

func (f *exportFlags) ship(command *cobra.Command, paths []string) error {
	if err := f.checkShipping(command, paths); err != nil {
		return err
	}
	contents, err := f.validCatalog(command, catalog.Exported, paths)
	if err != nil {
		return err
	}
	if len(contents.Campaigns) != 1 {
		var titles []string
		for _, each := range contents.Campaigns[:min(len(contents.Campaigns), 4)] {
			titles = append(titles, fmt.Sprintf("%q", each.Title))
		}
		return fmt.Errorf("a game is one campaign, and here are %d, such as %s: name one, or put their levels in order in a campaign.yaml",
			len(contents.Campaigns), diag.List(titles, "and"))
	}
	if err := f.prove(command, contents); err != nil {
		return err
	}
	terms := assignment.Terms{Title: f.terms.Title, Test: f.terms.Test}
	// A level by itself, such as an adventure, is not called after the folder that it is in.
	if entries := contents.Entries(); terms.Title == "" && len(entries) == 1 && entries[0].Collection == "" && f.games.Resolve(f.place(paths[0])).Game != nil {
		terms.Title = entries[0].Title
	}
	record := assignment.Unkept(contents, terms)
	if _, err := record.Add(f.games, contents, terms); err != nil {
		return err
	}
	work, err := handout.ForPupils(f.games, record)
	if err != nil {
		return err
	}
	page, err := site.ShippedGame(f.engine, command.ErrOrStderr(), f.games, work.Title, &work.Contents)
	if err == nil && archive.IsZip(f.output) {
		page, err = archive.Zip([]archive.Item{{Name: "index.html", Data: page}})
	}
	if err != nil {
		return err
	}
	return writeLevels(command, f.output, page, &work.Contents)
}

func (f *exportFlags) checkShipping(command *cobra.Command, paths []string) (err error) {
	command.Flags().Visit(func(flag *pflag.Flag) {
		if !slices.Contains(flagsOfAGame, flag.Name) {
			err = fmt.Errorf("--%s is for a class's work, and does not go with --game", flag.Name)
		}
	})
	switch {
	case err != nil:
		return err
	case len(paths) == 0:
		return errors.New("with --game, name the game's file or its campaign's folder")
	case !archive.IsZip(f.output) && mustBePage("-o", f.output) != nil:
		return fmt.Errorf("with --game, -o must name an .html or a .zip file, not %q", f.output)
	}
	return nil
}
