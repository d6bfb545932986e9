package typing

import (
	"regexp"
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/zurk/play"
	"playproof/internal/games/zurk/world"
)

// Prose is full of nouns that nobody expects to handle. These wordings point a thing out.
var (
	pointedAt = regexp.MustCompile(`(?i)\b(?:there is|there's|you see|you can see|you notice) an? ([\pL' -]+?)(?: here\b|\.|$| (?:on|in) the (?:floor|ground)\b)`)
	lyingHere = regexp.MustCompile(`(?:^|[.!?] )An? ([\pL' -]+?) (?:is|lies|sits|rests|is lying|has been left) (?:here|(?:on|in) the (?:floor|ground)|at your feet)\b`)
)

// WarnOfUnknownThings tells an author of each thing that a room's description points out and
// that a player could not then take or use.
func WarnOfUnknownThings(story *play.Adventure, log *diag.Log) {
	t := New(story)
	for index, room := range story.Rooms {
		for _, clause := range room.Description {
			for _, statement := range clause.Body {
				for _, part := range statement.Text {
					for _, found := range slices.Concat(pointedAt.FindAllStringSubmatch(part.Literal, -1), lyingHere.FindAllStringSubmatch(part.Literal, -1)) {
						t.warnIfUnknown(wordsOf(found[1]), index, statement.Span, log)
					}
				}
			}
		}
	}
}

func (t *Interpreter) warnIfUnknown(words []string, room int, at diag.Span, log *diag.Log) {
	const longestName = 3
	isWay := func(word string) bool {
		return isGrammar(word) || directionOf(word) >= 0 || stairs[word] || len(t.rooms.matching([]string{word})) > 0
	}
	if len(words) == 0 || len(words) > longestName || slices.ContainsFunc(words, isWay) {
		return
	}
	noun := words[len(words)-1]
	known := t.objects.matching([]string{noun})
	mayBeHere := func(object int) bool {
		location := t.story.Objects[object].Location
		return location.Place != world.None || slices.Contains(location.Fixed, world.Value(room)) ||
			slices.ContainsFunc(location.Fixed, func(value world.Value) bool { return value > t.story.Nowhere })
	}
	if len(known) == 0 {
		log.Warnf(at, "this shows a %s, but no object is called that, so a player cannot take or use it", strings.Join(words, " "))
		log.Hintf("add Object(%s) { … }, or put %s in the Words of the object that you mean", noun, noun)
	} else if !slices.ContainsFunc(known, mayBeHere) {
		log.Warnf(at, "this shows a %s, but %q is never in this room", strings.Join(words, " "), t.story.Objects[known[0]].Name)
		log.Hintf("give it Location = %s;", t.story.Rooms[room].Name)
	}
}
