package cli

import (
	"context"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"playproof/internal/author/check"
	"playproof/internal/author/insight"
	"playproof/internal/content/campaign"
	"playproof/internal/content/catalog"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// The most time that a report spends on explaining one level, and all of them.
const (
	explainingALevel = 2 * time.Second
	explainingAll    = 20 * time.Second
)

// findingsOf prepares results for a report, by level, with what a short search can explain of each.
func findingsOf(ctx context.Context, results []check.Result, options check.Options) map[string]*catalog.Finding {
	ctx, cancel := context.WithTimeout(ctx, explainingAll)
	defer cancel()
	findings := map[string]*catalog.Finding{}
	for done, result := range results {
		finding := catalog.FindingOf(result)
		findings[result.Level.Path+result.Level.Suffix()] = finding
		if result.Verdict != game.Winnable || ctx.Err() != nil {
			continue
		}
		insight.InShare(ctx, len(results)-done, func(ctx context.Context) {
			ctx, cancel := context.WithTimeout(ctx, explainingALevel)
			defer cancel()
			finding.Insight = catalog.InsightOf(check.Load(result.Level, options).Explain(ctx, result, options.Budget))
		})
	}
	return findings
}

// writeReport writes the page of "check --report". The findings stop
// short if the check was interrupted.
func (p program) writeReport(command *cobra.Command, name string, found []campaign.Campaign, problems []diag.Problem, findings map[string]*catalog.Finding) error {
	contents := catalog.Build(p.games, catalog.Reported, found)
	var checked []*catalog.Entry
	for _, entry := range contents.Entries() {
		entry.Finding = findings[entry.Ref.Path+entry.Ref.Suffix()]
		if entry.Finding != nil {
			checked = append(checked, entry)
		}
	}
	contents.Problems = slices.Concat(problems, idleRulesOf(command.Context(), checked))
	return p.writePage(command, contents.Only(checked), name)
}

// idleRulesOf warns of the rules that the levels' files have no use for, as far as a short look shows.
func idleRulesOf(ctx context.Context, entries []*catalog.Entry) (warnings []diag.Problem) {
	ctx, cancel := context.WithTimeout(ctx, explainingALevel)
	defer cancel()
	for i, entry := range entries {
		if i == 0 || entries[i-1].Ref.Path != entry.Ref.Path {
			warnings = append(warnings, diag.InFile(filepath.Base(entry.Ref.Name), check.IdleRules(ctx, entry.Ref))...)
		}
	}
	return warnings
}
