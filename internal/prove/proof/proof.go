// Package proof is the one way to a verdict. Methods tell a Proof what they have
// found, and only the Proof says what follows from that.
package proof

import (
	"fmt"

	"playproof/internal/games/game"
)

// Proof holds the best win of a level, and the cost below which nothing wins. It
// starts at "unknown" and takes three kinds of news: Offer, RuleOutBelow and Exhaust.
//
// The news comes from methods that were written apart, so each is a check on the
// others. If a finder offers a win of 12 moves and a search says that nothing wins
// below 14, one of them is wrong, and to call 12 par would hide that. Likewise if a
// level with a win is said to be exhausted. Either gives a report of a bug, in whichever
// order the news came, and never a verdict.
//
// One goroutine may use it at a time.
type Proof[Win any] struct {
	spell func(Win) string
	found func(solution string, cost int)

	best       Win
	cost       int
	won        bool
	lowerBound int
	exhausted  bool
}

// New starts a proof. Spell writes a win as solution text. Found, unless nil, is told
// of each win that is cheaper than the last.
func New[Win any](spell func(Win) string, found func(solution string, cost int)) *Proof[Win] {
	return &Proof[Win]{spell: spell, found: found}
}

// Wins is all that a finder may do with a Proof: it can rule nothing out.
type Wins[Win any] interface {
	Offer(win Win, cost int)
	Best() Win
	Cost() int
	Won() bool
	LowerBound() int
}

// Offer says "here is a win". It takes the place of one that costs as much or more, so
// that an exact search, which speaks last, decides between equals.
func (p *Proof[Win]) Offer(win Win, cost int) {
	if p.won && cost > p.cost {
		return
	}
	cheaper := !p.won || cost < p.cost
	p.best, p.cost, p.won = win, cost, true
	if cheaper && p.found != nil {
		p.found(p.spell(win), cost)
	}
}

// OfferCheapest says "here is a win, and nothing wins below it".
func (p *Proof[Win]) OfferCheapest(win Win, cost int) {
	p.Offer(win, cost)
	p.RuleOutBelow(cost)
}

// RuleOutBelow says "no win costs less than this".
func (p *Proof[Win]) RuleOutBelow(cost int) { p.lowerBound = max(p.lowerBound, cost) }

// Exhaust says "nothing is left": every possibility was tried, and none wins.
func (p *Proof[Win]) Exhaust() { p.exhausted = true }

// Won reports whether a win was offered.
func (p *Proof[Win]) Won() bool { return p.won }

// Best is the cheapest win, or the zero value if there is none.
func (p *Proof[Win]) Best() Win { return p.best }

// Cost is that of the Best win.
func (p *Proof[Win]) Cost() int { return p.cost }

// LowerBound is the least cost that is not ruled out.
func (p *Proof[Win]) LowerBound() int { return p.lowerBound }

// Optimal reports whether the Best win is proved to be a cheapest.
func (p *Proof[Win]) Optimal() bool { return p.Verdict() == game.Winnable && p.lowerBound == p.cost }

// Unwinnable reports whether it is proved that nothing wins.
func (p *Proof[Win]) Unwinnable() bool { return p.Verdict() == game.Unwinnable }

// Settled reports whether more work would be of no use.
func (p *Proof[Win]) Settled() bool { return p.exhausted || p.won && p.lowerBound >= p.cost }

// Verdict is what the news so far proves.
func (p *Proof[Win]) Verdict() game.Verdict {
	switch {
	case p.contradiction() != "":
		return game.Unknown
	case p.won:
		return game.Winnable
	case p.exhausted:
		return game.Unwinnable
	}
	return game.Unknown
}

func (p *Proof[Win]) contradiction() string {
	switch {
	case p.won && p.exhausted:
		return "the prover ruled out every possibility, yet found a win"
	case p.won && p.lowerBound > p.cost:
		return fmt.Sprintf("the prover ruled out every win that costs less than %d, yet found one that costs %d", p.lowerBound, p.cost)
	}
	return ""
}

// Report gives the verdict. Stop is why the work ended, which matters only if that
// left the proof unsettled.
func (p *Proof[Win]) Report(stop game.Stop) game.Report {
	if flaw := p.contradiction(); flaw != "" {
		return game.BugReport(flaw)
	}
	report := game.Report{Verdict: p.Verdict(), Optimal: p.Optimal()}
	if p.won {
		report.Solution, report.Cost = p.spell(p.best), p.cost
	}
	if !p.Settled() {
		report.LowerBound, report.Stop = p.lowerBound, stop
	}
	return report
}

// Over is the report on a position in which play has ended, with a win or without.
func Over(won bool) game.Report {
	ended := New(func(moves string) string { return moves }, nil)
	if won {
		ended.OfferCheapest("", 0)
	} else {
		ended.Exhaust()
	}
	return ended.Report("")
}
