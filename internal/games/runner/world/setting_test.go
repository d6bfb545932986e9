package world

import (
	"strings"
	"testing"

	"playproof/internal/games/game"
)

func TestEveryRuleThatASettingNamesIsInTheDesign(t *testing.T) {
	var settings []Setting
	for _, g := range NewCourse().Groups() {
		settings = append(settings, g.Settings...)
	}
	for _, kind := range KindNames {
		settings = append(settings, (&Obstacle{Kind: Kind(kind)}).Settings()...)
	}
	for _, each := range settings {
		if each.rule != "" && citeRule(each.rule, 0) == "" {
			t.Errorf("runner.rules has no rule for %s", each.rule)
		}
	}
}

func TestTooManyObstaclesAreRefusedUnparsed(t *testing.T) {
	for _, each := range []string{"  - floor: {at: 400, width: 1}\n", "  - Wall:\n", `{"hill": {}}, `, "  - moat\n"} {
		atLimit := "obstacles:\n  # - wall: is a comment\n" + strings.Repeat(each, maxObstacles)
		if line := lineOfExcess(strings.Split(atLimit, "\n")); line != 0 {
			t.Errorf("%q: the limit itself is refused at line %d", each, line)
		}
		// The stray bracket would be the fault if the file were parsed.
		if _, problems := Load(game.Memory("a", []byte(atLimit+each+"]")), ""); len(problems) != 1 || !strings.Contains(problems[0].Message, "the limit is 100,000") {
			t.Errorf("%q: got %v", each, problems)
		}
	}
}
