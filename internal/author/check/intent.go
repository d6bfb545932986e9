package check

import (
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

// LoadRules reads one file of design intent. The design is nil if it has faults.
func LoadRules(games lookup.Games, file game.File) (*rules.Design, []diag.Problem) {
	source, problems := file.Source(rules.MaxFileBytes)
	if source == nil {
		return nil, problems
	}
	return rules.LoadIntent(source, games.Facts())
}

// Intent is the rules that one level is held to.
type Intent []*rules.Design

// ReadIntent reads the extra rule files and the level's own, without proving
// anything. A file with faults is left out.
func ReadIntent(games lookup.Games, level lookup.Ref, extra ...game.File) (intent Intent, faults []diag.Problem) {
	if level.Game == nil {
		return nil, nil
	}
	files := slices.Clone(extra)
	for _, own := range ruleFiles(level) {
		if own.Exists() && !slices.ContainsFunc(files, func(file game.File) bool { return file.Path == own.Path }) {
			files = append(files, own)
		}
	}
	for _, file := range files {
		design, problems := LoadRules(games, file)
		faults = append(faults, problems...)
		if design != nil {
			intent = append(intent, design.ForGame(factsOf(level.Game)))
		}
	}
	return intent, faults
}

// factsOf names all the facts that a game's levels have.
func factsOf(kind game.Game) []string {
	var names []string
	for _, fact := range (lookup.Games{kind}).Facts() {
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
func (intent Intent) judge(result *Result) {
	for _, design := range intent {
		broken, faults := design.Judge(result.Level.Base()+result.Level.Suffix(), result.Report)
		result.Problems, result.Faults = append(result.Problems, broken...), append(result.Faults, faults...)
	}
}
