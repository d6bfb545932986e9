// Package yamlfile reads the YAML that authors write, keeping each value's
// place so that a fault can be shown where it is.
package yamlfile

import (
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"playproof/internal/diag"
)

// MaxAliased is the most values that a file's aliases may stand for in all.
const MaxAliased = 100_000

// Parse reads a file of keys and values whose "format" is at most newest. It
// returns the keys given, and false if the file cannot be read any further.
func Parse(log *diag.Log, newest int, keys ...string) (Fields, bool) {
	root, ok := parseDocument(log)
	if !ok {
		return Fields{}, false
	}
	// A newer format may have other keys, so its number is all worth reporting.
	for _, pair := range root.pairsQuietly() {
		if strings.EqualFold(pair.Key.Text, "format") && !pair.Value.knownFormat(newest) {
			return Fields{}, false
		}
	}
	return root.Fields(append([]string{"format"}, keys...)...)
}

func (v Value) knownFormat(newest int) bool {
	format, ok := v.Int(1, 1<<30)
	if ok && format > newest {
		v.log.Errorf(v.Span(), "this file is in format %d, and this Playproof reads up to format %d", format, newest)
		v.log.Hintf("install a newer Playproof")
		return false
	}
	return ok
}

func parseDocument(log *diag.Log) (Value, bool) {
	// Trailing white space, and the no-break spaces of text pasted from a web
	// page, are invisible and yet break YAML.
	var text strings.Builder
	for _, line := range log.Lines {
		text.WriteString(strings.TrimRight(strings.ReplaceAll(line, "\u00a0", " "), " \t") + "\n")
	}
	decoder := yaml.NewDecoder(strings.NewReader(text.String()))
	var document, second yaml.Node
	if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
		log.Errorf(diag.Span{Line: 1, Column: 1}, "the file is empty")
		return Value{}, false
	} else if err != nil {
		reportSyntax(log, err)
		return Value{}, false
	}
	if err := decoder.Decode(&second); err != nil && !errors.Is(err, io.EOF) {
		reportSyntax(log, err)
		return Value{}, false
	} else if err == nil && second.Content[0].Tag != "!!null" {
		log.Errorf(diag.Span{Line: second.Line, Column: 1, Length: 3}, "a second YAML document starts here, and a file holds only one")
		return Value{}, false
	}
	aliased := 0
	if alias := multiplyingAlias(&document, nil, &aliased); alias != nil {
		log.Errorf(diag.Span{Line: alias.Line, Column: alias.Column}, "aliases repeat too much: the limit is %s", diag.Count(MaxAliased, "value"))
		return Value{}, false
	}
	return newValue(log, document.Content[0], "the file"), true
}

// multiplyingAlias counts the values reached through aliases, and returns the
// outermost alias at which the count passes the limit.
func multiplyingAlias(node, through *yaml.Node, aliased *int) *yaml.Node {
	if through != nil {
		*aliased++
		if *aliased > MaxAliased {
			return through
		}
	}
	if node.Kind == yaml.AliasNode {
		if through == nil {
			through = node
		}
		return multiplyingAlias(node.Alias, through, aliased)
	}
	for _, child := range node.Content {
		if alias := multiplyingAlias(child, through, aliased); alias != nil {
			return alias
		}
	}
	return nil
}

var syntaxError = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)

func reportSyntax(log *diag.Log, err error) {
	parts := syntaxError.FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(parts[1])
	line, cause := min(max(line, 1), len(log.Lines)), parts[2]
	for i := line - 1; i < len(log.Lines); i++ {
		margin := len(log.Lines[i]) - len(strings.TrimLeft(log.Lines[i], " \t"))
		if margin < len(log.Lines[i]) && strings.Contains(log.Lines[i][:margin], "\t") {
			log.Errorf(diag.Span{Line: i + 1, Column: 1}, "this line is indented with a tab")
			log.Hintf("YAML is indented with spaces")
			return
		}
	}
	log.Errorf(diag.Span{Line: line}, "this is not valid YAML: %s", cause)
	if strings.Contains(cause, "mapping values are not allowed") {
		log.Hintf(`check the indentation, and put text that holds ": " in quotes`)
	} else {
		log.Hintf("check the indentation, quotes and brackets from here on")
	}
}
