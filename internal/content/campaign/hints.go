package campaign

import (
	"io/fs"

	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// allowsHints reports whether the levels of a folder have hints, however they
// were named. The nearest campaign.yaml that says, there or above, decides.
func (f *finder) allowsHints(folder game.File) bool {
	if allowed, known := f.hintsIn[folder.Path]; known {
		return allowed
	}
	entries, _ := fs.ReadDir(folder.FS, folder.Path)
	manifests := manifestsAmong(folder, entries)
	for _, each := range manifests {
		if each.log.Failed() {
			fault := each.log.Problems()[0]
			fault.Severity, fault.Message = diag.Warning, "hints are off in this folder until its campaign file is mended: "+fault.Message
			f.problems = append(f.problems, fault)
		}
	}
	return f.settleHints(folder, manifests)
}

// settleHints is allowsHints for a folder whose manifests have been read.
func (f *finder) settleHints(folder game.File, manifests []manifest) bool {
	allowed, said := true, false
	for _, each := range manifests {
		if each.hints != nil {
			allowed, said = allowed && *each.hints, true
		}
	}
	if !said && folder.Path != "." && fs.ValidPath(folder.Path) {
		allowed = f.allowsHints(folder.Within(".."))
	}
	f.hintsIn[folder.Path] = allowed
	return allowed
}

// keepHintsOff keeps a campaign from giving away a level that it lists from a
// folder without hints, unless it asks for hints expressly.
func (f *finder) keepHintsOff(listing *Campaign, by manifest, level lookup.Ref) {
	if listing.Hints && by.hints == nil && !f.allowsHints(level.Within("..")) {
		listing.Hints = false
		by.log.Warnf(diag.Span{}, "hints are off in this campaign, because they are off in the folder of %s", listing.PathOf(level))
		by.log.Hintf(`add "hints: false" here, or "hints: true" to give them all the same`)
	}
}
