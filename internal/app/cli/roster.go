package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"playproof/internal/app/disk"
	"playproof/internal/classroom/roster"
	"playproof/internal/format/diag"
)

// rosterFlags are the flags of the commands that know a class.
type rosterFlags struct {
	roster string
	each   int
}

func (r *rosterFlags) addTo(command *cobra.Command, meaningOfEach string) {
	command.Flags().StringVar(&r.roster, "roster", "", "a `file` of names, one a line, or a CSV or TSV with a header")
	command.Flags().IntVar(&r.each, "each", 0, "with --roster, "+meaningOfEach)
}

// readRoster gives nil if there is none.
func (r *rosterFlags) readRoster(command *cobra.Command) ([]roster.Pupil, error) {
	if r.each < 0 || r.each > 0 && r.roster == "" {
		return nil, errors.New("--each is a number of levels, and goes with --roster")
	} else if r.roster == "" {
		return nil, nil
	}
	data, err := disk.File(r.roster).Bytes(roster.MaxBytes)
	if err != nil {
		return nil, reportFaults(command, []diag.Problem{diag.FileError(r.roster, "%v", err)})
	}
	pupils, problems := roster.Parse(r.roster, data)
	return pupils, reportFaults(command, problems)
}
