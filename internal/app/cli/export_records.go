package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"playproof/internal/app/disk"
	"playproof/internal/classroom/assignment"
	"playproof/internal/classroom/handout"
	"playproof/internal/content/catalog"
	"playproof/internal/format/archive"
	"playproof/internal/format/diag"
)

// recordFile is an assignment's record, and where it is kept. With no name it is not kept.
type recordFile struct {
	*assignment.Record
	name   string
	number int
	isNew  bool
}

// series is the records beside one output: week3.assignment.json, week3-2.assignment.json and so on.
type series struct {
	folder, stem string
	// records are the newest first.
	records []recordFile
}

// numberIn is a record's place in the series of a stem, from 1, or 0 if its name is not of that series.
func numberIn(stem, name string) int {
	rest, hasStem := strings.CutPrefix(name, stem)
	rest, hasEnding := strings.CutSuffix(rest, assignment.Ending)
	number, _ := strconv.Atoi(strings.TrimPrefix(rest, "-"))
	if hasStem && hasEnding && (rest == "" || number > 1 && rest == "-"+strconv.Itoa(number)) {
		return max(number, 1)
	}
	return 0
}

func seriesBeside(command *cobra.Command, output string) (series, error) {
	output = filepath.Clean(output)
	if base := filepath.Base(output); base == "." || base == ".." {
		output, _ = filepath.Abs(output)
	}
	found := series{folder: filepath.Dir(output), stem: filepath.Base(output)}
	if archive.IsZip(output) || mustBePage("", output) == nil {
		found.stem = strings.TrimSuffix(found.stem, filepath.Ext(output))
	}
	entries, _ := os.ReadDir(found.folder) // A folder that is not there yet has no records.
	for _, entry := range entries {
		number := numberIn(found.stem, entry.Name())
		if number == 0 {
			continue
		}
		name := filepath.Join(found.folder, entry.Name())
		record, err := readRecord(command, name)
		if err != nil {
			return series{}, err
		}
		// week-2.assignment.json may be the second record of week.html, or the first of week-2.html.
		isAnothers := record.Output != "" && numberIn(record.Output, entry.Name()) > 0 || record.Output == "" && number > 1
		if record.Output == found.stem || !isAnothers {
			found.records = append(found.records, recordFile{Record: record, name: name, number: number})
		}
	}
	slices.SortFunc(found.records, func(a, b recordFile) int { return b.number - a.number })
	return found, nil
}

// next begins a record under a name that nothing has.
func (s series) next() recordFile {
	record, number := assignment.New(), 1
	if record.Output = s.stem; len(s.records) > 0 {
		number = s.records[0].number + 1
	}
	for ; ; number++ {
		name := filepath.Join(s.folder, fmt.Sprintf("%s-%d%s", s.stem, number, assignment.Ending))
		if number == 1 {
			name = filepath.Join(s.folder, s.stem+assignment.Ending)
		}
		if !disk.Exists(name) {
			return recordFile{record, name, number, true}
		}
	}
}

// with lists a record first, and then the series' others.
func (s series) with(first *assignment.Record) []*assignment.Record {
	records := []*assignment.Record{first}
	for _, each := range s.records {
		if each.ID != first.ID {
			records = append(records, each.Record)
		}
	}
	return records
}

// chooseRecord finds the record that the flags add to, or begins one.
func (f *exportFlags) chooseRecord(command *cobra.Command, beside series, levels *catalog.Catalog) (recordFile, error) {
	switch {
	case f.assignment != "":
		record, err := readRecord(command, f.assignment)
		return recordFile{Record: record, name: f.assignment}, err
	case len(beside.records) > 0 && !f.isNew:
		return beside.records[0], nil
	case f.site && f.isNew && len(beside.records) == 0 && disk.Exists(filepath.Join(f.output, "index.html")):
		return recordFile{}, errors.New("the work on this site has no record beside it, so new work would take it away. Export that work here once more, without --new, and then this")
	case f.isNew || f.site || f.roster != "" || f.terms.Task != nil:
		return beside.next(), nil
	}
	return recordFile{Record: assignment.Unkept(levels, f.terms)}, nil
}

// handOut writes the record before anything is made of it, so that no pupil has levels that it does not know.
func (f *exportFlags) handOut(command *cobra.Command, contents *catalog.Catalog) (handout.Work, error) {
	beside, err := seriesBeside(command, f.output)
	if err != nil {
		return handout.Work{}, err
	}
	record, err := f.chooseRecord(command, beside, contents)
	if err != nil {
		return handout.Work{}, err
	}
	if !command.Flags().Changed("hide-route") {
		f.terms.HidesRoute = record.HidesRoute
	}
	notes, err := record.Add(f.games, contents, f.terms)
	if why, isOther := errors.AsType[assignment.OtherWork](err); isOther {
		return handout.Work{}, fmt.Errorf("%s says that %w. Add --new to begin another assignment, or give --assignment another record", record.name, why)
	} else if err != nil {
		return handout.Work{}, err
	}
	records := []*assignment.Record{record.Record}
	if f.site {
		records = beside.with(record.Record)
	}
	work, err := handout.ForSite(f.games, records)
	if err != nil {
		return work, err
	}
	for _, note := range notes {
		say(command.ErrOrStderr(), "%s\n", diag.OneLine(note))
	}
	if len(notes) > 0 && !record.isNew {
		say(command.ErrOrStderr(), "To deal afresh, or to set other work here, add --new.\n")
	}
	return work, record.save(command)
}

func (r recordFile) save(command *cobra.Command) error {
	write := disk.Replace
	if r.name == "" {
		return nil
	} else if r.isNew {
		write = disk.Create
	}
	if err := write(r.name, r.Text()); err != nil {
		return err
	}
	say(command.ErrOrStderr(), "Wrote %s: the record to mark from. Keep it, and do not hand it out.\n", diag.OneLine(r.name))
	return nil
}
