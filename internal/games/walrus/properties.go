package walrus

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/format/tiled"
)

var propertyNames = []string{"title", "brief", "win-display", "win-stack", "stack-order", "stack-size", "display-size"}

func (r *loader) readProperties() {
	l, given := r.level, r.ownProperties()
	stem, _ := Game{}.About().Stem(l.file.Base())
	l.title, l.brief = cmp.Or(strings.TrimSpace(given["title"].Value), stem), strings.TrimSpace(given["brief"].Value)
	l.translations = phrase.Translated(byLanguage(given, "title"), byLanguage(given, "brief"))
	l.StackSize, l.Unlimited = maxSize, strings.EqualFold(strings.TrimSpace(given["stack-size"].Value), "unlimited")
	if !l.Unlimited {
		l.StackSize = r.size(given["stack-size"], 8)
	}
	l.DisplaySize = r.size(given["display-size"], 32)
	if order, set := given["stack-order"]; set {
		choice, _ := r.log.Choose(diag.Word{Text: strings.TrimSpace(order.Value), Span: order.At}, "stack-order", []string{"fifo", "lifo"})
		l.Lifo = choice == 1
	}
	if goal, set := given["win-stack"]; set {
		l.WinStack = r.values(goal)
		r.checkFit(goal, len(l.WinStack), "number", "stack-size", l.StackSize)
	}
	if goal, set := given["win-display"]; set {
		l.WinDisplay = r.encode(goal)
		r.checkFit(goal, len(l.WinDisplay), "character", "display-size", l.DisplaySize)
	}
}

// ownProperties picks out the game's properties from the author's.
func (r *loader) ownProperties() map[string]tiled.Property {
	given := map[string]tiled.Property{}
	for _, property := range r.level.drawing.Properties {
		name := strings.ToLower(strings.TrimSpace(property.Name))
		if _, repeated := given[name]; repeated {
			r.log.Errorf(property.At, "the map has the property %q twice", name)
		} else if slices.Contains(propertyNames, name) || isTranslation(name) {
			given[name] = tiled.Property{Name: name, Value: r.textOf(name, property), At: property.At}
		} else if meant := diag.Nearest(name, propertyNames); meant != "" {
			r.log.Warnf(property.At, "the property %q has no effect", property.Name)
			r.log.Hintf("did you mean %q?", meant)
		}
	}
	return given
}

// isTranslation is true of a name such as "title.es" or "brief.pt-br".
func isTranslation(name string) bool {
	key, tag, _ := strings.Cut(name, ".")
	return (key == "title" || key == "brief") && phrase.IsTag(tag)
}

func byLanguage(given map[string]tiled.Property, key string) map[string]string {
	texts := map[string]string{}
	for name, property := range given {
		if tag, translates := strings.CutPrefix(name, key+"."); translates {
			texts[strings.ReplaceAll(tag, "_", "-")] = strings.TrimSpace(property.Value)
		}
	}
	return texts
}

// textOf is a property's value as it would be typed. Only win-stack may be a list.
func (r *loader) textOf(name string, property tiled.Property) string {
	parts := []tiled.Property{property}
	if name == "win-stack" && property.Type == "list" {
		parts = property.Parts
	}
	texts := make([]string, len(parts))
	for i, part := range parts {
		texts[i] = part.Value
		if slices.Contains([]string{"list", "class", "object", "color"}, part.Type) {
			r.log.Errorf(part.At, "%s holds a value of the type %s, which it cannot use", name, part.Type)
			r.log.Hintf("remove the property, and add it again with the type string")
		} else if property.Type == "list" && strings.TrimSpace(part.Value) == "" {
			r.log.Errorf(part.At, "item %d of %s is empty", i+1, name)
		}
	}
	return strings.Join(texts, ",")
}

func (r *loader) size(property tiled.Property, usual int) int {
	if property.Name == "" {
		return usual
	}
	size, err := strconv.Atoi(strings.TrimSpace(property.Value))
	if err != nil || size < 1 || size > maxSize {
		r.log.Errorf(property.At, "%s is %.24q, but it must be a whole number from 1 to %s", property.Name, property.Value, diag.Number(maxSize))
		if property.Name == "stack-size" {
			r.log.Hintf(`it may also be "unlimited"`)
		}
		return maxSize
	}
	return size
}

func (r *loader) values(property tiled.Property) []byte {
	values := []byte{}
	for field := range strings.FieldsSeq(strings.ReplaceAll(property.Value, ",", " ")) {
		value, err := strconv.ParseUint(field, 10, 8)
		if err != nil {
			r.log.Errorf(property.At, "%s has %.24q, but the stack holds only whole numbers from 0 to 255", property.Name, field)
			r.log.Hintf("write them oldest first, such as 7 or 1, 2, 3")
			break
		}
		values = append(values, byte(value))
	}
	return values
}

func (r *loader) encode(property tiled.Property) []byte {
	var text []byte
	for _, letter := range property.Value {
		char, known := charmap.CodePage863.EncodeRune(letter)
		if !known {
			r.log.Errorf(property.At, "%s has %q (%U), which the display's code page 863 cannot spell", property.Name, string(letter), letter)
			break
		}
		text = append(text, char)
	}
	return text
}

func (r *loader) checkFit(goal tiled.Property, length int, unit, sizeName string, size int) {
	if length > size {
		r.log.Errorf(goal.At, "%s has %s, which do not fit a %s of %s", goal.Name, diag.Count(length, unit), sizeName, diag.Number(size))
		r.log.Hintf("shorten it, or raise the map's property %s (the limit is %s)", sizeName, diag.Number(maxSize))
	}
}
