package world

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
	"playproof/internal/format/yamlfile"
	"playproof/internal/games/game"
	"playproof/internal/games/python/syntax"
)

const (
	newestFormat = 1
	maxFileBytes = 4 << 20
	maxGoals     = 9
)

// Load reads a level and proves its solution. The level is nil exactly when there is an error.
func Load(file game.File, defaultTitle string) (*Level, []diag.Problem) {
	source, problems := file.Source(maxFileBytes)
	if source == nil {
		return nil, problems
	}
	log := diag.NewLog(source)
	fields, ok := yamlfile.Parse(log, newestFormat, "title", "brief", "gems", "goals", "uses", "start", "shuffled", "solution", "behaviour")
	if !ok {
		return nil, log.Problems()
	}
	title, titles := fields.Prose("title")
	brief, briefs := fields.Prose("brief")
	level := &Level{Title: cmp.Or(title, defaultTitle), Brief: brief, Translations: phrase.Translated(titles, briefs), Goals: 1}
	level.readGems(log, fields)
	level.readSettings(log, fields)
	level.readTask(log, fields)
	level.readStart(log, fields)
	if log.Failed() {
		return nil, log.Problems()
	}
	return level, log.Problems()
}

func (l *Level) readGems(log *diag.Log, fields yamlfile.Fields) {
	value, given := fields.Required("gems")
	if !given {
		return
	}
	words := value.Names()
	if len(words) == 0 || len(words) > 2*MaxQueue {
		log.Errorf(value.Span(), `"gems" must list from 1 to %d gems`, MaxQueue)
		log.Hintf("write them as [orange triangle, blue circle]")
		return
	}
	for pair := range slices.Chunk(words, 2) {
		colour, ok := log.Choose(pair[0], "colour", syntax.ColourNames)
		if !ok && slices.Contains(syntax.SizeNames, strings.ToLower(pair[0].Text)) || ok && len(pair) == 1 {
			if ok {
				log.Errorf(pair[0].Span, "this gem has no size")
			}
			log.Hintf(`a gem is a colour and then a size, as in "orange triangle"`)
			return
		} else if len(pair) == 1 {
			return
		}
		size, _ := log.Choose(pair[1], "size", syntax.SizeNames)
		gem := GemOf(colour, size+1)
		if l.Gems = append(l.Gems, gem); !slices.Contains(l.Kinds, gem) {
			l.Kinds = append(l.Kinds, gem)
		}
	}
}

func (l *Level) readSettings(log *diag.Log, fields yamlfile.Fields) {
	if value, given := fields.Optional("goals"); given {
		l.Goals, _ = value.Int(1, maxGoals)
	}
	if value, given := fields.Optional("shuffled"); given {
		l.Shuffled, _ = value.Bool()
	}
	if value, given := fields.Optional("uses"); given {
		for _, name := range value.Names() {
			if bit, ok := log.Choose(name, "part of Python", syntax.FeatureNames); ok {
				l.Uses |= 1 << bit
			}
		}
	}
}

// readTask reads the solution or, in a sealed level, the behaviour that stands for it.
func (l *Level) readTask(log *diag.Log, fields yamlfile.Fields) {
	packed, sealed := fields.Optional("behaviour")
	var err error
	if _, solved := fields.Optional("solution"); sealed && solved {
		log.Errorf(packed.Span(), `a level has "solution" or "behaviour", and not both`)
	} else if sealed {
		l.Behaviour, err = unpackBehaviour(packed.Text())
	} else if value, given := fields.Required("solution"); given {
		l.readSolution(log, value)
	}
	if err == nil && !log.Failed() {
		var digest string
		digest, err = l.Behaviour.digest(len(l.Kinds), l.Goals)
		l.hash = game.Hash(fmt.Sprintf("python %v goals %d uses %v does %s", l.Gems, l.Goals, l.Uses.Names(), digest))
	}
	if err != nil {
		log.Errorf(packed.Span(), `"behaviour" cannot be read: %v`, err)
	}
}

func (l *Level) readSolution(log *diag.Log, value yamlfile.Value) {
	code, ok := value.Code()
	if !ok {
		return
	}
	program, refusal := Compile(code.Text)
	switch {
	case refusal != nil:
		log.Errorf(code.Place(refusal.Span), "%s", refusal.Why.English())
	case program.Statements == 0:
		log.Errorf(value.Span(), "the solution is empty")
		log.Hintf(`write "solution: |" and indent a program below it`)
	case !log.Failed():
		l.Solution = code.Text
		l.reportLoss(log, code, l.learn(program))
	}
}

func (l *Level) reportLoss(log *diag.Log, code yamlfile.Code, verdict Verdict) {
	fault := verdict.Fault
	switch {
	case fault == nil:
	case fault.Reason == Unused:
		log.Errorf(code.Place(diag.Span{}), `the solution does not win: no queue makes it run %s, which "uses" asks for`, diag.List((l.Uses&^verdict.Used).Names(), "or"))
	case verdict.Queue == nil:
		log.Errorf(code.Place(diag.Span{}), "the solution cannot be proved to win. %s", fault.Why.English())
	default:
		log.Errorf(code.Place(diag.Span{Line: fault.Line}), "the solution does not win on the queue [%s]. %s", strings.Join(GemNames(verdict.Queue), ", "), fault.Why.English())
	}
}

func (l *Level) readStart(log *diag.Log, fields yamlfile.Fields) {
	value, given := fields.Optional("start")
	if given {
		code, _ := value.Code()
		l.Start = code.Text
	} else if value, _ = fields.Optional("shuffled"); l.Shuffled && !log.Failed() {
		l.shuffle()
	}
	sorted := func(program string) []string { return slices.Sorted(slices.Values(LinesOfCode(program))) }
	switch {
	case log.Failed() || !given && !l.Shuffled:
	case len(l.Start) > syntax.MaxCharacters:
		log.Errorf(value.Span(), "the start is too long: the limit is %s", diag.Count(syntax.MaxCharacters, "character"))
	case l.Shuffled && l.Solution != "" && !slices.Equal(sorted(l.Start), sorted(l.Solution)):
		log.Errorf(value.Span(), `in a shuffled level, "start" must be the solution's own lines`)
		log.Hintf(`remove "start" or "shuffled"`)
	case l.Wins(l.Start):
		log.Warnf(value.Span(), "the start already wins, so the pupil has nothing to do")
	}
}

// Wins reports whether text is a program that wins.
func (l *Level) Wins(text string) bool {
	program, refusal := Compile(text)
	return refusal == nil && l.Judge(program).Fault == nil
}

// IsCode reports whether a line is more than blank or a comment.
func IsCode(line string) bool {
	line = strings.TrimSpace(line)
	return line != "" && line[0] != '#'
}

// LinesOfCode lists a program's lines, less those that are blank or comments.
func LinesOfCode(program string) []string {
	return slices.DeleteFunc(strings.Split(program, "\n"), func(line string) bool { return !IsCode(line) })
}

// shuffle makes the start an order of the solution's lines that does not win, the same on every machine.
func (l *Level) shuffle() {
	const tries = 20
	lines, random := LinesOfCode(l.Solution), rand.New(rand.NewChaCha8(sha256.Sum256([]byte(l.Solution))))
	for range tries {
		random.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
		if l.Start = game.JoinLines(lines); !l.Wins(l.Start) {
			return
		}
	}
}
