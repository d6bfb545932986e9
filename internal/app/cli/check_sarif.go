package cli

import (
	"cmp"
	"net/url"
	"path/filepath"
	"strings"

	"playproof/internal/author/check"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// The parts of a SARIF 2.1.0 log that "check --format sarif" fills in.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver sarifDriver `json:"driver"`
		} `json:"tool"`
		ColumnKind string        `json:"columnKind"`
		Results    []sarifResult `json:"results"`
	}
	sarifDriver struct {
		Name    string      `json:"name"`
		Version string      `json:"version"`
		Rules   []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID               string    `json:"id"`
		ShortDescription sarifText `json:"shortDescription"`
	}
	sarifText struct {
		Text string `json:"text"`
	}
	sarifResult struct {
		RuleID    string          `json:"ruleId"`
		Level     diag.Severity   `json:"level"`
		Message   sarifText       `json:"message"`
		Locations []sarifLocation `json:"locations"`
	}
	sarifLocation struct {
		PhysicalLocation struct {
			ArtifactLocation struct {
				URI string `json:"uri"`
			} `json:"artifactLocation"`
			Region sarifRegion `json:"region"`
		} `json:"physicalLocation"`
	}
	sarifRegion struct {
		StartLine   int `json:"startLine"`
		StartColumn int `json:"startColumn,omitempty"`
		EndColumn   int `json:"endColumn,omitempty"`
	}
)

var sarifRules = []sarifRule{
	{"fault", sarifText{"A file has a fault."}},
	{"unwinnable", sarifText{"A level cannot be won."}},
	{"flaw", sarifText{"A level breaks a claim or a design rule, or its proof found something else wrong."}},
	{"unknown", sarifText{"A proof did not finish within its budget."}},
}

// sarifOf lists all that is wrong, with the problems of the campaigns themselves first.
func sarifOf(problems []diag.Problem, results []check.Result) sarifLog {
	run := sarifRun{ColumnKind: "unicodeCodePoints", Results: []sarifResult{}}
	run.Tool.Driver = sarifDriver{"Playproof", versionName(), sarifRules}
	add := func(rule string, level check.Result, problems []diag.Problem) {
		for _, problem := range problems {
			run.Results = append(run.Results, sarifResultOf(rule, level.Placed(problem)))
		}
	}
	add("fault", check.Result{}, problems)
	told := map[diag.Problem]bool{}
	for _, result := range results {
		add("fault", result, untold(result.Faults, told))
		rule := "unknown"
		if result.Verdict == game.Unwinnable {
			rule = "unwinnable"
		}
		add(rule, result, result.VerdictProblems(check.Advice(result.Stop)))
		add("flaw", result, result.Problems)
	}
	return sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}}
}

func sarifResultOf(rule string, problem diag.Problem) sarifResult {
	var at sarifLocation
	address := url.URL{Path: filepath.ToSlash(filepath.Clean(problem.File))}
	if filepath.IsAbs(problem.File) {
		address.Scheme, address.Path = "file", "/"+strings.TrimPrefix(address.Path, "/")
	}
	at.PhysicalLocation.ArtifactLocation.URI = address.String()
	// Review tools show nothing that has no line.
	at.PhysicalLocation.Region = sarifRegion{StartLine: cmp.Or(problem.Line, 1), StartColumn: problem.Column}
	if problem.Column > 0 && problem.Length > 0 {
		at.PhysicalLocation.Region.EndColumn = problem.Column + problem.Length
	}
	return sarifResult{rule, problem.Severity, sarifText{problem.WithWitness()}, []sarifLocation{at}}
}
