// Package typing turns what a player types, in everyday English, into the plain
// commands of package play. Only plain commands are stored, replayed and proved,
// so nothing here can change what a solution means.
package typing

import (
	"fmt"
	"slices"

	"playproof/internal/games/zurk/play"
	"playproof/internal/games/zurk/world"
)

// Interpreter is a game in progress, with what its player has seen and said.
type Interpreter struct {
	*play.Player
	memory
	// OnPage is true where there are no files, and leaving loses nothing.
	OnPage bool

	story          *play.Adventure
	objects, rooms names
	actions        map[string][]*world.Verb
	position       *position
	steps          []Step
}

// Step is one part of the answer to a line.
type Step struct {
	play.Reply
	// Room is where it leaves the player.
	Room *world.Room
}

// New starts a game.
func New(story *play.Adventure) *Interpreter {
	t := &Interpreter{Player: story.NewPlayer(), story: story, actions: indexActions(story.World)}
	t.Atlas, t.heard = play.NewAtlas(t.Room()), map[string]bool{}
	for _, object := range story.Objects {
		t.objects.add(object.Name, story.Shown(object.Name), slices.Concat(object.Words, properName(object.Description)))
	}
	for _, room := range story.Rooms {
		t.rooms.add(room.Name, story.Shown(room.Name), nil)
	}
	t.hear(t.Opening())
	return t
}

// Replay plays a line of a solution, which is a plain command or nothing.
func (t *Interpreter) Replay(line string) play.Reply {
	if command, isPlain := t.Command(line); isPlain {
		t.rememberCommand(command)
	}
	return t.watch(func() play.Reply { return t.Type(line) })
}

// watch learns from something that may change the position.
func (t *Interpreter) watch(do func() play.Reply) play.Reply {
	from := t.Room()
	reply := do()
	t.position = nil
	t.hear(reply.Entries)
	if t.Room() != from && reply.Played != "" {
		t.Atlas.Walk(from, reply.Played, t.Room())
		t.cameFrom, t.saidHere = from, ""
	}
	return reply
}

// Interpret plays a typed line, until a part of it is refused. The steps that
// have Changed hold its plain commands. A meta command is the only step of its line.
func (t *Interpreter) Interpret(line string) []Step {
	const mostWords = 200
	t.steps = nil
	asked := t.question
	t.question = nil
	words := t.typedWords(line)
	command, isPlain := t.Command(line)
	switch {
	case play.Tidy(line) == "":
		t.question = asked
	case isPlain && t.WouldChange(command):
		t.lastSentence = wordsOf(t.story.Typed(command, t.State().Room()))
		t.rememberCommand(command)
		t.run(t.try(command))
	case t.AsksForFile(line):
		t.add(t.Type(line))
	case len(words) > mostWords:
		t.refuse("That is too much at once. Try a few commands at a time.")
	default:
		t.obeyAll(t.completed(asked, words))
	}
	return t.steps
}

func (t *Interpreter) obeyAll(words []string) {
	const mostRewrites = 8
	for going, rewrites := true, 0; going && len(words) > 0; {
		var sentence []string
		sentence, words = t.firstSentence(words)
		if plain := t.unidiomatic(sentence); plain != nil && rewrites < mostRewrites {
			words, rewrites = slices.Concat(plain, []string{"."}, words), rewrites+1
			continue
		}
		going = len(sentence) == 0 || t.obey(sentence) && !t.Over()
		if len(t.steps) > 0 && t.steps[0].MetaCommand != "" {
			return
		}
	}
	if t.question != nil {
		t.question.after = slices.Concat(t.question.after, words)
	} else if len(t.steps) == 0 {
		t.refuse(`Type what you want to do, such as "look". For more, type "help".`)
	}
}

// obey does what one sentence says, and reports whether the line may go on.
func (t *Interpreter) obey(sentence []string) bool {
	v := t.verbOf(sentence)
	if v.means("again") && len(v.actions) == 0 && t.moveCalled(sentence) == nil {
		if t.lastSentence == nil {
			return t.refuse("You have done nothing yet that you could do again.")
		}
		sentence, v = t.lastSentence, t.verbOf(t.lastSentence)
	}
	t.lastSentence = sentence
	if meta := t.metaCommandOf(v); meta != "" && t.moveCalled(sentence) == nil {
		return t.leaveToCaller(meta)
	} else if t.Over() {
		return t.refuse(`The story is over. You can type "undo" or "restart".`)
	} else if command, isPlain := t.Command(phraseOf(sentence)); isPlain && t.achieves(t.try(command)) {
		t.rememberCommand(command)
		return t.run(t.try(command))
	} else if move := t.moveCalled(sentence); move != nil {
		return t.run(t.try(world.Command{Verb: move}))
	}
	return t.dispatch(sentence, v)
}

func (t *Interpreter) dispatch(sentence []string, v verb) bool {
	builtIn := t.builtInFor(v)
	switch {
	case len(sentence) > 1 && directionOf(phraseOf(sentence)) >= 0:
		return t.travel(verb{rest: sentence})
	case v.typed == "empty" && v.own == 0 && t.namesAHolder(v.rest):
		return t.obey(slices.Concat([]string{"take", "all", "from"}, v.rest))
	case (len(v.actions) == 0 || v.means("lift")) && builtIn == nil && !v.means("use") && t.namesToolAndTarget(v):
		return t.act(verb{typed: v.typed, rest: v.rest, actions: t.actionsFor("use"), senses: []string{"use"}}, nil)
	case len(v.actions) > 0 || v.means("use") || v.forces() && builtIn == nil:
		return t.act(v, builtIn)
	case builtIn != nil:
		return builtIn(v)
	case directionOf(phraseOf(sentence)) >= 0 || t.story.Defines(sentence[0]) && len(sentence) == 1:
		return t.travel(verb{rest: sentence})
	case (v.typed == "say" || v.typed == "cast") && len(v.rest) == 1 && t.story.Defines(v.rest[0]):
		return t.obey(v.rest)
	case t.moveCalled(sentence[:1]) != nil:
		return t.refuse("To go that way, type just %q.", sentence[0])
	}
	return t.refuseVerb(sentence, v)
}

// run gives a command to the world, and reports whether it was accepted.
func (t *Interpreter) run(tried trial) bool {
	if t.OnPage && tried.result == world.Ended && world.Fold(tried.Verb.Name) == play.Quit {
		return t.leaveToCaller(play.Quit)
	}
	reply := t.watch(func() play.Reply { return t.Run(tried.Command) })
	if reply.Played == "" && tried.result == world.Refused && !explainsItself(tried) {
		return t.refuse("%s", t.whyNot(tried))
	}
	t.add(reply)
	return reply.Played != ""
}

func (t *Interpreter) rememberCommand(command world.Command) {
	if arity := command.Verb.Arity; arity > 0 {
		t.remember([]int{command.Arguments[0]}, command.Arguments[1:arity]...)
	}
}

func (t *Interpreter) add(reply play.Reply) { t.steps = append(t.steps, Step{reply, t.Room()}) }

// tell adds what the story says, and lets the line go on unless that is a refusal.
func (t *Interpreter) tell(reply play.Reply) bool {
	t.hear(reply.Entries)
	t.add(reply)
	return !slices.ContainsFunc(reply.Entries, func(entry play.Entry) bool { return entry.Kind == play.Warning })
}

// refuse always returns false, since the line stops there.
func (t *Interpreter) refuse(format string, args ...any) bool {
	t.add(play.Say(play.Warning, "%s", fmt.Sprintf(format, args...)))
	return false
}

// clarify shows what was made of words that left it open.
func (t *Interpreter) clarify(command world.Command) {
	t.add(play.Say(play.Output, "(%s)", t.inEnglish(command)))
}
