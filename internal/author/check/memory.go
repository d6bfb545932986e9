package check

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"hash"
	"io/fs"
	"sync"

	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

// Key stands for all that one proof read.
type Key = [sha256.Size]byte

// Memory keeps the reports of proofs. It must give back only what this same build
// of the program kept, and that unchanged. Any goroutine may call it.
type Memory interface {
	// Recall is nil if there is nothing under the key.
	Recall(key Key) []byte
	// Keep may forget anything. Final is false of a report that another try might better.
	Keep(key Key, report []byte, final bool)
}

// Only the search is remembered. Claims, design rules and the author's solution are
// judged afresh from its report, and the second opinion is sought afresh.

// remembered is a report as it is kept.
type remembered struct {
	game.Report
	// JSON alone would turn whole numbers into fractions, and Details into a map.
	Counts  map[string]int  `json:"counts,omitempty"`
	Details json.RawMessage `json:"details,omitempty"`
	// Line is where the level began then.
	Line int `json:"line"`
}

// proveOrRecall is prove, unless the same has been asked before.
func (s Subject) proveOrRecall(ctx context.Context, options Options, facts []string) Result {
	if options.Memory == nil || s.read == "" {
		return s.prove(ctx, options, facts)
	}
	info, known := s.Level.Info(), "none"
	if s.solution != nil {
		known = "own " + s.solution.Text
	}
	budget := options.Budget
	key := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %q %q %q %d %d %d %d",
		s.Ref.Game.About().Name, s.Ref.Name, s.read, info.Hash, known, facts, s.mechanicsAsked(facts), options.Timeout, budget.Memory, budget.States, budget.Jobs))
	if report, found := s.decode(options.Memory.Recall(key), info.Line); found && referee.Holds(s.Level, report) {
		return Result{Report: report}
	}
	result := s.prove(ctx, options, facts)
	stop := budget.Spent(ctx, 0, 0)
	if data, err := encode(result.Report, info.Line); err == nil && !result.Bug && stop != game.Interrupted {
		settled := result.Verdict != game.Unknown && len(result.Unsettled) == 0
		options.Memory.Keep(key, data, settled && stop == "" && !result.hurried && (result.Stop == "" || result.Stop == game.OutOfStates))
	}
	return result
}

func encode(report game.Report, line int) ([]byte, error) {
	kept := remembered{Report: report, Counts: map[string]int{}, Line: line}
	for fact, value := range report.Facts {
		if count, whole := value.(int); whole {
			kept.Counts[fact] = count
		}
	}
	var err error
	if report.Details != nil {
		if kept.Details, err = marshal(report.Details); err != nil {
			return nil, err
		}
	}
	return marshal(kept)
}

// marshal escapes no more than "check --json" does, which prints Details as they are kept.
func marshal(value any) ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return data.Bytes(), err
}

// decode reads a report that was kept, for a level that now begins on the given line.
func (s Subject) decode(data []byte, line int) (game.Report, bool) {
	var kept remembered
	if json.Unmarshal(data, &kept) != nil {
		return game.Report{}, false
	}
	report := kept.Report
	for fact, count := range kept.Counts {
		report.Settle(fact, count)
	}
	if kept.Details != nil {
		report.Details = kept.Details
	}
	for i, problem := range report.Problems {
		if problem.File == s.Ref.Name && problem.Line >= kept.Line {
			report.Problems[i].Line += line - kept.Line
		}
	}
	return report, true
}

// loadNoting loads the subject's level, and notes what that read.
func (s *Subject) loadNoting() {
	ref, files := s.Ref, &digestedFiles{FS: s.Ref.FS, sum: sha256.New()}
	ref.FS = files
	s.Level, s.Faults = ref.Load()
	if one, isOne := s.Level.(game.Excerpted); isOne {
		s.read = one.Excerpt()
	} else if _, holdsMany := ref.Game.(game.Collection); !holdsMany { // whose levels may share one reading
		s.read = files.digest()
	}
}

// digestedFiles sums up all that is read through it, and which files were looked for in vain.
type digestedFiles struct {
	fs.FS
	lock sync.Mutex
	sum  hash.Hash
}

func (d *digestedFiles) note(format string, args ...any) {
	d.lock.Lock()
	defer d.lock.Unlock()
	fmt.Fprintf(d.sum, format, args...)
}

func (d *digestedFiles) digest() string {
	d.lock.Lock()
	defer d.lock.Unlock()
	return string(d.sum.Sum(nil))
}

// Stat implements fs.StatFS, so that looking at a file does not open it.
func (d *digestedFiles) Stat(name string) (fs.FileInfo, error) {
	info, err := fs.Stat(d.FS, name)
	d.note("stat %q %v\n", name, err)
	return info, err
}

// ReadDir implements fs.ReadDirFS.
func (d *digestedFiles) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(d.FS, name)
	d.note("list %q %v %q\n", name, err, entries)
	return entries, err
}

// Open implements fs.FS.
func (d *digestedFiles) Open(name string) (fs.File, error) {
	file, err := d.FS.Open(name)
	if d.note("open %q %v\n", name, err); err != nil {
		return nil, err
	}
	return digestedFile{file, d}, nil
}

type digestedFile struct {
	fs.File
	files *digestedFiles
}

func (f digestedFile) Read(into []byte) (int, error) {
	count, err := f.File.Read(into)
	f.files.note("%d %s", count, into[:count])
	return count, err
}

// ForSession remembers even what is not final, for as long as an author keeps one
// program running: a level that has not changed is not tried again at each save.
type ForSession struct {
	// Lasting may be nil.
	Lasting Memory
	reports sync.Map
}

// Recall implements Memory.
func (m *ForSession) Recall(key Key) []byte {
	if report, found := m.reports.Load(key); found {
		return report.([]byte)
	} else if m.Lasting != nil {
		return m.Lasting.Recall(key)
	}
	return nil
}

// Keep implements Memory.
func (m *ForSession) Keep(key Key, report []byte, final bool) {
	m.reports.Store(key, report)
	if m.Lasting != nil {
		m.Lasting.Keep(key, report, final)
	}
}
