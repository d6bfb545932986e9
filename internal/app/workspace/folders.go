package workspace

import (
	"io/fs"
	"path/filepath"
	"slices"

	"playproof/internal/author/rules"
	"playproof/internal/games/game"
)

// Folder is a place where a new level can be saved.
type Folder struct {
	// Name is its path, beginning as the user gave it.
	Name string `json:"name"`
	// Campaigns are the IDs of the campaigns that are in it.
	Campaigns []string `json:"campaigns"`
	// Rules is its house.rules, which a new level there is held to, or nil.
	Rules []byte `json:"rules"`

	file game.File
}

// Folders lists the folders that were given, and those in them that hold levels.
func (w *Workspace) Folders() []Folder {
	folders := []Folder{}
	add := func(file game.File, campaigns ...string) {
		info, err := fs.Stat(file.FS, file.Path)
		resolved, _ := filepath.EvalSymlinks(pathOf(file))
		if err != nil || !info.IsDir() || !w.holds(resolved) {
			return
		}
		index := slices.IndexFunc(folders, func(each Folder) bool { return each.file.Path == file.Path })
		if index < 0 {
			index = len(folders)
			houseRules, _ := file.Within("house.rules").Bytes(rules.MaxFileBytes)
			folders = append(folders, Folder{Name: filepath.ToSlash(filepath.Clean(file.Name)), Campaigns: []string{}, Rules: houseRules, file: file})
		}
		folders[index].Campaigns = append(folders[index].Campaigns, campaigns...)
	}
	for _, given := range w.places {
		given.FS = &fence{given.volume, w.games, w.roots(), newSnapshot()}
		add(given.File)
	}
	for _, each := range w.Catalog().Campaigns {
		add(each.Folder, each.ID)
	}
	return folders
}
