package typing

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"playproof/internal/games/zurk/world"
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

const forcing = `(?:pull|push|force|swing|slide|throw|kick|crank|wind|prise|pry|lever|heave|slam|flip|break)`

// The first that fits is used. They are compiled only when needed, since that would slow the start of every command.
var idioms = sync.OnceValue(func() []idiom {
	return []idiom{
		saying(`(?:take|have|get) (?:a|another) (?:\w+ )?(?:look|peek|glance)(.*)`, "look$1", ""),
		saying(`look (in|inside|under|underneath|behind)`, "look $1 it", ""),
		saying(`(?:read|see|check) what (.+) says?`, "read $1", ""),
		saying(`(take|grab|lead|hold|pick up) (.+) by (?:the|its|his|her) \w+`, "$1 $2", ""),
		saying(`(?:put|slip|stick) (.+) (?:in|into) my (?:pocket|pockets|inventory)`, "take $1", ""),
		saying(`(?:take|use|ride) (?:the )?(?:ferry|boat|raft|bridge) (back|across|over)`, "cross $1", ""),
		saying(`((?:\w+ ){2,})again`, "$1", ""),
		saying(`what (?:does|do) (.+) say`, "read $1", "what"),
		saying(`what (?:is |are )?(in|inside|on|under|behind) (.+)`, "look $1 $2", "what"),
		saying(`who (?:is |are )?(.+)`, "look $1", "who"),
		saying(`(?:give me|get|need|i need|want|i want|can i have|any) (?:a |another |some )?(?:hint|clue)s?`, "hint", "hint"),
		saying(`undo (?:that|it|this|(?:the |my )?(?:last )?(?:move|command|turn|step)|last)`, "undo", "undo"),
		saying(`(?:tell|talk to) me (about .+)`, "ask $1", ""),
		saying(`(.+) (?:it|them) all\b(.*)`, "$1 all$2", ""),
		saying(`(.+) (?:along )?with (?:me|you)\b(.*)`, "$1$2", ""),
		saying(`(?:is|are|does|has|where (?:is|are)|how much|how many|how \w+ (?:is|are)|what is written|what written|what colou?r|what kind of) (?:is |are |does |on |in )?(.+?)(?: (?:open|shut|closed|locked|lit|on|off|full|empty|cost|do i have|have i got|is left|left|is there|are there))?`, "look $1", "is"),
		saying(forcing+` (open|shut) (.+)`, "$1 $2", ""),
		saying(forcing+` (.+) (open|shut)`, "$2 $1", ""),
		saying(forcing+` (.+) closed`, "close $1", ""),
		saying(`(?:keep|carry|go) (?:on )?(row|walk|climb|sail|go|wait|look)ing(.*)`, "$1$2", ""),
		saying(`let (.+) (?:go|off|loose)`, "drop $1", "let"),
		saying(`(?:swap|exchange) (.+) for (.+)`, "drop $1 . take $2", "swap"),
		saying(`(get|go|climb|hop|jump) back (in|into|on|onto|aboard) (.+)`, "$1 $2 $3", ""),
		saying(`(go|row|sail|walk|head|come) back (?:for|to get|and get|to fetch) (.+)`, "$1 back", ""),
		saying(`(?:put|insert|stick|turn|try) (.+) (?:in|into) (?:the )?(?:lock|keyhole)`, "use $1", ""),
		saying(`(.+) (?:apart from|aside from|other than|besides|save for|without|but leave) (.+)`, "$1 except $2", ""),
		saying(`say (?:hello|hi|goodbye|something) to (.+)`, "talk to $1", "say"),
		saying(`go back (?:outside|inside|out|in|again)`, "go back", ""),
	}
})

// unidiomatic gives the sentences that say one in plain words. It is nil for a sentence
// that is plain already, or whose words the world gives a meaning of its own.
func (t *Interpreter) unidiomatic(sentence []string) []string {
	phrase := phraseOf(sentence)
	if command, isPlain := t.Command(phrase); isPlain && t.try(command).answered || t.moveCalled(sentence) != nil {
		return nil
	}
	for _, each := range idioms() {
		if !each.pattern.MatchString(phrase) || t.story.Defines(each.unless) {
			continue
		}
		plain := strings.Fields(each.pattern.ReplaceAllString(phrase, each.plainly))
		// In "put key in lock", the lock may be a thing of its own.
		losesAThing := func(word string) bool {
			return slices.ContainsFunc(t.objects.matching([]string{word}), t.isAtHand) && !slices.Contains(plain, word)
		}
		if !slices.ContainsFunc(sentence[1:], losesAThing) {
			return plain
		}
	}
	return firstOf(t.lidded(phrase), t.nounAsVerb(phrase), t.carried(phrase), t.repeated(sentence))
}

var (
	lidOn  = regexp.MustCompile(`^(?:(?:put|screw|pop|place) (?:back )?(?:on (?:the |its )?(\w+)|(?:the |its )?(\w+) (?:back )?on)|replace (?:the |its )?(\w+))(?: (?:on |onto )?(.+))?$`)
	lidOff = regexp.MustCompile(`^(?:(?:take|pull|screw) off (?:the |its )?(\w+)|(?:take|pull|screw|get|lift) (?:the |its )?(\w+) off|(?:remove|lift) (?:the |its )?(\w+))(?: (?:of |from )?(.+))?$`)
	doing  = regexp.MustCompile(`^(?:blow|give|do|have|make|take) (?:a |the |another )?(\w+)$`)
)

// lidded reads "put the lid on" as closing what has the lid, unless that is a thing of its own.
func (t *Interpreter) lidded(phrase string) []string {
	for verb, pattern := range map[string]*regexp.Regexp{"close": lidOn, "open": lidOff} {
		parts := pattern.FindStringSubmatch(phrase)
		if parts == nil {
			continue
		}
		lid := []string{parts[1] + parts[2] + parts[3]}
		owners := t.objects.matching(lid)
		isOwnThing := func(object int) bool { return t.story.Objects[object].Holds == world.Nothing }
		if !lids[lid[0]] || slices.ContainsFunc(owners, isOwnThing) {
			continue
		} else if len(owners) == 0 {
			lid = []string{"it"}
		}
		return append([]string{verb}, firstOf(strings.Fields(parts[4]), lid)...)
	}
	return nil
}

// nounAsVerb reads "give a whistle" as "whistle".
func (t *Interpreter) nounAsVerb(phrase string) []string {
	if parts := doing.FindStringSubmatch(phrase); parts != nil && len(t.objects.matching(parts[1:])) == 0 && slices.ContainsFunc(t.actions[parts[1]], takesNothing) {
		return parts[1:]
	}
	return nil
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
