package syntax_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/syntax"
)

const sound = `title T
OBJECTS
Player
red

LEGEND
P = Player
SOUNDS
undo 1
COLLISIONLAYERS
Player
RULES
[ P ] -> [ ]
WINCONDITIONS
no P
LEVELS
PP
`

// parseWith reads the sound game with one piece of its text replaced.
func parseWith(old, text string) (*syntax.File, []diag.Problem) {
	log := diag.NewLog(diag.NewSource("game.txt", strings.Replace(sound, old, text, 1)))
	return syntax.Parse(log), log.Problems()
}

func TestAMistakeIsNamedAtItsPlace(t *testing.T) {
	const rule = "[ P ] -> [ ]"
	for _, test := range [][3]string{
		{"title T", "title", "1:1 error: title needs a value"},
		{"title T", "noaction false", "1:10 warning: noaction takes no value"},
		{"title T", "title T\ntitle U", "2:1 warning: this replaces the title on line 1"},
		{"red", "red\n00x00", "5:3 error: a row of Player's sprite has only digits and dots"},
		{"red", "red\n000", "5:1 warning: a row of a sprite should be 5 pixels wide"},
		{"P = Player", "P = Player )", "7:12 warning: this bracket closes no comment"},
		{"P = Player", "P = Player or", "7:1 error: a name is missing"},
		{"P = Player", "P = Player plus Player", `7:12 error: expected "and" or "or"`},
		{"undo 1", "Player 1", "9:8 error: say when Player makes this sound"},
		{"undo 1", "Player create up 1", "9:15 error: expected the sound's number"},
		{"undo 1", "undo loud", "9:6 error: a sound ends with its number"},
		{"SOUNDS\nundo 1\n", "", "8:1 error: the COLLISIONLAYERS section must come after SOUNDS"},
		{"no P", "RULES", "15:1 error: there is already a RULES section, on line 12"},
		{rule, "[ P ] (becomes) -> [ ]", "13:1 error: this rule has no arrow"},
		{rule, "[ P ] -> [ ] -> [ ]", "13:14 error: a rule has only one arrow"},
		{rule, "[ P ] win -> [ ]", "13:7 error: the command win belongs at the end"},
		{rule, "[ no up P ] -> [ ]", "13:3 error: an object can have only one word"},
		{rule, "[ P no ] -> [ ]", `13:5 error: "no" needs an object after it`},
		{rule, "[ P ... ] -> [ ]", "13:5 error: an ellipsis must have its cell to itself"},
		{rule, "[ P | ... | ] -> [ | | P ]", "13:1 error: an ellipsis must stand in the same place"},
		{rule, "late rigid " + rule, "13:1 error: a late rule moves nothing"},
		{rule, "+ " + rule, "13:1 error: + joins a rule to the one before it"},
		{rule, "endloop", "13:1 error: this endloop has no startloop"},
		{rule, "startloop\nstartloop\nendloop", "14:1 error: loops cannot be nested"},
		{"PP", "PP (a (b)\nPP", "17:4 warning: this comment is never closed"},
	} {
		_, problems := parseWith(test[0], test[1])
		if len(problems) != 1 {
			t.Errorf("%q gives %v", test[1], problems)
		} else if p := problems[0]; !strings.HasPrefix(fmt.Sprintf("%d:%d %s: %s", p.Line, p.Column, p.Severity, p.Message), test[2]) {
			t.Errorf("%q gives %d:%d %s: %s", test[1], p.Line, p.Column, p.Severity, p.Message)
		}
	}
}

func TestABracketInAMessageIsText(t *testing.T) {
	file, problems := parseWith("[ ]\nWINCONDITIONS\nno P\nLEVELS\n", "[ ] message oh :(\nWINCONDITIONS\nLEVELS\nmessage (one) and (two\n")
	if len(problems) > 0 || file.Rules[0].Message != "oh :(" || !slices.Equal(file.Levels[0].Messages, []string{"(one) and (two"}) {
		t.Errorf("got %+v, with %v", file, problems)
	}
}

func TestAGameIsToldByItsHeadings(t *testing.T) {
	for text, want := range map[string]bool{
		sound: true, "objects (things)\r\n  Levels\r\n": true, "OBJECTS\n": false, "The objects\nand the levels\n": false,
		"OBJECT\nLEGEND\nCOLLISIONLAYERS\nLEVELS\n": true, "Rules\nSounds\nLegend\nLevels\n": false,
	} {
		if syntax.LooksLikeGame(text) != want {
			t.Errorf("%q should be a game: %v", text, want)
		}
	}
}
