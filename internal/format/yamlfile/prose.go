package yamlfile

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"playproof/internal/format/phrase"
)

// Prose returns a key's text, which may be given by language: "en: Zigzag" and
// "de: Zickzack" below the key. The first is then for every language not listed.
func (f Fields) Prose(key string) (text string, byLanguage map[string]string) {
	value, given := f.values[key]
	if !given || value.node.Kind != yaml.MappingNode {
		return f.Text(key), nil
	}
	byLanguage = map[string]string{}
	for i, pair := range value.pairsQuietly() {
		tag := strings.ToLower(strings.ReplaceAll(pair.Key.Text, "_", "-"))
		if _, repeated := byLanguage[tag]; repeated {
			value.log.Errorf(pair.Key.Span, "%s is given twice in the language %q", value.Name, pair.Key.Text)
		} else if !phrase.IsTag(tag) {
			value.log.Errorf(pair.Key.Span, "%s must be plain text, or texts by language, and %q is no language's code", value.Name, pair.Key.Text)
			value.log.Hintf("use codes such as en, es and pt-BR or, if this is one text, put it in quotes")
			break
		}
		if byLanguage[tag] = pair.Value.Text(); i == 0 {
			text = byLanguage[tag]
		}
	}
	return text, byLanguage
}

// Prose writes what Fields.Prose reads, on one line.
func Prose(text string, byLanguage map[string]string) string {
	if len(byLanguage) == 0 {
		return Scalar(text)
	}
	var pairs []string
	for _, tag := range slices.Sorted(maps.Keys(byLanguage)) {
		place := len(pairs)
		if byLanguage[tag] == text {
			place = 0
		}
		pairs = slices.Insert(pairs, place, tag+": "+strconv.Quote(byLanguage[tag]))
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}

// ProsePath is the path of the text that Fields.Prose gives first, so that changing
// it leaves the other languages as they are.
func (d *Document) ProsePath(key string) []string {
	if found, given := child(d.root, key); given && found.value.Kind == yaml.MappingNode && len(found.value.Content) > 0 {
		return []string{key, found.value.Content[0].Value}
	}
	return []string{key}
}
