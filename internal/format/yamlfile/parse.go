// Package yamlfile reads the YAML that authors write, keeping each value's
// place so that a fault can be shown where it is.
package yamlfile

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"playproof/internal/format/diag"
)

// MaxAliased is the most values that a file's aliases may stand for in all.
const MaxAliased = 100_000

// MaxMarks is the most commas, colons, dashes and opening brackets in a file.
// Each value needs one, so this bounds the parser's time and memory.
const MaxMarks = 1_500_000

// Parse reads a file of keys and values whose "format" is at most newest. It
// returns the keys given, and false if the file cannot be read any further.
func Parse(log *diag.Log, newest int, keys ...string) (Fields, bool) {
	keys = append([]string{"format"}, keys...)
	root, ok := parseDocument(log, keys)
	if !ok {
		return Fields{}, false
	}
	// A newer format may have other keys, so its number is all worth reporting.
	for _, pair := range root.pairsQuietly() {
		if strings.EqualFold(pair.Key.Text, "format") && !pair.Value.Blank() && !pair.Value.knownFormat(newest) {
			return Fields{}, false
		}
	}
	return root.Fields(keys...)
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

func parseDocument(log *diag.Log, keys []string) (Value, bool) {
	lines, ok := tidyLines(log)
	if !ok {
		return Value{}, false
	}
	document, second, err := decodeLeniently(lines)
	switch {
	case errors.Is(err, io.EOF):
		log.Errorf(diag.Span{Line: 1, Column: 1}, "the file is empty")
		return Value{}, false
	case err != nil:
		reportSyntax(log, lines, keys, err)
		return Value{}, false
	case len(second.Content) > 0 && second.Content[0].Tag != "!!null":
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

var (
	// Text pasted from a web page holds spaces and line ends that look like neither.
	pastedSpaces = strings.NewReplacer("\u00a0", " ", "\u0085", " ", "\u2028", " ", "\u2029", " ")
	// The parser knows only YAML 1.1 by name, and 1.2 differs in nothing that is read here.
	newerVersion = regexp.MustCompile(`^%YAML +1\.2\b`)
)

// tidyLines takes out what is invisible and yet breaks YAML, and moves nothing else.
func tidyLines(log *diag.Log) ([]string, bool) {
	lines, marks := make([]string, len(log.Lines)), 0
	for i, line := range log.Lines {
		line = strings.TrimRight(pastedSpaces.Replace(line), " \t")
		if strings.HasPrefix(line, "%") {
			line = newerVersion.ReplaceAllString(line, "%YAML 1.1")
		}
		lines[i] = line
		for offset, char := range []byte(line) {
			if strings.IndexByte(",:[{", char) >= 0 || (char == '-' || char == '?') && (offset+1 == len(line) || line[offset+1] == ' ') {
				marks++
			}
		}
		if marks > MaxMarks {
			log.Errorf(diag.Span{Line: i + 1}, "the file holds too many values: the limit is %s commas, colons, dashes and brackets", diag.Number(MaxMarks))
			return nil, false
		}
	}
	return lines, true
}

// decodeLeniently lets a comment touch the bracket or quote before it, as most
// parsers do, by putting a space between them and trying again.
func decodeLeniently(lines []string) (document, second yaml.Node, err error) {
	const mostBytesTried = 32 << 20
	for tried := 0; ; {
		text := strings.Join(lines, "\n") + "\n"
		tried += len(text)
		document, second, err = decode(text)
		failure, failed := errors.AsType[*yaml.LoadError](err)
		if !failed || failure.Message != "found a comment without preceding whitespace" || tried > mostBytesTried {
			return document, second, err
		}
		line := []rune(lines[failure.Mark.Line-1])
		lines[failure.Mark.Line-1] = string(slices.Insert(line, min(failure.Mark.Column-1, len(line)), ' '))
	}
}

func decode(text string) (document, second yaml.Node, err error) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	if err = decoder.Decode(&document); err != nil {
		return document, second, err
	}
	if err = decoder.Decode(&second); errors.Is(err, io.EOF) {
		err = nil
	}
	return document, second, err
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
