package typing

import (
	"slices"
	"strings"
)

// sense is a meaning that several verbs share. It stands for whichever of a
// world's actions has one of its verbs, and failing that for the senses in also.
// A verb may be a phrase; "…" in it stands for an object.
type sense struct {
	verbs []string
	also  []string
	// joiner is the preposition before the second object.
	joiner string
}

func means(verbs, also, joiner string) sense {
	return sense{strings.Split(verbs, ", "), strings.Fields(also), joiner}
}

// name is the first of its verbs.
func (s sense) name() string { return s.verbs[0] }

var senses = []sense{
	means("take, get, grab, pick up, pick, collect, gather, carry, fetch, hold, catch, steal, snatch, take out, get hold of, retrieve, bring, lead, load, pocket", "", "from"),
	means("drop, put down, set down, lay down, let go of, let go, discard, release, dump, throw away, throw down, get rid of, unload, leave behind", "", "in"),
	means("put, place, insert, stow, stick, set, lay, hang, drop … in, drop … into, drop … on, leave … in, leave … on", "use", "in"),
	means("use, apply, operate, employ, work", "", "on"),
	means("try, test, rattle", "use open", "on"),
	means("attach, tie, fasten, connect, fit, join, combine, install, add, plug", "put use", "to"),
	means("give, hand, offer, present, hand over, feed, pay, pass, deliver, return … to, serve, trade", "", "to"),
	means("show, display", "give", "to"),
	means("throw, toss, hurl, chuck", "", "at"),
	means("open, open up, unwrap, pry, prise, unscrew, unzip", "unlock", "with"),
	means("close, shut, slam", "", "with"),
	means("wind up, crank up", "turn open", "with"),
	means("lower, wind down, let down", "close", "with"),
	means("unlock, unbolt", "open", "with"),
	means("lock, bolt", "", "with"),
	means("light, burn, set fire to, turn on, switch on, ignite, kindle, activate, light up, shine", "", "with"),
	means("extinguish, turn off, switch off, put out, blow out, douse, snuff, unlight, deactivate", "", "with"),
	means("talk, speak, chat, greet, converse, hello, hi, hey, say hello, say hi, address, thank", "ask", "about"),
	means("ask, question, consult, inquire, enquire", "talk", "about"),
	means("tell, inform", "ask talk", "about"),
	means("wear, put on, don, try on", "take", "on"),
	means("remove, take off, doff", "take", "from"),
	means("push, press, shove, lean on", "move", "with"),
	means("pull, tug, yank, drag", "move", "with"),
	means("move, shift, slide", "", "with"),
	means("lift, raise, lift up, tip, tip over, turn over, flip, overturn, upend, tilt", "move take", "with"),
	means("turn, rotate, twist, wind, crank, spin", "", "with"),
	means("attack, hit, kill, fight, strike, punch, kick, stab, slay", "", "with"),
	means("break, smash, destroy, crack, snap", "", "with"),
	means("cut, chop, slice, fell, saw, hack", "", "with"),
	means("fix, mend, repair", "use", "with"),
	means("fill, refill", "use", "with"),
	means("charge, recharge, plug in", "", "with"),
	means("pour, empty, spill, sprinkle", "use", "on"),
	means("eat, devour, consume, bite", "", "with"),
	means("drink, sip, swallow", "", "from"),
	means("buy, purchase, pay for, order", "", "from"),
	means("dig, excavate, dig up", "", "with"),
	means("touch, feel, pat, pet, stroke", "", "with"),
	means("smell, sniff", "", "with"),
	means("listen, hear", "", "with"),
	means("shout, yell, scream, call, call out, cry", "", "at"),
	means("wave, signal, beckon", "", "at"),
	means("jump, leap, hop", "", "on"),
	means("wait, z, rest, stay", "", "for"),
	means("score, points", "", ""),

	// These have a meaning of their own in a world with no such action.
	means("look, l, x, look around, look round, look about, view, see, watch, peer, peek, observe", "", "with"),
	means("examine, inspect, study, check, describe, check out, exam, ex, count, investigate", "look", "with"),
	means("read", "examine look", "with"),
	means("search, rummage, explore", "examine look", "with"),
	means("inventory, i, inv, invent, items, check inventory, show inventory, take inventory, what am i carrying, what do i have", "", ""),
	means("go, walk, run, head, travel, proceed, continue, step, visit, return, follow, approach", "", ""),
	means("enter, board, go in, go into, go inside, get in, get into, get on, get onto, climb in, climb into, hop in, jump in, embark, go through, step into", "go", ""),
	means("leave", "drop exit go", ""),
	means("exit, go out, go outside, get out, get off, hop off, climb out, disembark", "go", ""),
	means("climb, scale, clamber", "go", ""),
	means("cross, swim, row, paddle, sail, crawl, ride", "go", ""),
	means("back, go back, turn back, retreat", "go", ""),
	means("exits, directions, where, map, where can i go, ways", "", ""),
	means("actions, verbs, commands, what can i do", "", ""),
	means("help, h, instructions, info, about, how, what, what do i do", "", ""),
	means("hint, hints, clue, stuck, i am stuck, im stuck", "", ""),
	means("undo, oops, take that back", "", ""),
	means("restart, start again, start over, begin again", "", ""),
	means("quit, q, exit game, quit game, stop playing", "", ""),
	means("again, g, repeat", "", ""),
}

func senseNamed(name string) sense {
	return senses[slices.IndexFunc(senses, func(each sense) bool { return each.name() == name })]
}

// directions come in opposite pairs.
var directions = [][]string{
	{"north", "n", "northward", "northwards"}, {"south", "s", "southward", "southwards"},
	{"east", "e", "eastward", "eastwards"}, {"west", "w", "westward", "westwards"},
	{"northeast", "ne", "north east"}, {"southwest", "sw", "south west"},
	{"northwest", "nw", "north west"}, {"southeast", "se", "south east"},
	{"up", "u", "upstairs", "upward", "upwards", "ascend"}, {"down", "d", "downstairs", "downward", "downwards", "descend"},
	{"in", "inside", "indoors", "enter"}, {"out", "outside", "outdoors", "exit", "leave"},
}

// directionOf is the index in directions of a word or phrase, or -1.
func directionOf(phrase string) int {
	return slices.IndexFunc(directions, func(words []string) bool { return slices.Contains(words, phrase) })
}

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var (
	articles     = setOf("the a an my some this that these those your his their")
	noise        = setOf("please kindly now here there just carefully quickly quietly slowly gently also too thanks only")
	prepositions = setOf(`about across against around at away back behind below beneath beside by down for from in inside into
		near of off on onto out over round through to toward towards under underneath up upon using with within`)
	inward      = setOf("in inside into within")
	instrument  = setOf("with using")
	pronouns    = setOf("it them him her")
	everything  = setOf("all everything both")
	exceptions  = setOf("except but excluding not")
	conjunction = setOf("and ,")
	oneself     = setOf("me myself self yourself")
	contracted  = setOf("what who where")
	ground      = setOf("floor ground grass bank shore")
	origins     = setOf("from in inside on off")
	beside      = setOf("under underneath beneath below behind beside near by")
	hidden      = setOf("under underneath beneath behind")
	vessels     = setOf("boat ferry raft canoe dinghy ship barge bridge")
	waters      = setOf("river stream lake bay ford water sea")
	lids        = setOf("lid cap top cover")
	// usualAdjective gives the word that a story is likelier to use for the same thing.
	usualAdjective = map[string]string{
		"top": "upper", "higher": "upper", "uphill": "upper", "bottom": "lower", "downhill": "lower",
		"shut": "closed", "little": "small", "tiny": "small", "large": "big", "huge": "big", "golden": "gold", "wooden": "oak",
	}
	stairs = setOf("stairs staircase stairway steps ladder")
	// otherVerbs are ones that players try, and that must not be taken for typing mistakes.
	otherVerbs = setOf(`answer argue blow clean cook dance dive draw fish fly hide hug kiss knock lick lie make
		mix play point pray ring rub say sell shake sing sit sleep squeeze stand swing taste think untie wake wash whistle write wipe polish tickle poke tap count sweep scratch bow smile laugh`)
	needsObject = setOf("take drop put use attach give show")
	ordinals    = []string{"first", "second", "third", "fourth", "fifth"}
	// preambles say nothing that a bare command does not.
	preambles = []string{"i want to", "i would like to", "id like to", "i will", "ill", "try to", "try and", "can i", "could i", "may i", "let me", "let us", "lets", "go and", "i"}
)

// isGrammar reports whether a word only joins or points to others.
func isGrammar(word string) bool {
	return articles[word] || noise[word] || prepositions[word] || pronouns[word] || everything[word] || exceptions[word] || conjunction[word]
}
