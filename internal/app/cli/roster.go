package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"playproof/internal/app/disk"
	"playproof/internal/classroom/assignment"
	"playproof/internal/classroom/roster"
	"playproof/internal/format/diag"
)

// rosterFlags are the flags of the commands that know a class.
type rosterFlags struct {
	roster, assignment string
	nameColumns        []string
	each               int
}

func (r *rosterFlags) addTo(command *cobra.Command, meaningOfEach, meaningOfAssignment string) {
	command.Flags().StringVar(&r.roster, "roster", "", "a `file` of names, one a line, or a CSV or TSV with a header")
	command.Flags().StringSliceVar(&r.nameColumns, "name-columns", nil, "the `headings` of the roster's columns that hold the name, or their numbers if it has no headings")
	command.Flags().IntVar(&r.each, "each", 0, "with --roster, "+meaningOfEach)
	command.Flags().StringVar(&r.assignment, "assignment", "", meaningOfAssignment)
}

// readRoster gives nil if there is none.
func (r *rosterFlags) readRoster(command *cobra.Command) ([]roster.Pupil, error) {
	switch {
	case r.each < 0 || r.each > 0 && r.roster == "":
		return nil, errors.New("--each is a number of levels, and goes with --roster")
	case r.roster == "" && r.nameColumns != nil:
		return nil, errors.New("--name-columns goes with --roster")
	case r.roster == "":
		return nil, nil
	}
	data, err := disk.File(r.roster).Bytes(roster.MaxBytes)
	if err != nil {
		return nil, reportFaults(command, []diag.Problem{diag.FileError(r.roster, "%v", err)})
	}
	read := roster.Parse(r.roster, data, roster.NameColumns{Columns: r.nameColumns})
	if read.Unclear != nil {
		read.Problems[0].Hint = `name them by their headings, as in --name-columns "First name,Last name", or by number if the first row is a pupil`
	}
	return read.Pupils, reportFaults(command, read.Problems)
}

func readRecord(command *cobra.Command, name string) (*assignment.Record, error) {
	data, err := disk.File(name).Bytes(assignment.MaxBytes)
	var record *assignment.Record
	if err == nil {
		record, err = assignment.Parse(data)
	}
	if err != nil {
		return nil, reportFaults(command, []diag.Problem{diag.FileError(name, "%v", err)})
	}
	return record, nil
}
