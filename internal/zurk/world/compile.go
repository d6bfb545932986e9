package world

import (
	"strconv"

	"playproof/internal/diag"
	"playproof/internal/zurk/wdl"
)

// FixedCommands are the built-in commands whose names no action may take.
var FixedCommands = []string{"look", "inventory", "actions"}

// compiler first declares every name, so that any may be used before its
// declaration, and then compiles the conds.
type compiler struct {
	// log is report, but for while the library's clauses are compiled.
	log, report *diag.Log
	file        *wdl.File
	world       *World

	names          nameSet
	values         map[string]Value
	rooms, objects map[string]int
	// wordFor gives the object that each of its other words stands for.
	wordFor map[string]string
	// fields holds, by name, location, Motility and the variables; "" is the
	// object itself.
	fields map[string]*field
	// locations are the rooms, Nowhere and Inventory.
	locations []Value
	// allowed holds the values of each variable and of the player's location.
	allowed map[*Term]valueSet
	// reported holds where unknown names have been reported.
	reported map[diag.Span]bool

	// holders are the objects that things can be in or on.
	holders       []int
	near, carried reach
	dark          sized
	roomVariables map[roomVariable]*Term
	visits        map[int]*visit
	// spent measures the code that the compiler has made.
	spent  int
	shared sharing

	// ends are the "end" statements that win if there is no "win".
	ends   []*Statement
	hasWin bool
}

// field is one name after a dot, for every object that has it; the player is None.
type field struct {
	terms  map[int]*Term
	values valueSet
}

type roomVariable struct {
	room int
	name string
}

// Compile reads a game file and reports all its faults. The world is nil exactly
// when one of them is an error.
func Compile(source *diag.Source) (*World, []diag.Problem) {
	log := diag.NewLog(source)
	file := wdl.Parse(log)
	if file == nil {
		return nil, log.Problems()
	}
	c := &compiler{
		log: log, report: log, file: file,
		world:         &World{Carry: None, Darkness: "It is pitch dark, and you can't see a thing.", displayNames: map[string]string{}},
		roomVariables: map[roomVariable]*Term{}, visits: map[int]*visit{},
		names: newNameSet(builtInNames...), values: map[string]Value{},
		rooms: map[string]int{}, objects: map[string]int{}, wordFor: map[string]string{},
		fields: map[string]*field{}, allowed: map[*Term]valueSet{}, reported: map[diag.Span]bool{},
	}
	c.declareRooms()
	c.declareObjects()
	c.declareHolders()
	c.settleFits()
	c.placeObjects()
	c.declareVariables()
	c.readSettings()
	c.checkReferences()
	c.settleSight()
	c.compileRooms()
	c.compileObjects()
	c.compileActions()
	for _, turn := range file.Turns {
		c.world.Turns = append(c.world.Turns, c.cond(turn, scope{where: "a Turn"}))
	}
	if log.Failed() {
		return nil, log.Problems()
	}
	c.recordVisits()
	c.settleEndings()
	c.checkStartingLoad()
	return c.world, log.Problems()
}

func (c *compiler) readSettings() {
	given := map[string]int{}
	for _, setting := range c.file.Settings {
		key, value := setting.Key, setting.Value
		if line, repeated := given[key.Text]; repeated {
			c.log.Errorf(key.Span, "%s is given twice", key.Text)
			c.log.Hintf("it is also on line %d", line)
		}
		given[key.Text] = key.Line
		switch key.Text {
		case "Title":
			c.world.Title = value.Text
		case "Intro":
			c.world.Intro = value.Text
		case "Darkness":
			c.world.Darkness = value.Text
		case "Library":
			c.prepareForLibrary()
		case "Start":
			room, _ := c.lookUp(value, "room", c.rooms)
			c.world.Places[PlayerPlace].Start = int32(room)
		case "Carry":
			c.world.Carry = number(value.Text)
		}
	}
}

// number reads digits. Too many give the largest int32, which is past any limit.
func number(digits string) int {
	n, _ := strconv.ParseInt(digits, 10, 32)
	return int(n)
}

func (c *compiler) checkReferences() {
	for _, name := range c.file.RoomRefs {
		c.lookUp(name, "room", c.rooms)
	}
	for _, name := range c.file.ObjectRefs {
		c.lookUp(name, "object", c.objects)
	}
}

func (c *compiler) compileRooms() {
	for _, syntax := range c.file.Rooms {
		index, declared := c.rooms[syntax.Name.Text]
		description := c.cond(syntax.Description, descriptionScope)
		var moves []*Verb
		names := nameSet{}
		for _, move := range syntax.Moves {
			c.declare(names, move.Name)
			moves = append(moves, &Verb{Name: move.Name.Text, Span: move.Name.Span, Room: index, Body: c.cond(move.Body, scope{where: "a move"})})
		}
		if declared {
			c.world.Rooms[index].Description, c.world.Rooms[index].Moves = description, moves
		}
	}
}

func (c *compiler) compileObjects() {
	for i, syntax := range c.file.Objects {
		c.world.Objects[i].Description = c.cond(syntax.Description, descriptionScope)
	}
}

// settleEndings keeps WDL 1.0, which has no "win", winnable.
func (c *compiler) settleEndings() {
	if !c.hasWin {
		for _, end := range c.ends {
			end.Kind = wdl.Win
		}
	}
}

func (c *compiler) checkStartingLoad() {
	carried := c.world.NewMachine().carried()
	for _, setting := range c.file.Settings {
		if setting.Key.Text == "Carry" && carried > c.world.Carry {
			c.log.Warnf(setting.Value.Span, "the player starts with %s, which is more than Carry allows", diag.Count(carried, "object"))
		}
	}
}
