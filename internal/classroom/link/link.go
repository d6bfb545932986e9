// Package link packs a few levels into the text of an address, and opens it again.
//
// The text is the format's number, a full stop, and then squeezed data: a line of
// JSON that lists the levels and files, followed by those files end to end.
package link

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing/fstest"

	"playproof/internal/content/campaign"
	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/internal/format/archive"
	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/games/game"
)

const format = 1

// The limits of a link.
const (
	MaxLength   = 32_000
	maxUnpacked = 1 << 20
	maxLevels   = 100
)

type header struct {
	Title string `json:"title"`
	Test  bool   `json:"test,omitempty"`
	// HidesRoute is as in catalog.Campaign.
	HidesRoute bool `json:"hidesRoute,omitempty"`
	// ID is that of the assignment, if the link hands one out.
	ID string `json:"id,omitempty"`
	// Levels are named as on the command line: FILE or FILE#N.
	Levels []string `json:"levels"`
	Files  []file   `json:"files"`
}

type file struct {
	Name string `json:"name"`
	Size int    `json:"size,omitempty"`
	// Starter is the file's name in lookup.StarterFiles, if it is there. It then takes no room in the link.
	Starter string `json:"stock,omitempty"`
}

// Pack writes levels as a link's text. It is a test if any of them is.
func Pack(games lookup.Games, title string, contents *catalog.Catalog) (string, error) {
	head := header{Title: title, Test: slices.ContainsFunc(contents.Campaigns, func(each catalog.Campaign) bool { return !each.Hints })}
	head.HidesRoute = slices.ContainsFunc(contents.Campaigns, func(each catalog.Campaign) bool { return each.HidesRoute })
	if about := contents.Assignment; about != nil {
		head.ID = about.ID
	}
	names := slices.Sorted(maps.Keys(contents.Files))
	shared, starters := catalog.SharedFolder(names), games.StarterFiles()
	for _, entry := range contents.Entries() {
		head.Levels = append(head.Levels, strings.TrimPrefix(entry.Files[0], shared)+lookup.Ref{Number: entry.Number}.Suffix())
	}
	var body []byte
	for _, name := range names {
		if head.Test && catalog.IsSolution(name) {
			continue
		}
		data := contents.Files[name]
		listed := file{Name: strings.TrimPrefix(name, shared), Starter: starters.NameOf(data)}
		if listed.Starter == "" {
			listed.Size, body = len(data), append(body, data...)
		}
		head.Files = append(head.Files, listed)
	}
	line, err := json.Marshal(head)
	data := slices.Concat(line, []byte("\n"), body)
	text := archive.Squeeze(format, data)
	if len(text) > MaxLength || len(data) > maxUnpacked || len(head.Levels) > maxLevels {
		return "", fmt.Errorf("this is too much for a link: %s. Choose fewer levels, or hand out a file", limits)
	}
	return text, err
}

var (
	limits      = fmt.Sprintf("the limits are %s characters, %d levels and %s of files", diag.Number(MaxLength), maxLevels, diag.Size(maxUnpacked))
	errTooLarge = fmt.Errorf("this link holds too much: %s", limits)
	errDamaged  = phrase.New("this link is damaged. Perhaps only a part of it was copied: ask for it again")
)

// Open reads a link's text into a catalog of one campaign, whose levels have been
// loaded as any file is. Their faults are the catalog's problems.
func Open(games lookup.Games, text string) (*catalog.Catalog, error) {
	if len(text) > MaxLength {
		return nil, errTooLarge
	}
	// Mail programs break long lines, and take in the punctuation after a link.
	text = strings.TrimRight(strings.Join(strings.Fields(text), ""), `.,;:!?)]>"'/`)
	data, err := archive.Unsqueeze(format, text, maxUnpacked)
	switch {
	case errors.Is(err, archive.ErrNewer):
		return nil, phrase.New("this link was made by a newer Playproof than this page")
	case errors.Is(err, archive.ErrTooLarge):
		return nil, errTooLarge
	}
	var head header
	line, body, _ := bytes.Cut(data, []byte("\n"))
	if err != nil || json.Unmarshal(line, &head) != nil || len(head.Levels) == 0 {
		return nil, errDamaged
	} else if len(head.Levels) > maxLevels {
		return nil, errTooLarge
	}
	files, err := unpackFiles(head.Files, body, games.StarterFiles())
	if err != nil {
		return nil, err
	}
	found := campaign.Campaign{Folder: game.File{FS: files, Path: "."}, Title: fmt.Sprintf("%.100s", head.Title), Hints: !head.Test, Listed: true}
	for _, name := range head.Levels {
		if !fs.ValidPath(name) {
			return nil, errDamaged
		}
		found.Levels = append(found.Levels, games.Resolve(found.Folder.Within(name)))
	}
	contents := catalog.Build(games, catalog.Exported, []campaign.Campaign{found})
	id := "link-" + game.Hash(string(data))[:8]
	contents.Campaigns[0].ID, contents.Problems = id, contents.Faults()
	contents.Campaigns[0].HidesRoute = head.HidesRoute
	if head.ID != "" {
		contents.Assignment = &catalog.Assignment{ID: head.ID, Title: found.Title}
	}
	contents.MoveFilesUnder(id)
	return contents, nil
}

func unpackFiles(listed []file, body []byte, starters lookup.StarterFiles) (fstest.MapFS, error) {
	files := fstest.MapFS{}
	for _, each := range listed {
		if !fs.ValidPath(each.Name) || each.Size < 0 || each.Size > len(body) {
			return nil, errDamaged
		}
		data, known := starters[each.Starter]
		if each.Starter == "" {
			data, body = body[:each.Size], body[each.Size:]
		} else if !known {
			return nil, phrase.New("this link needs a game or a picture that this page lacks")
		}
		files[each.Name] = &fstest.MapFile{Data: data}
	}
	return files, nil
}
