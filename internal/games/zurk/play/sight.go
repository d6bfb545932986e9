package play

import (
	"slices"
	"strings"

	"playproof/internal/games/zurk/wdl"
	"playproof/internal/games/zurk/world"
)

// IsDark reports whether the player is in a dark room with no light.
func (p *Player) IsDark() bool { return p.machine.Holds(p.adventure.Dark) }

// Holds reports whether an object is in the player's hands.
func (p *Player) Holds(object int) bool { return p.machine.IsAt(object, p.adventure.Inventory) }

// Carried lists what the player holds, in alphabetical order.
func (p *Player) Carried() []int { return p.objectsAt(p.adventure.Inventory) }

// Inventory names the objects carried, in alphabetical order.
func (p *Player) Inventory() []string { return p.adventure.NamesOf(p.Carried()) }

// AtHand lists what is carried and, unless it is dark, what is in the room, each
// with whatever can be seen in or on it.
func (p *Player) AtHand() []int { return p.WithContents(slices.Concat(p.inRoom(), p.Carried())) }

// WithContents follows each of some objects with all that can be seen in or on it.
func (p *Player) WithContents(objects []int) (all []int) {
	for _, object := range objects {
		all = append(append(all, object), p.WithContents(p.Contents(object))...)
	}
	return all
}

// Contents lists what is in or on an object, unless that is shut.
func (p *Player) Contents(holder int) []int {
	object := &p.adventure.Objects[holder]
	if object.Holds == world.Nothing || p.isShut(holder) {
		return nil
	}
	return p.objectsAt(object.Value)
}

func (p *Player) isShut(holder int) bool {
	open := p.adventure.Objects[holder].Open
	return open != nil && !p.machine.Holds(open)
}

func (p *Player) inRoom() []int {
	if p.IsDark() {
		return nil
	}
	return p.objectsAt(world.Value(p.machine.State.Room()))
}

func (p *Player) objectsAt(location world.Value) (objects []int) {
	for _, object := range p.adventure.alphabetical {
		if p.machine.IsAt(object, location) {
			objects = append(objects, object)
		}
	}
	return objects
}

// Look describes the room and lists its objects.
func (p *Player) Look() []Entry {
	if p.IsDark() {
		return []Entry{{Room, p.adventure.Darkness}}
	}
	entries, here := entriesOf(p.machine.Describe(p.Room().Description), Room), p.inRoom()
	if len(here) > 0 {
		entries = append(entries, Entry{Room, "You see: " + p.adventure.List(here) + "."})
	}
	return append(entries, p.listContents(here, Room)...)
}

// Examine describes an object that is at hand.
func (p *Player) Examine(index int) Reply {
	if p.IsDark() {
		return Say(Warning, "It is too dark to see.")
	}
	entries := entriesOf(p.machine.Describe(p.adventure.Objects[index].Description), Output)
	entries = append(entries, p.listContents([]int{index}, Output)...)
	if len(entries) > 0 {
		return Reply{Entries: entries}
	}
	return Say(Output, "You see nothing special about %s.", p.adventure.TheObject(index))
}

// LookInside tells what a container that is at hand holds.
func (p *Player) LookInside(container int) Reply {
	name := world.Capitalised(p.adventure.TheObject(container))
	if p.isShut(container) {
		return Say(Output, "%s is closed.", name)
	} else if entries := p.listContents([]int{container}, Output); len(entries) > 0 {
		return Reply{Entries: entries}
	}
	return Say(Output, "%s is empty.", name)
}

// listContents gives a line to each holder, among some objects or within them, that shows anything.
func (p *Player) listContents(objects []int, kind Kind) (entries []Entry) {
	for _, holder := range p.WithContents(objects) {
		if contents := p.Contents(holder); len(contents) > 0 {
			where := map[world.Holding]string{world.In: "In ", world.On: "On "}[p.adventure.Objects[holder].Holds]
			entries = append(entries, Entry{kind, where + p.adventure.TheObject(holder) + ": " + p.adventure.List(contents) + "."})
		}
	}
	return entries
}

// outlook is what a command may change of the player's view, and not mention.
type outlook struct {
	room *world.Room
	dark bool
	shut []int
}

func (p *Player) outlook() outlook {
	shut := slices.DeleteFunc(slices.Clone(p.adventure.lidded), func(holder int) bool { return !p.isShut(holder) })
	return outlook{p.Room(), p.IsDark(), shut}
}

// revealed describes a room that was entered, lit or darkened, or else what was opened.
func (p *Player) revealed(before outlook) []Entry {
	if p.Room() != before.room || p.IsDark() != before.dark {
		return p.Look()
	}
	opened := slices.DeleteFunc(before.shut, func(holder int) bool { return p.isShut(holder) || !slices.Contains(p.AtHand(), holder) })
	return p.listContents(opened, Output)
}

// TheObject is what an object is called, with its article.
func (a *Adventure) TheObject(object int) string { return a.The(a.Objects[object].Name) }

// NamesOf gives the declared names of some objects.
func (a *Adventure) NamesOf(objects []int) []string {
	names := make([]string, len(objects))
	for i, object := range objects {
		names[i] = a.Objects[object].Name
	}
	return names
}

// List writes out what some objects are called.
func (a *Adventure) List(objects []int) string {
	names := a.NamesOf(objects)
	for i, name := range names {
		names[i] = a.Shown(name)
	}
	return strings.Join(names, ", ")
}

func entriesOf(lines []world.Line, printed Kind) (entries []Entry) {
	kinds := map[wdl.StatementKind]Kind{wdl.Print: printed, wdl.Warn: Warning, wdl.Error: Error}
	for _, line := range lines {
		entries = append(entries, Entry{kinds[line.Kind], line.Text})
	}
	return entries
}
