package cli

import (
	"github.com/spf13/cobra"

	"playproof/internal/campaign"
	"playproof/internal/catalog"
	"playproof/internal/check"
	"playproof/internal/diag"
)

// writeReport writes the page of "check --report". The results stop
// short if the check was interrupted.
func (p program) writeReport(command *cobra.Command, name string, found []campaign.Campaign, problems []diag.Problem, results []check.Result) error {
	contents := catalog.Build(p.games, catalog.Reported, found)
	findings := map[string]*catalog.Finding{}
	for _, result := range results {
		findings[result.Level.Path+result.Level.Suffix()] = catalog.FindingOf(result)
	}
	var checked []*catalog.Entry
	for _, entry := range contents.Entries() {
		entry.Finding = findings[entry.Ref.Path+entry.Ref.Suffix()]
		if entry.Finding != nil {
			checked = append(checked, entry)
		}
	}
	contents.Problems = problems
	return p.writePage(command, contents.Only(checked), name)
}
