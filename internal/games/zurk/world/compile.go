package world

import (
	"strconv"

	"playproof/internal/format/diag"
	"playproof/internal/games/zurk/wdl"
)

// FixedCommands are the built-in commands whose names no action may take.
var FixedCommands = []string{"look", "inventory", "actions"}

// compiler first declares every name, so that any may be used before its
// declaration, and then compiles the conds. It lets go of each declaration as it does.
type compiler struct {
	// log is report, but for while the library's clauses are compiled.
	log, report *diag.Log
	file        *wdl.File
	world       *World

	names   nameSet
	values  map[string]Value
	objects map[string]int
	// keys are the values of the objects' constants called "key".
	keys []diag.Word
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

	// ending are the clauses whose "end" wins if there is no "win".
	ending []*Clause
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
		objects: map[string]int{},
		fields:  map[string]*field{}, allowed: map[*Term]valueSet{}, reported: map[diag.Span]bool{},
	}
	c.world.Rooms, c.world.Objects = make([]Room, 0, len(file.Rooms)), make([]Object, 0, len(file.Objects))
	c.world.Places = make([]Place, 0, 1+len(file.Objects)+len(file.Variables))
	c.world.Names = make([]string, 0, len(file.Rooms)+len(file.Objects)+len(builtInValues))
	c.declareRooms()
	c.declareObjects()
	c.declareHolders()
	c.settleFits()
	c.placeObjects()
	c.declareVariables()
	c.readSettings()
	c.checkReferences()
	c.settleSight()
	c.declareActions()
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
			room, _ := c.lookUpRoom(value)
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
		c.lookUpRoom(name)
	}
	for _, name := range c.file.ObjectRefs {
		c.lookUpObject(name)
	}
	c.file.RoomRefs, c.file.ObjectRefs = nil, nil
}

func (c *compiler) compileRooms() {
	for i, syntax := range c.file.Rooms {
		c.file.Rooms[i] = nil
		index, declared := c.room(syntax.Name.Text)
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
		c.world.Objects[i].Description, c.file.Objects[i] = c.cond(syntax.Description, descriptionScope), nil
	}
}

// settleEndings keeps WDL 1.0, which has no "win", winnable.
func (c *compiler) settleEndings() {
	for _, clause := range c.ending {
		for i := range clause.Body {
			if clause.Body[i].Kind == wdl.End && !c.hasWin {
				clause.Body[i].Kind = wdl.Win
			}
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
