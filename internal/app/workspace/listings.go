package workspace

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"playproof/internal/app/disk"
	"playproof/internal/content/campaign"
	"playproof/internal/content/lookup"
)

// renumberListings has the campaign.yaml beside a file of many levels go on naming the
// same ones, once they have moved. It says what it did.
func (w *Workspace) renumberListings(file lookup.Ref, former []int) (notes []string) {
	named := regexp.MustCompile(`((?m:^|[\s"'\[,])(?:\./)?` + regexp.QuoteMeta(file.Base()) + `#)([0-9]+)`)
	renumber := func(name []byte) []byte {
		parts := named.FindSubmatch(name)
		was, _ := strconv.Atoi(string(parts[2]))
		if index := slices.Index(former, was); index >= 0 && was > 0 {
			return fmt.Appendf(nil, "%s%d", parts[1], index+1)
		}
		return name
	}
	entries, _ := fs.ReadDir(file.FS, file.Within("..").Path)
	for _, entry := range entries {
		manifest := file.Beside(entry.Name())
		target, err := filepath.EvalSymlinks(pathOf(manifest))
		if !campaign.IsManifest(entry.Name()) || err != nil || !entry.Type().IsRegular() || !w.holds(target) {
			continue
		}
		old, _ := manifest.Bytes(maxLevelBytes)
		switch text := named.ReplaceAllFunc(old, renumber); {
		case slices.Equal(text, old):
		case !isWritable(target) || disk.Replace(target, text) != nil:
			notes = append(notes, fmt.Sprintf("%s could not be written, and still has the levels' old numbers.", entry.Name()))
		default:
			notes = append(notes, fmt.Sprintf("%s now has the levels' new numbers.", entry.Name()))
		}
	}
	return notes
}
