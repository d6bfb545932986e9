package wdl

import (
	"slices"
	"strings"

	"playproof/internal/format/diag"
)

// hangDoors gives each move that goes through a door the clauses that stop it, and puts the
// door in the rooms on both sides.
func (f *File) hangDoors(log *diag.Log) {
	for _, room := range f.Rooms {
		for i := range room.Moves {
			if move := &room.Moves[i]; move.Door.Text != "" {
				f.hangDoor(room, move, log)
			}
		}
	}
}

func (f *File) hangDoor(from *Room, move *Move, log *diag.Log) {
	name := move.Door
	index := slices.IndexFunc(f.Objects, func(object *Object) bool { return object.Name.Text == name.Text })
	if index < 0 {
		f.ObjectRefs = append(f.ObjectRefs, name)
		return
	}
	door, to := f.Objects[index], move.Body[0].Body[0].Source.Base.Text
	var stops Cond
	for _, shut := range []struct{ field, value, refusal string }{{"locked", Yes, " is locked."}, {"open", No, " is closed."}} {
		if f.declares(name.Text, shut.field) {
			at := func(text string) diag.Word { return diag.Word{Text: text, Span: name.Span} }
			stop := always(Statement{Kind: Refuse, Span: name.Span, Text: []Part{{Operand: &Operand{Base: name}, Definite: true}, {Literal: shut.refusal}}})
			stop.Test = &Test{Kind: Equal, Relation: "=", Left: &Operand{Base: name, Field: at(shut.field)}, Right: &Operand{Base: at(shut.value)}}
			stop.IsLibrary = true
			stops = append(stops, stop)
		}
	}
	if stops == nil && f.Skipped == nil {
		log.Errorf(name.Span, "%q can be neither shut nor locked, so it would stop nobody", name.Text)
		log.Hintf("give it Vars = { open = no }")
	}
	move.Body = append(stops, move.Body...)
	if !strings.EqualFold(door.Motility.Text, "Sessile") {
		return
	}
	for _, room := range f.Rooms {
		isListed := slices.ContainsFunc(room.Objects, func(listed diag.Word) bool { return listed.Text == name.Text })
		if room != from && room.Name.Text != to {
			continue
		} else if door.Location.Text == room.Name.Text {
			door.Location = diag.Word{}
		}
		if !isListed {
			room.Objects = append(room.Objects, name)
		}
	}
}

func (f *File) declares(owner, field string) bool {
	return slices.ContainsFunc(f.Variables, func(v *Variable) bool { return v.Owner.Text == owner && v.Name.Text == field })
}
