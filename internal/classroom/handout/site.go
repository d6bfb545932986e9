package handout

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"playproof/internal/format/archive"
)

const siteLinks = `<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon-192.png">`

// siteFiles puts the service worker last, since browsers take a change in it to
// mean that all the rest is ready.
func siteFiles(index archive.Item, title string, parts Parts) ([]archive.Item, error) {
	files := []archive.Item{index}
	var icons []map[string]string
	for _, size := range slices.Sorted(maps.Keys(parts.Icons)) {
		name := fmt.Sprintf("icon-%d.png", size)
		files = append(files, archive.Item{Name: name, Data: parts.Icons[size]})
		icons = append(icons, map[string]string{"src": name, "sizes": fmt.Sprintf("%dx%[1]d", size), "type": "image/png"})
	}
	manifest, manifestErr := json.MarshalIndent(map[string]any{
		"name": title, "start_url": "./", "scope": "./", "display": "standalone",
		"background_color": "#fdf4e3", "theme_color": "#fdf4e3", "icons": icons,
	}, "", "  ")
	files = append(files, archive.Item{Name: "manifest.json", Data: manifest})

	var names []string
	digest := sha256.New()
	for _, file := range files {
		names = append(names, file.Name)
		digest.Write(file.Data)
	}
	edition, err := json.Marshal(map[string]any{"version": fmt.Sprintf("%.8x", digest.Sum(nil)), "files": names})
	script := fmt.Appendf(nil, "const edition = %s;\n%s", edition, parts.Offline)
	return append(files, archive.Item{Name: "offline.js", Data: script}), errors.Join(manifestErr, err)
}
