package main

import (
	"fmt"
	"log"
	"reflect"
	"strings"

	"playproof/internal/games/game"
)

// declarations collects a TypeScript interface for each Go struct that it meets.
type declarations struct {
	declared map[string]reflect.Type
	text     strings.Builder
}

// nameOf writes the TypeScript type of a Go type's JSON.
func (d *declarations) nameOf(goType reflect.Type) string {
	if goType == reflect.TypeFor[game.Pace]() {
		return "Pace"
	}
	switch goType.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.String:
		return "string"
	case reflect.Interface:
		return "unknown"
	case reflect.Pointer:
		return d.nameOf(goType.Elem())
	case reflect.Map:
		return "Record<string, " + d.nameOf(goType.Elem()) + ">"
	case reflect.Array:
		return "[" + strings.TrimSuffix(strings.Repeat(d.nameOf(goType.Elem())+", ", goType.Len()), ", ") + "]"
	case reflect.Slice:
		if goType.Elem().Kind() == reflect.Uint8 {
			return "string"
		}
		return d.nameOf(goType.Elem()) + "[]"
	case reflect.Struct:
		return d.declare(goType)
	}
	return "number"
}

func (d *declarations) declare(goType reflect.Type) string {
	name := goType.Name()
	// These would hide TypeScript's own.
	if name == "File" || name == "Record" {
		pkg, _, _ := strings.Cut(goType.String(), ".")
		name = strings.ToUpper(pkg[:1]) + pkg[1:] + name
	}
	if earlier, met := d.declared[name]; met {
		if earlier != goType {
			log.Fatalf("%v and %v would have the same name in TypeScript", earlier, goType)
		}
		return name
	}
	if d.declared == nil {
		d.declared = map[string]reflect.Type{}
	}
	d.declared[name] = goType
	fields := d.fieldsOf(goType)
	fmt.Fprintf(&d.text, "\nexport interface %s {\n%s}\n", name, fields)
	return name
}

func (d *declarations) fieldsOf(goType reflect.Type) string {
	var fields strings.Builder
	for field := range goType.Fields() {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case field.Anonymous && key == "":
			fields.WriteString(d.fieldsOf(field.Type))
		case !field.IsExported() || key == "-":
		case key == "":
			log.Fatalf("%v.%s has no json tag", goType, field.Name)
		case options != "":
			fmt.Fprintf(&fields, "  %s?: %s;\n", key, d.nameOf(field.Type))
		case field.Type.Kind() == reflect.Pointer:
			fmt.Fprintf(&fields, "  %s: %s | null;\n", key, d.nameOf(field.Type))
		default:
			fmt.Fprintf(&fields, "  %s: %s;\n", key, d.nameOf(field.Type))
		}
	}
	return fields.String()
}
