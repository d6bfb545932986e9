package proof

import (
	"slices"
	"strings"
	"testing"

	"playproof/internal/games/game"
)

type news = func(*Proof[string])

func win(moves string) news { return func(p *Proof[string]) { p.Offer(moves, len(moves)) } }
func bound(cost int) news   { return func(p *Proof[string]) { p.RuleOutBelow(cost) } }
func exhausted() news       { return (*Proof[string]).Exhaust }

func TestTheVerdictFollowsFromTheNewsInAnyOrder(t *testing.T) {
	for name, c := range map[string]struct {
		news    []news
		verdict game.Verdict
		optimal bool
		bug     string
	}{
		"no news":                 {nil, game.Unknown, false, ""},
		"a bound alone":           {[]news{bound(9)}, game.Unknown, false, ""},
		"a win above the bound":   {[]news{win("rrr"), bound(2)}, game.Winnable, false, ""},
		"a win at the bound":      {[]news{win("rrrr"), win("rrr"), bound(3), bound(1)}, game.Winnable, true, ""},
		"nothing left":            {[]news{bound(4), exhausted()}, game.Unwinnable, false, ""},
		"a false bound":           {[]news{win("rrr"), bound(4)}, game.Unknown, false, "less than 4, yet found one that costs 3"},
		"a false nothing is left": {[]news{win("rrr"), exhausted()}, game.Unknown, false, "every possibility, yet found a win"},
	} {
		for range 2 {
			p := New(strings.ToUpper, nil)
			for _, tell := range c.news {
				tell(p)
			}
			report := p.Report(game.OutOfTime)
			if report.Verdict != c.verdict || report.Optimal != c.optimal || report.Bug != (c.bug != "") || report.Bug && !strings.Contains(report.Problems[0].Message, c.bug) {
				t.Errorf("%s: %+v", name, report)
			}
			slices.Reverse(c.news)
		}
	}
}

func TestOnlyCheaperWinsAreAnnounced(t *testing.T) {
	var told []string
	p := New(strings.ToUpper, func(solution string, _ int) { told = append(told, solution) })
	for _, moves := range []string{"rrr", "rrrr", "ddd", "dd", "uu"} {
		p.Offer(moves, len(moves))
	}
	if !slices.Equal(told, []string{"RRR", "DD"}) || p.Best() != "uu" {
		t.Errorf("told of %q, and the best is %q", told, p.Best())
	}
}
