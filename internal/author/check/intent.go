package check

import (
	"io/fs"
	"slices"

	"playproof/internal/author/rules"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// ruleFiles gives the places of a level's own rules, whether or not anything is
// there: house.rules in its folder, NAME.rules beside NAME.*, and NAME#N.rules for one of
// a file's many levels. NAME may keep its ending, as it does in the name of a solution.
func ruleFiles(level lookup.Ref) []game.File {
	stem, _ := level.Game.About().Stem(level.Base())
	files := []game.File{level.Beside("house.rules"), level.Beside(stem + ".rules"), level.Beside(level.Base() + ".rules")}
	if _, holdsMany := level.Game.(game.Collection); holdsMany {
		level.Number = max(level.Number, 1)
		files = append(files, level.Beside(level.Base()+level.Suffix()+".rules"), level.Beside(stem+level.Suffix()+".rules"))
	}
	return files
}

// LoadRules reads one file of design intent. The design is nil if it has faults. It may
// speak of the mechanics that are given, and of those of any game in its own folder.
func LoadRules(games lookup.Games, file game.File, mechanics ...string) (*rules.Design, []diag.Problem) {
	source, problems := file.Source(rules.MaxFileBytes)
	if source == nil {
		return nil, problems
	}
	design, problems := rules.LoadIntent(source, FactsWith(games, mechanics))
	if design == nil { // Only now is it worth reading every game there.
		return rules.LoadIntent(source, FactsWith(games, slices.Concat(mechanics, MechanicsBeside(games, file))))
	}
	return design, problems
}

// FactsWith lists the facts of some games, and of some mechanics.
func FactsWith(games lookup.Games, mechanics []string) []game.Fact {
	facts := games.Facts()
	for _, name := range mechanics {
		if fact := (game.Fact{Name: game.Needs(name), Truth: true}); !slices.Contains(facts, fact) {
			facts = append(facts, fact)
		}
	}
	return facts
}

// MechanicsBeside names those of the games in a file's folder.
func MechanicsBeside(games lookup.Games, file game.File) []string {
	folder := file.Within("..")
	entries, _ := fs.ReadDir(folder.FS, folder.Path)
	var levels []lookup.Ref
	for _, entry := range entries {
		if level, isLevel := games.Recognise(folder.Within(entry.Name())); isLevel {
			levels = append(levels, level)
		}
	}
	return MechanicsOf(levels)
}

// MechanicsOf names those of some levels' games.
func MechanicsOf(levels []lookup.Ref) (mechanics []string) {
	for i, ref := range levels {
		if _, hasRules := ref.Game.(game.Ruled); hasRules && (i == 0 || levels[i-1].Path != ref.Path) {
			level, _ := ref.Load()
			mechanics = append(mechanics, game.IntentOf(level).Mechanics...)
		}
	}
	return mechanics
}

// Intent is the rules that one level is held to.
type Intent []*rules.Design

// ReadIntent reads the extra rule files and the level's own, without proving
// anything. A file with faults is left out.
func ReadIntent(games lookup.Games, level lookup.Ref, extra ...game.File) (intent Intent, faults []diag.Problem) {
	return readIntent(Options{Games: games, Rules: extra}, level, nil)
}

// readIntent is given the mechanics of the level's own game.
func readIntent(options Options, level lookup.Ref, mechanics []string) (intent Intent, faults []diag.Problem) {
	if level.Game == nil {
		return nil, nil
	}
	files := slices.Clone(options.Rules)
	for _, own := range ruleFiles(level) {
		if own.Exists() && !slices.ContainsFunc(files, func(file game.File) bool { return file.Path == own.Path }) {
			files = append(files, own)
		}
	}
	for _, file := range files {
		design, problems := LoadRules(options.Games, file, slices.Concat(mechanics, options.Mechanics)...)
		faults = append(faults, problems...)
		if design != nil {
			intent = append(intent, design.ForGame(factsOf(level.Game, mechanics...)))
		}
	}
	return intent, faults
}

// factsOf names all the facts that a game's levels have.
func factsOf(kind game.Game, mechanics ...string) []string {
	var names []string
	for _, fact := range FactsWith(lookup.Games{kind}, mechanics) {
		names = append(names, fact.Name)
	}
	return names
}

// facts names what the prover must settle for the rules.
func (intent Intent) facts() []string {
	var facts []string
	for _, design := range intent {
		facts = append(facts, design.Facts()...)
	}
	return facts
}

// judge adds the rules that a proved level breaks to its result.
func (intent Intent) judge(result *Result, level game.Level) {
	for _, design := range intent {
		result.Describe(level)
		broken, faults := design.Judge(result.Level.Base()+result.Level.Suffix()+result.Aside(), result.Report)
		result.Problems, result.Faults = append(result.Problems, broken...), append(result.Faults, faults...)
	}
}
