package yamlfile

import (
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"playproof/internal/format/diag"
)

// Pair is a key with its value.
type Pair struct {
	Key   diag.Word
	Value Value
}

// Pairs returns keys and values in the file's order, whatever the keys are.
func (v Value) Pairs() ([]Pair, bool) {
	if v.node.Kind != yaml.MappingNode && !v.Blank() {
		v.log.Errorf(v.Span(), `%s must be made of "key: value" pairs`, v.Name)
		v.log.Hintf("a space must follow each colon")
		return nil, false
	}
	return v.pairsQuietly(), true
}

func (v Value) pairsQuietly() []Pair {
	if v.node.Kind != yaml.MappingNode {
		return nil
	}
	pairs := make([]Pair, 0, len(v.node.Content)/2)
	var merged []Pair
	for i := 0; i+1 < len(v.node.Content); i += 2 {
		key := newValue(v.log, v.node.Content[i], "a key")
		value := newValue(v.log, v.node.Content[i+1], strconv.Quote(key.node.Value))
		value.key = v.node.Content[i]
		if key.node.Tag == "!!merge" {
			merged = append(merged, value.mergedPairs()...)
		} else {
			pairs = append(pairs, Pair{diag.Word{Text: key.node.Value, Span: key.Span()}, value})
		}
	}
	if len(merged) == 0 {
		return pairs
	}
	given := map[string]bool{}
	for _, pair := range pairs {
		given[pair.Key.Text] = true
	}
	for _, pair := range merged {
		if !given[pair.Key.Text] {
			given[pair.Key.Text], pairs = true, append(pairs, pair)
		}
	}
	return pairs
}

// mergedPairs are those that "<<" brings in, from one mapping or a list of them.
func (v Value) mergedPairs() (pairs []Pair) {
	for _, source := range v.oneOrMany() {
		more, _ := source.Pairs()
		pairs = append(pairs, more...)
	}
	return pairs
}

// Fields are the values of keys from a fixed set.
type Fields struct {
	owner  Value
	values map[string]Value
}

// Fields reads pairs whose keys, in any letter case, are among those given. An
// unknown or repeated key is an error.
func (v Value) Fields(keys ...string) (Fields, bool) {
	pairs, ok := v.Pairs()
	fields := Fields{v, make(map[string]Value, len(pairs))}
	for _, pair := range pairs {
		index, known := v.log.Choose(pair.Key, "key", keys)
		if !known {
			if strings.ContainsAny(pair.Key.Text, ":=") || strings.Contains(pair.Key.Text, " ") && pair.Value.Blank() {
				v.log.Hintf(`write "key: value", with a colon and then a space`)
			}
			continue
		}
		if first, repeated := fields.values[keys[index]]; repeated {
			v.log.Errorf(pair.Key.Span, "%q is given twice; the first is on line %d", keys[index], first.node.Line)
			continue
		}
		fields.values[keys[index]] = pair.Value
	}
	return fields, ok
}

// Optional returns a key's value, and whether there is one. A key whose value is
// Blank is as good as left out.
func (f Fields) Optional(key string) (Value, bool) {
	value, given := f.values[key]
	return value, given && !value.Blank()
}

// OptionalList is Optional for a key whose Blank is an empty list.
func (f Fields) OptionalList(key string) (Value, bool) {
	value, given := f.values[key]
	return value, given
}

// Required returns a key's value, and records an error if the key is not there.
func (f Fields) Required(key string) (Value, bool) {
	value, given := f.values[key]
	if !given {
		f.owner.log.Errorf(f.owner.Span(), "%s has no %q", f.owner.Name, key)
	}
	return value, given
}

// Text returns a key's text, or "" if the key is not there.
func (f Fields) Text(key string) string {
	if value, given := f.values[key]; given {
		return value.Text()
	}
	return ""
}
