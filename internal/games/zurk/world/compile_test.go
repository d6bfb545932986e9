package world_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/zurk/world"
)

// base is one line, so that what a case adds starts on line 2.
const base = `Room(hall) { Description = "H"; Objects = { ObjRef(door) } } Room(yard) { Description = "Y"; Objects = { ObjRef(door) } } ` +
	`Object(door) { Description = "D"; Motility = Sessile; } Object(fog) { Description = "F"; Motility = Scenery; Location = Nowhere; } ` +
	`Object(lamp) { Words = { lantern } Description = "L"; Motility = Mobile; Location = hall; } ` +
	`Variable(lamp.lit) { Values = {no, yes} InitVal = no; } Variable(age) { Values = {1, 2} InitVal = 1; }` + "\n"

func compile(text string) (*world.World, []diag.Problem) {
	return world.Compile(diag.NewSource("test.wdl", text))
}

func doing(statements string) string {
	return "Action(do, 1) { cond { default { " + statements + " } } }"
}
func asking(test string) string { return "Action(do, 1) { cond { (" + test + ") { } } }" }

// Each case gives exactly these problems, written as "«underlined» message; hint".
var faults = []struct{ added, want string }{
	{`Room(hall) { Description = ""; }`, `«hall» "hall" is declared twice; it is also on line 1`},
	{`Room(Lamp) { Description = ""; }`, `«Lamp» "Lamp" differs only by case from "lamp"; that is on line 1`},
	{`Room(nowhere) { Description = ""; }`, `«nowhere» "nowhere" is built in, so it cannot be declared; choose another name`},
	{`Action(hall, 0) { cond { default { } } }`, `«hall» "hall" is declared twice; it is also on line 1`},
	{`Action(Look, 0) { cond { default { } } }`, `«Look» "Look" is a built-in command, so no action may take that name`},
	{`Action(do, 5) { cond { default { } } }`, `«5» "do" has too many arguments: the limit is 4`},
	{`Room(r) { Description = ""; Movements = { Move(up) = hall; Move(up) = yard; } }`, `«up» "up" is declared twice; it is also on line 2`},
	{`Room(r) { Description = ""; Movements = { Move(up) { cond { (near($1)) { } } } } }`, `«$1» there is no $1: a move takes 0 arguments`},
	{`Room(r) { Description = cond { default { win; } } }`, `«win» a description may only print`},
	{`Room(r) { }`, `«r» "r" has no Description; add Description = "What the player sees.";`},
	{`Room(r) { Description = ""; Objects = { ObjRef(lamb) } }`, `«lamb» unknown object "lamb"; did you mean "lamp"?`},
	{`Object(o) { Description = ""; Motility = Mobile; }`, `«o» "o" has no starting place; list it in a room's Objects, or give it a Location`},
	{`Object(o) { Description = ""; Motility = Mobil; Location = hall; }`, `«Mobil» unknown motility "Mobil"; did you mean "Mobile"?`},
	{`Object(o) { Description = ""; Motility = Mobile; Location = yrad; }`, `«yrad» unknown location "yrad" for "o"; did you mean "yard"?`},
	{`Object(o) { Description = ""; Motility = Scenery; Location = Inventory; }`, `«Inventory» "o" is Scenery, so it cannot be carried`},
	{`Room(r) { Description = ""; Objects = { Object(o) { Description = ""; Motility = Mobile; Location = hall; } } }`,
		`«hall» "o" has two starting places: a room lists it on line 2; remove one of them`},
	{`Room(r) { Description = ""; Objects = { Object(o) { Description = ""; Motility = Mobile; } } } Room(s) { Description = ""; Objects = { ObjRef(o) } }`,
		`«o» "o" is listed by another room too, on line 2; only a Sessile object can be in several rooms`},
	{`Variable(lamp.lit) { Values = {a} InitVal = a; }`, `«lit» "lit" is declared twice; it is also on line 1`},
	{`Variable(Location) { Values = {a} InitVal = a; }`, `«Location» "Location" is built in, so it cannot be declared; choose another name`},
	{`Variable(v) { Values = {a, b} InitVal = c; }`, `«c» "c" is not one of the Values of "v"; use a or b`},
	{`Variable(v) { Values = {a, a} InitVal = a; }`, `«a» (warning) "a" is listed twice in Values; once is enough`},
	{`Object(o) { Description = ""; Motility = Mobile; Location = hall; Vars = { Variable(lamp.v) { Values = {a} InitVal = a; } } }`,
		`«lamp» a variable of "lamp" cannot be declared inside "o"; move it to the top level`},
	{`World { Start = lamp; }`, `«lamp» unknown room "lamp"; use hall or yard`},
	{`World { Carry = 1; Carry = 2; }`, `«Carry» Carry is given twice; it is also on line 2`},

	{asking(`lamp.lit = yess`), `«yess» "yess" is not one of the values of lamp.lit; did you mean "yes"?`},
	{asking(`hall = $1.lit`), `«hall» "hall" is not one of the values of $1.lit; use no or yes`},
	{asking(`$1.lti = no`), `«lti» no object has a variable "lti"; did you mean "lit"?`},
	{asking(`door.lit = no`), `«lit» "door" has no variable "lit"; use Motility or location`},
	{asking(`Plyer.age = 1`), `«Plyer» unknown object "Plyer"; did you mean "Player"?`},
	{asking(`Player.location = Hall`), `«Hall» unknown room "Hall"; did you mean "hall"?`},
	{asking(`Player.location = RoomRef(hal)`), `«hal» unknown room "hal"; did you mean "hall"?`},
	{asking(`$1 = lantern`), `«lantern» unknown object "lantern"; that is only a word to type for "lamp"`},
	{asking(`near($0)`), `«$0» there is no $0: the first argument is $1`},

	{doing(`door.location = hall;`), `«door.location» "door" is Sessile, so it cannot be moved; make it Mobile, or Scenery if it must not be carried`},
	{doing(`lamb.location = yrad;`), `«lamb» unknown object "lamb"; did you mean "lamp"?` + "\n" + `«yrad» unknown room "yrad"; did you mean "yard"?`},
	{doing(`fog.location = Inventory;`), `«fog.location» "fog" is Scenery, so it cannot be carried`},
	{doing(`$1.Motility = Mobile;`), `«$1.Motility» $1.Motility cannot be assigned`},
	{doing(`Player.location = Nowhere;`), `«Nowhere» Player.location cannot be "Nowhere", which is not a room; use hall or yard`},
	{doing(`lamp.location = door.location;`), `«door.location» "door" is in several rooms, so its location cannot be copied`},
	{doing(`lamp.lit = Player.age;`), `«Player.age» lamp.lit can hold none of the values of Player.age`},
	{doing(`lamp.location = next(lamp.location);`), `«lamp.location» next and previous need a declared variable, and lamp.location is not one`},

	{doing(`print("a")`), `«)» expected ";" after this`},
	{doing(`pritn("a");`), `«pritn» expected an assignment, print, warn, error, refuse, end, win, doom or cond, found "pritn"; did you mean "print"?`},
	{doing(`print("a\tb");`), `«\» unknown escape in a string; a backslash starts \", \\ or \n`},
	{doing(`print("a”);`), `«”» this is a curly quote, as a word processor writes them; use a straight one: "`},
	{asking(`lamp.lit == no`), `«==» WDL has no "=="; write a single "="`},
	{`World { Title = "open`, `«"open» this string is not closed on its line; end it with ", and join lines with +`},
	{`/* open`, `«/* open» this comment is never closed; end it with */`},
	{`Turn { cond { } }`, `«cond» a cond needs at least one clause; write (TEST) { … } or default { … }`},
	{`Room(r) { Description = ""; Room(s) { Description = ""; }`, `«Room» expected the "}" that closes "r", found "Room"`},
	{`Room(r) { Description = "";`, `«;» expected "}" after this, but the file ends`},
	{asking(strings.Repeat("(", 197) + "near(lamp)" + strings.Repeat(")", 197)), `«(» brackets are nested too deeply: the limit is 200`},

	// A syntax error hides nothing before it or in other declarations, and invents nothing.
	{doing(`lamp.lit = on; ?`) + asking(`near($2)`),
		`«on» "on" is not one of the values of lamp.lit; did you mean "no"?` + "\n" + `«?» unexpected character "?"` + "\n" +
			`«do» "do" is declared twice; it is also on line 2` + "\n" + `«$2» there is no $2: "do" takes 1 argument`},
	{`Room(r) { Description ""; Objects = { Object(o) { Description = ""; Motility = Mobile; Vars = { Variable(v) { Values = {a} InitVal = a; } } } } }` + asking(`o.v = a`),
		`«""» expected "=", found a string`},
	{`Rom(cellar) { Description = ""; }` + asking(`Player.location = cellar`),
		`«Rom» expected Room, Object, Action, Variable, World, Turn or Topic, found "Rom"; did you mean "Room"?`},
}

func TestFaultsAreNamedAndPlaced(t *testing.T) {
	for _, fault := range faults {
		compiled, problems := compile(base + fault.added)
		var got []string
		for _, problem := range problems {
			underlined := []rune(problem.Excerpt)[problem.Column-1:][:problem.Length]
			severity := map[diag.Severity]string{diag.Warning: "(warning) "}[problem.Severity]
			got = append(got, fmt.Sprintf("«%s» %s%s", string(underlined), severity, problem.Sentence()))
		}
		if text := strings.Join(got, "\n"); text != fault.want {
			t.Errorf("%s\n got: %s\nwant: %s", fault.added, text, fault.want)
		}
		if (compiled == nil) != diag.HasErrors(problems) {
			t.Errorf("%s: there is a world exactly when there is an error", fault.added)
		}
	}
}

var sound = []string{
	base,
	base + asking(strings.Repeat("(", 196)+"near(lamp)"+strings.Repeat(")", 196)),
	"ROOM(a){DESCRIPTION=\"x\"+\"y\";OBJECTS={OBJECT(o){description=\"\";motility=MOBILE;},};};\u2003// note\n/* note */" +
		"action(go,0){COND{(PLAYER.LOCATION=roomref(a)&!(o.Location!=INVENTORY)){WIN;};DEFAULT{END;}}}",
	base + doing(`print("`+strings.Repeat("(", 300)+`"); /* `+strings.Repeat("{", 300)+` */`),
	// Keywords are not reserved.
	`Room(cond) { Description = ""; } Object(end) { Description = ""; Motility = Mobile; Location = cond; }
	Object(near) { Description = ""; Motility = Mobile; Location = cond; } Variable(end.next) { Values = {next, default, Room} InitVal = next; }
	Action(print, 0) { cond { (near.location = cond | near(near)) { end.next = next; end.next = Room; end.next = next(end.next); end; } } }`,
	`Room(кухня) { Description = ""; Movements = { Move(北) { cond { default { Player.location = Room(कमरा) { Description = ""; }; } } } } }`,
}

func TestSoundWorldsLoadCleanly(t *testing.T) {
	for _, text := range sound {
		if compiled, problems := compile(text); compiled == nil || len(problems) > 0 {
			t.Errorf("%s\n%v", text, problems)
		}
	}
}

func TestCanonicalTextFollowsPlayAndNotProse(t *testing.T) {
	canonical := func(added string) string {
		compiled, _ := compile(base + added)
		return game.HashOf(compiled.WriteCanonical)
	}
	plain := canonical(doing(`lamp.lit = yes;`))
	if canonical(`World { Title = "T"; } // note`+"\n"+doing(`print("On."); lamp . lit=yes;`)) != plain {
		t.Error("prose or layout changes the canonical text")
	}
	for _, other := range []string{doing(`lamp.lit = no;`), doing(`lamp.lit = yes; win;`), `World { Carry = 1; }` + doing(`lamp.lit = yes;`)} {
		if canonical(other) == plain {
			t.Errorf("%s plays differently, but has the same canonical text", other)
		}
	}
}

// FuzzCompile also runs what compiles: a refused command must change nothing.
func FuzzCompile(f *testing.F) {
	for _, text := range sound {
		f.Add(text)
	}
	for _, fault := range faults {
		f.Add(base + fault.added)
	}
	f.Add(base + `World { Carry = 1; } Turn { cond { (near(door)) { Player.age = next(Player.age); } } }` +
		doing(`$1.location = Inventory; $1.lit = previous($1.lit); print($1 + $1.lit + door.location);`))
	f.Fuzz(func(t *testing.T, text string) {
		compiled, problems := compile(text)
		if (compiled == nil) != diag.HasErrors(problems) {
			t.Fatalf("the world is %v with problems %v", compiled, problems)
		} else if compiled == nil {
			return
		}
		compiled.WriteCanonical(io.Discard)
		machine, objects := compiled.NewMachine(), compiled.AllObjects()
		machine.Describe(compiled.Rooms[machine.State.Room()].Description)
		for _, verb := range compiled.Verbs(machine.State.Room()) {
			for command := range verb.Commands(objects[:min(len(objects), 4)]) {
				before := slices.Clone(machine.State)
				if machine.Do(command) == world.Refused && (!slices.Equal(machine.State, before) || len(machine.Lines) > 0) {
					t.Fatalf("the refused %q left a mark", verb.Name)
				}
			}
		}
	})
}
