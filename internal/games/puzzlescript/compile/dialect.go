package compile

import (
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/syntax"
)

// Parse reads a game in its own dialect, and returns the log of its faults. It is a fork's only
// if it has something of a fork in it, and plain PuzzleScript would refuse it or draw it wrongly.
func Parse(source *diag.Source) (*syntax.File, *diag.Log) {
	log, forkLog := diag.NewLog(source), diag.NewLog(source)
	plain := syntax.Parse(log)
	if plain.Refused {
		return plain, log
	}
	forked := syntax.ParseFork(forkLog)
	if !forked.Fork.Marked {
		return plain, log
	}
	if trial := diag.NewLog(source); !log.Failed() && File(plain, trial) != nil && !trial.Failed() {
		// Plain PuzzleScript takes "copy:Crate" after a name for another name.
		isRedrawn := func(object syntax.Object) bool { return object.Copy.Text != "" || len(object.Transforms) > 0 }
		if trial = diag.NewLog(source); !slices.ContainsFunc(forked.Objects, isRedrawn) || forkLog.Failed() || File(forked, trial) == nil || trial.Failed() {
			return plain, log
		}
		forked.Fork.AlsoPlain = plain
	}
	if word := forked.Fork.Unplayable; word.Text != "" {
		log = diag.NewLog(source)
		log.Errorf(word.Span, "this game needs %s, which Playproof does not have: it plays the games of PuzzleScript's forks that need only a keyboard and pixel sprites", forked.Fork.Lacks)
		return &syntax.File{Refused: true}, log
	}
	return forked, forkLog
}

// warnOfIgnored gives one warning for all that a fork would show and this page does not.
func (c *compiler) warnOfIgnored() {
	if c.fork == nil || len(c.fork.Ignored)+len(c.unfollowed) == 0 {
		return
	}
	ignored := slices.Concat(c.fork.Ignored, c.unfollowed)
	var words []string
	for _, word := range ignored {
		words = append(words, syntax.Key(word))
	}
	c.log.Warnf(ignored[0].Span, "Playproof ignores %s, which no level's rules depend on", diag.List(words, "and"))
}
