package typing

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// idiom is a way to say something whose words do not mean it one by one.
type idiom struct {
	pattern *regexp.Regexp
	// plainly is the same in plain words.
	plainly string
	// unless is a verb that means something else in a world that has it, or "".
	unless string
}

func saying(pattern, plainly, unless string) idiom {
	return idiom{regexp.MustCompile("^(?:" + pattern + ")$"), plainly, unless}
}

// The first that fits is used.
var idioms = []idiom{
	saying(`(?:take|have|get) (?:a|another) (?:\w+ )?(?:look|peek|glance)(.*)`, "look$1", ""),
	saying(`look (in|inside|under|underneath|behind)`, "look $1 it", ""),
	saying(`what (?:does|do) (.+) say`, "read $1", "what"),
	saying(`what (?:is |are )?(in|inside|on|under|behind) (.+)`, "look $1 $2", "what"),
	saying(`who (?:is |are )?(.+)`, "look $1", "who"),
	saying(`(?:give me|get|need|i need|want|i want|can i have|any) (?:a |another |some )?(?:hint|clue)s?`, "hint", "hint"),
	saying(`undo (?:that|it|this|(?:the |my )?(?:last )?(?:move|command|turn|step)|last)`, "undo", "undo"),
	saying(`(?:tell|talk to) me (about .+)`, "ask $1", ""),
	saying(`(.+) (?:it|them) all\b(.*)`, "$1 all$2", ""),
	saying(`(.+) (?:along )?with (?:me|you)\b(.*)`, "$1$2", ""),
	saying(`(?:pull|push|force|swing|slide|throw|kick) (open|shut) (.+)`, "$1 $2", ""),
	saying(`(?:pull|push|force|swing|slide|throw|kick) (.+) (open|shut)`, "$2 $1", ""),
	saying(`(?:put|insert|stick|turn|try) (.+) (?:in|into) (?:the )?(?:lock|keyhole)`, "use $1", ""),
	saying(`go back (?:outside|inside|out|in|again)`, "go back", ""),
}

// unidiomatic gives the sentences that say one in plain words. It is nil for a sentence
// that is plain already, or whose words the world gives a meaning of its own.
func (t *Interpreter) unidiomatic(sentence []string) []string {
	phrase := phraseOf(sentence)
	if command, isPlain := t.Command(phrase); isPlain && t.try(command).answered || t.moveCalled(sentence) != nil {
		return nil
	}
	for _, each := range idioms {
		if !each.pattern.MatchString(phrase) || t.story.Defines(each.unless) {
			continue
		}
		plain := strings.Fields(each.pattern.ReplaceAllString(phrase, each.plainly))
		// In "put key in lock", the lock may be a thing of its own.
		losesAThing := func(word string) bool {
			return len(t.objects.matching([]string{word})) > 0 && !slices.Contains(plain, word)
		}
		if !slices.ContainsFunc(sentence, losesAThing) {
			return plain
		}
	}
	if parts := carrying.FindStringSubmatch(phrase); parts != nil {
		return t.carried(strings.Fields(parts[1]), strings.Fields(parts[2]))
	}
	return t.repeated(sentence)
}

var carrying = regexp.MustCompile(`^(?:take|carry|lead|bring) (.+?) (north|south|east|west|(?:north|south) ?(?:east|west)|upstairs|downstairs)$`)

// carried spells out "lead the goat east", but not "take the road east".
func (t *Interpreter) carried(thing, way []string) []string {
	switch object, named := t.soleObject(thing); {
	case !named || !t.isPortable(object):
		return nil
	case t.Holds(object):
		return way
	}
	return slices.Concat([]string{"take"}, thing, []string{"."}, way)
}

var (
	timesBehind = regexp.MustCompile(`^(.+) (twice|thrice|\w+ times)$`)
	timesAhead  = regexp.MustCompile(`^(\d+) ?(\pL+)$`)
	counts      = map[string]int{"twice": 2, "thrice": 3, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10}
)

// repeated spells out "wait three times" or "2n".
func (t *Interpreter) repeated(sentence []string) []string {
	const mostTimes = 30
	var what, number string
	if parts := timesBehind.FindStringSubmatch(phraseOf(sentence)); parts != nil {
		what, number = parts[1], strings.TrimSuffix(parts[2], " times")
	} else if parts := timesAhead.FindStringSubmatch(phraseOf(sentence)); parts != nil && directionOf(parts[2]) >= 0 {
		what, number = parts[2], parts[1]
	}
	times, err := strconv.Atoi(number)
	if err != nil {
		times = counts[number]
	}
	if times < 1 || times > mostTimes {
		return nil
	}
	return strings.Fields(strings.Repeat(what+" . ", times))
}
