package engine

import "playproof/internal/classroom/progress"

func (*Engine) readProgress(data []byte) (progress.File, error) { return progress.Parse(data) }

// Merging is the progress in the browser and that of a file.
type Merging struct {
	Ours   progress.File `json:"ours"`
	Theirs progress.File `json:"theirs"`
}

func (*Engine) mergeProgress(files Merging) (progress.File, error) {
	return progress.Merge(files.Ours, files.Theirs), nil
}
