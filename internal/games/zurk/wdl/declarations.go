package wdl

import (
	"cmp"
	"strings"

	"playproof/internal/format/diag"
)

func (p *parser) declaration() {
	switch {
	case p.at("Room") || p.at("RoomRef"):
		p.room()
	case p.at("Object") || p.at("ObjRef"):
		p.object()
	case p.at("Variable"):
		p.variable()
	case p.accept("Action"):
		p.action()
	case p.accept("Topic"):
		p.topic()
	case p.accept("World"):
		p.header()
	case p.accept("Turn"):
		p.file.Turns = append(p.file.Turns, p.body())
	default:
		p.keyword("Room", "Object", "Action", "Variable", "World", "Turn", "Topic")
	}
}

// header = "World" "{" (("Title" | "Intro" | "Darkness") "=" string ";" | "Start" "=" NAME ";"
//
//	| "Carry" "=" INT ";" | "Library" "=" "Standard" ";")* "}"
func (p *parser) header() {
	p.block(func() {
		setting := Setting{Key: p.keyword("Title", "Intro", "Start", "Carry", "Library", "Darkness")}
		p.expect("=")
		switch setting.Key.Text {
		case "Start":
			setting.Value = p.name()
		case "Library":
			setting.Value = p.keyword("Standard")
		case "Carry":
			setting.Value = p.integer()
		default:
			setting.Value = p.string()
		}
		if !p.stuck {
			p.file.Settings = append(p.file.Settings, setting)
		}
		p.semicolon()
	})
}

func (p *parser) integer() diag.Word {
	if strings.Trim(p.token.Text, "0123456789") != "" {
		p.fail("a whole number")
	}
	return p.word(nameToken, "a whole number")
}

// string = STRING ("+" STRING)*
func (p *parser) string() diag.Word {
	var joined strings.Builder
	start := p.token.Span
	for more := true; more; more = p.accept("+") {
		joined.WriteString(p.word(stringToken, "a string in double quotes").Text)
	}
	return diag.Word{Text: joined.String(), Span: start}
}

// room = "RoomRef" "(" NAME ")"
//
//	| "Room" "(" NAME ")" "{" [name] described ["Vars" vars] ["Objects" "=" "{" objects "}"] ["Movements" "=" "{" move* "}"] "}"
func (p *parser) room() diag.Word {
	if p.keyword("Room", "RoomRef").Text == "RoomRef" {
		name := p.bracketed()
		p.file.RoomRefs = append(p.file.RoomRefs, name)
		return name
	}
	room := &Room{Name: p.bracketed()}
	p.file.Rooms = append(p.file.Rooms, room)
	p.fields(room.Name, []string{"Description"}, []string{"Objects", "Movements", "Name", "Vars"}, func(key string) {
		switch key {
		case "Name":
			room.DisplayName = p.displayName()
		case "Vars":
			outer := p.owner
			p.owner = room.Name
			p.vars()
			p.owner = outer
		case "Description":
			room.Description = p.described()
		case "Objects":
			p.list(func() { room.Objects = append(room.Objects, p.object()) })
		case "Movements":
			p.expect("=")
			p.block(func() { room.Moves = append(room.Moves, p.move()) })
		}
	})
	return room.Name
}

// move = "Move" "(" NAME ")" ("{" cond "}" | "=" NAME ["through" NAME] ";")
func (p *parser) move() Move {
	p.expect("Move")
	name := p.bracketed()
	if !p.at("=") {
		return Move{Name: name, Body: p.body()}
	}
	p.expect("=")
	room := p.name()
	var door diag.Word
	if p.accept("through") {
		door = p.name()
	}
	p.semicolon()
	player := &Operand{Base: diag.Word{Text: "Player", Span: name.Span}, Field: diag.Word{Text: "location", Span: name.Span}}
	return Move{Name: name, Door: door, Body: Cond{always(Statement{Kind: Assign, Span: room.Span, Target: player, Source: &Operand{Base: room}})}}
}

// described = "Description" "=" (string ";" | cond)
func (p *parser) described() Cond {
	p.expect("=")
	if p.at("cond") {
		return p.cond()
	}
	text := p.string()
	p.semicolon()
	return Cond{always(Statement{Kind: Print, Span: text.Span, Text: []Part{{Literal: text.Text}}})}
}

func always(statement Statement) Clause {
	return Clause{Span: statement.Span, Body: []Statement{statement}}
}

// object = "ObjRef" "(" NAME ")"
//
//	| "Object" "(" NAME ")" "{" [name] [words] described "Motility" "=" ("Mobile" | "Sessile" | "Scenery") ";"
//	  ["Location" "=" NAME ";"] ["Vars" vars] ["Holds" "=" ("In" | "On") ";"] ["Fits" "=" "{" names "}"] "}"
func (p *parser) object() diag.Word {
	if p.keyword("Object", "ObjRef").Text != "Object" {
		name := p.bracketed()
		p.file.ObjectRefs = append(p.file.ObjectRefs, name)
		return name
	}
	object := &Object{Name: p.bracketed()}
	p.file.Objects = append(p.file.Objects, object)
	p.checkCount(object.Name)
	p.owner = object.Name
	p.fields(object.Name, []string{"Description", "Motility"}, []string{"Words", "Location", "Vars", "Name", "Holds", "Fits"}, func(key string) {
		switch key {
		case "Description":
			object.Description = p.described()
		case "Motility":
			object.Motility = p.assigned()
		case "Words":
			object.Words = p.names()
		case "Location":
			object.Location = p.assigned()
		case "Vars":
			p.vars()
		case "Name":
			object.DisplayName = p.displayName()
		case "Holds":
			object.Holder = cmp.Or(object.Holder, &Holder{})
			object.Holder.Holds = p.assigned()
		case "Fits":
			object.Holder = cmp.Or(object.Holder, &Holder{})
			object.Holder.Fits, object.Holder.HasFits = p.names(), true
		}
	})
	if !p.stuck {
		p.owner = diag.Word{}
	}
	return object.Name
}

// name = "Name" "=" string ";"
func (p *parser) displayName() string {
	p.expect("=")
	defer p.semicolon()
	return p.string().Text
}

// topic = "Topic" "(" NAME ")" (";" | "{" [name] [words] "}")
func (p *parser) topic() {
	topic := &Object{Name: p.bracketed(), IsTopic: true}
	topic.Motility, topic.Location = diag.Word{Text: "Sessile", Span: topic.Name.Span}, diag.Word{Text: "Nowhere", Span: topic.Name.Span}
	p.file.Objects = append(p.file.Objects, topic)
	p.checkCount(topic.Name)
	if !p.at("{") {
		p.semicolon()
		return
	}
	p.fields(topic.Name, nil, []string{"Words", "Name"}, func(key string) {
		switch key {
		case "Words":
			topic.Words = p.names()
		case "Name":
			topic.DisplayName = p.displayName()
		}
	})
}

// action = "Action" "(" NAME "," INT ")" "{" (words | ("Free" | "Library") "=" ("yes" | "no") ";")* cond "}"
func (p *parser) action() {
	p.expect("(")
	action := &Action{Name: p.name()}
	p.file.Actions = append(p.file.Actions, action)
	if !p.accept(",") {
		p.fail(`"," and the number of arguments`)
	}
	action.Arity = p.integer()
	p.expect(")")
	p.expect("{")
	for p.at("Words") || p.at("Free") || p.at("Library") {
		switch p.keyword("Words", "Free", "Library").Text {
		case "Words":
			action.Words = append(action.Words, p.names()...)
		case "Free":
			action.Free = p.yesOrNo()
		case "Library":
			action.ReplacesLibrary = !p.yesOrNo()
		}
	}
	action.Body = p.cond()
	p.closeBrace()
}

func (p *parser) yesOrNo() bool {
	p.expect("=")
	defer p.semicolon()
	return p.keyword(Yes, No).Text == Yes
}

// body = "{" cond "}"
func (p *parser) body() Cond {
	p.expect("{")
	defer p.closeBrace()
	return p.cond()
}
