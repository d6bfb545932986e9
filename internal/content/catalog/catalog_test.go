package catalog_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"playproof/internal/content/campaign"
	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
	"playproof/internal/testkit/gametest"
)

func build(texts map[string]string) *catalog.Catalog {
	games, files := lookup.Games{gametest.Hops{}}, fstest.MapFS{}
	for name, text := range texts {
		files["home/me/week/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	found, _ := campaign.Find(games, []game.File{{FS: files, Path: "home/me/week", Name: "week"}})
	return catalog.Build(games, catalog.Exported, found)
}

func outline(contents *catalog.Catalog) (text string) {
	for _, each := range contents.Campaigns {
		text += fmt.Sprintf("%s %q:", each.ID, each.Title)
		for _, entry := range each.Levels {
			text += fmt.Sprintf(" %s %v", entry.Path, entry.Files)
		}
		text += "; "
	}
	return text
}

func TestAFileOfManyLevelsIsACampaignUnlessTheyAreListed(t *testing.T) {
	files := map[string]string{"a.hops": ".*\n..*", "notes.hops": "to do", "house.rules": "Level:\n  (Par > 0)\n"}
	if got, want := outline(build(files)), `a.hops "Ponds": a.hops#1 [a.hops house.rules] a.hops#2 [a.hops house.rules]; `; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	delete(files, "house.rules")
	files["campaign.yaml"] = "title: Mine\nlevels: [a.hops#2]"
	if got, want := outline(build(files)), `week "Mine": a.hops#2 [a.hops] a.hops#1 [a.hops]; `; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAPartHoldsOnlyItsOwnFiles(t *testing.T) {
	contents := build(map[string]string{"a.hops": ".*", "more/b.hops": "..*"})
	part := contents.Only(contents.Entries()[1:])
	if files := slices.Collect(maps.Keys(part.Files)); len(part.Campaigns) != 1 || !slices.Equal(files, []string{"more/b.hops"}) {
		t.Errorf("got %s with %v", outline(part), files)
	}
}

func TestACampaignWithoutHintsHoldsNoSolution(t *testing.T) {
	for hints, want := range map[string]string{"true": "s", "false": ""} {
		contents := build(map[string]string{"a.hops": ".*", "campaign.yaml": "hints: " + hints})
		entry := contents.Entries()[0]
		entry.Finding = &catalog.Finding{Report: game.Report{Verdict: game.Winnable, Cost: 1, Solution: "s", Evidence: map[string]string{game.Par: "s"}}}
		entry = contents.ForPlayers().Entries()[0]
		if entry.Finding.Solution != want || entry.Finding.Evidence != nil || entry.Finding.Cost != 1 {
			t.Errorf("hints: %s leaves %+v", hints, entry.Finding)
		}
	}
}
