package prove

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// author writes small random worlds with every feature of WDL.
type author struct {
	*rand.Rand
	rooms, things []string
	// arity is that of the command being written.
	arity int
	// hasBox adds a container, and hasPurse a number.
	hasBox, hasPurse bool
}

func randomWorld(seed, stream uint64) string {
	a := &author{Rand: rand.New(rand.NewPCG(seed, stream))}
	a.rooms, a.things = []string{"hall", "loft", "yard", "well"}[:2+a.IntN(3)], []string{"lamp", "key", "coin"}[:2+a.IntN(2)]
	a.hasBox, a.hasPurse = len(a.things) == 2 && a.IntN(2) == 0, a.IntN(4) == 0
	parts := []string{
		a.pick("", "", "World { Carry = 0; }", "World { Carry = 1; }", "World { Carry = 1; }", "World { Carry = 2; }"),
		"Variable(clock) { Values = {0, 1, 2} InitVal = 0; }",
		"Variable(home) { Values = {loft, Nowhere, hall, Inventory} InitVal = hall; }",
		a.object("door", "Sessile", "", "Variable(oil) { Values = {1, 0} InitVal = 0; }"),
		a.object("ring", "Sessile", a.pick("Inventory", "hall", "Nowhere"), ""),
		a.object("ghost", "Scenery", a.pick(a.room(), "Nowhere"), ""),
	}
	if a.hasBox {
		parts = append(parts, `Object(box) { Description = ""; Motility = `+a.pick("Mobile", "Sessile")+`; Location = hall; Holds = In; Vars = { open = yes } }
Action(stow, 1) { cond { ($1.location = Inventory & near(box)) { $1.location = box; } } }
Action(slam, 0) { cond { (near(box) & box.open = yes) { box.open = no; } (near(box) & `+a.pick("near(key)", "Player.clock = 0", "near(box)")+`) { box.open = yes; } } }`)
	}
	if a.hasPurse {
		parts = append(parts, "Variable(purse) { Values = {0..3} InitVal = 2; }")
	}
	for i := range a.rooms {
		parts = append(parts, a.declareRoom(i))
	}
	variables := []string{"Variable(oil) { Values = {0, 1, 2} InitVal = 2; }", "", "Variable(oil) { Values = {1} InitVal = 1; }"}
	for i, thing := range a.things {
		parts = append(parts, a.object(thing, "Mobile", a.pick(a.room(), a.room(), a.location()), variables[i]))
	}
	return strings.Join(append(parts, a.actions()...), "\n")
}

func (a *author) pick(choices ...string) string { return choices[a.IntN(len(choices))] }
func (a *author) room() string                  { return a.pick(a.rooms...) }
func (a *author) location() string              { return a.pick(a.room(), "Inventory", "Nowhere") }

// some joins from least to most pieces.
func (a *author) some(least, most int, between string, piece func() string) string {
	pieces := make([]string, least+a.IntN(most-least+1))
	for i := range pieces {
		pieces[i] = piece()
	}
	return strings.Join(pieces, between)
}

func (a *author) description() string {
	return a.pick(`"";`, `"";`, fmt.Sprintf(`cond { (%s) { print("a"); } (%s) { print("b"); } }`, a.test(1), a.test(0)))
}

func (a *author) object(name, motility, location, variables string) string {
	if location != "" {
		location = "Location = " + location + ";"
	}
	return fmt.Sprintf("Object(%s) { Description = %s Motility = %s; %s Vars = { %s } }", name, a.description(), motility, location, variables)
}

// declareRoom gives a room a way on, and perhaps no way back. Its move "wait"
// hides the action.
func (a *author) declareRoom(i int) string {
	next, previous := a.rooms[(i+1)%len(a.rooms)], a.rooms[max(i-1, 0)]
	moves := a.pick("Move(on) = "+next+";", fmt.Sprintf("Move(on) { cond { (%s) { Player.location = %s; } } }", a.test(1), next)) +
		a.pick("", "Move(back) = "+previous+";", "Move(back) = "+previous+";") + a.pick("", "", "Move(wait) { "+a.cond(0)+" }")
	objects := ""
	if i == 0 || a.IntN(2) == 0 {
		objects = "ObjRef(door)"
	}
	return fmt.Sprintf("Room(%s) { Description = %s Objects = { %s } Movements = { %s } }", a.rooms[i], a.description(), objects, moves)
}

func (a *author) actions() []string {
	actions := []string{
		"Action(get, 1) { cond { (near($1)) { $1.location = Inventory; } } }",
		a.pick("", "Action(drop, 1) { cond { ($1.location = Inventory) { $1.location = Player.location; } } }"),
		fmt.Sprintf("Action(pray, 0) { cond { (%s & %s) { %s } } }", a.pick(a.test(0), a.thing()+".location = "+a.location()+" & Player.location = "+a.room()), a.test(1), a.pick("win;", "win;", "end;")),
		fmt.Sprintf("Action(wait, 0) { %s %s }", a.pick("", "Words = { rest }", "Free = yes;"), a.cond(1)),
		a.timer(),
		a.some(0, 2, "\n", func() string { return "Turn { " + a.cond(1) + " }" }),
		a.pick("", "", "", "Turn { cond { (ghost.location = hall) { ghost.location = loft; } default { ghost.location = hall; } } }"),
	}
	for a.arity = 1; a.arity <= 2; a.arity++ {
		actions = append(actions, a.pick("", fmt.Sprintf("Action(use%d, %[1]d) { %s }", a.arity, a.cond(1))))
	}
	// Most of these commands only print.
	a.arity = 2
	says := fmt.Sprintf(`(%s) { print(""); } ($1 = key & $2 = door) { %s } (%s) { cond { (%s) { print(""); } } }`, a.test(1), a.statement(0), a.test(1), a.test(0))
	return append(actions, a.pick("", "", `Action(show, 2) { cond { `+says+` default { warn(""); } } }`))
}

// timer is a deadline, a lamp, a harmless clock, or nothing, counted in one of several ways.
func (a *author) timer() string {
	step := a.pick("Player.time = previous(Player.time);", "Player.time = Player.time - 1;",
		"cond { (Player.time = 1) { Player.time = 0; } (Player.time = 2) { Player.time = 1; } (Player.time = 3) { Player.time = 2; } (Player.time = 4) { Player.time = 3; } }")
	expiry := a.pick("end;", "end;", `print("");`, "key.location = Nowhere;", "doom; lamp.location = Nowhere;", "Player.location = hall;")
	return a.pick("", fmt.Sprintf(`Variable(time) { Values = {0..4} InitVal = 4; }
Turn { cond { (%s) { %s } } } Turn { cond { (Player.time = 0) { %s } } }`, a.pick("Player.time > 0", "Player.time > 0", "near(lamp)", "Player.clock = 1"), step, expiry))
}

// either is an argument, if there is one, as often as it is the name.
func (a *author) either(name string) string {
	if a.arity == 0 {
		return name
	}
	return a.pick(name, fmt.Sprint("$", 1+a.IntN(a.arity)))
}

func (a *author) thing() string   { return a.either(a.pick(a.things...)) }
func (a *author) anyone() string  { return a.pick(a.thing(), a.thing(), "ghost", "door", "ring") }
func (a *author) counter() string { return a.pick("Player.clock", a.either("lamp")+".oil", "door.oil") }

func (a *author) cond(depth int) string {
	body := func() string { return "{ " + a.some(1, 3, " ", func() string { return a.statement(depth) }) + " }" }
	clauses := a.some(1, 2, " ", func() string { return "(" + a.test(2) + ") " + body() })
	return "cond { " + clauses + a.pick("", "", " default "+body()) + " }"
}

func (a *author) test(depth int) string {
	if depth > 0 && a.IntN(3) > 0 {
		return a.pick("", "", "!") + "(" + a.some(2, 3, a.pick(" & ", " & ", " | "), func() string { return a.test(depth - 1) }) + ")"
	}
	if a.hasPurse && a.IntN(4) == 0 {
		return "Player.purse" + a.pick(" < ", " >= ") + a.pick("2", "Player.clock + 1")
	}
	is := a.pick(" = ", " = ", " != ")
	return a.pick(
		"near("+a.anyone()+")",
		"Player.location"+is+a.room(),
		a.thing()+".location"+is+a.location(),
		a.anyone()+".location"+is+a.pick(a.anyone()+".location", "Player.location", "Player.home"),
		a.counter()+is+a.pick("0", "1", a.counter()),
		a.pick(a.thing()+is+a.thing(), a.thing()+".Motility"+is+"Mobile"),
	)
}

func (a *author) statement(depth int) string {
	switch {
	case depth > 0 && a.IntN(5) == 0:
		return a.cond(depth - 1)
	case a.IntN(14) == 0:
		return a.pick("end;", `error("!");`, `error("!");`, "win;")
	case a.IntN(16) == 0:
		return "doom;"
	case a.hasPurse && a.IntN(4) == 0:
		return "Player.purse = Player.purse" + a.pick(" - 2", " + 1", " - Player.clock") + ";"
	}
	counter, shift := a.counter(), a.pick("next", "previous")
	return a.pick(
		a.thing()+".location = "+a.pick(a.location(), "Player.location", a.thing()+".location", "Player.home"),
		a.either("ghost")+".location = "+a.pick(a.room(), "Player.location", a.thing()+".location", a.either("lamp")+".location"),
		a.pick("Player.location", "Player.home")+" = "+a.pick("hall", "loft", a.thing()+".location", "ghost.location"),
		counter+" = "+shift+"("+counter+")",
		counter+" = "+a.pick("0", "1", a.counter(), shift+"("+a.counter()+")"),
		`print("")`,
	) + ";"
}
