package walrus

import (
	"embed"
	"path"
	"strings"

	"playproof/internal/games/game"
)

//go:generate go run ./sheetgen starter ../../../campaigns/walrus

//go:embed starter
var starterFiles embed.FS

// starterFile has a name that no user's file shares, since pictures are kept by name.
func starterFile(name string) game.File {
	return game.File{FS: starterFiles, Path: path.Join("starter", name), Name: path.Join("(built in)", name)}
}

// Starter implements game.Game. The map is TMJ if its name says so.
func (Game) Starter(name string) map[string][]byte {
	sources := map[string]string{name: "starter.tmx", "funge.tsx": "funge.tsx", "funge.png": "funge.png"}
	if strings.EqualFold(path.Ext(name), ".tmj") {
		sources[name] = "starter.tmj"
	}
	files := map[string][]byte{}
	for name, source := range sources {
		files[name], _ = starterFiles.ReadFile(starterFile(source).Path) // embedded, so it cannot fail
	}
	return files
}
