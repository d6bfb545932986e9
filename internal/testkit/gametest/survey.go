package gametest

import (
	"slices"

	"playproof/internal/games/game"
)

// Survey is what making every move in every position of a level shows.
type Survey struct {
	moves []string
	// next has, for each position, where each move leads: a position, won, lost or refused.
	next [][]int
	// toWin has the fewest moves that win from each position, or 0 if none do.
	toWin []int
}

const (
	won = -1 - iota
	lost
	refused
)

// Explore surveys a level by brute force. Step must leave its position as it is, and
// gives no status for a move that is refused.
func Explore[P any](start P, moves []string, key func(P) string, step func(from P, move int) (P, game.Status)) Survey {
	s, positions, numbers := Survey{moves: moves}, []P{start}, map[string]int{key(start): 0}
	for from := 0; from < len(positions); from++ {
		next := make([]int, len(moves))
		for move := range moves {
			after, status := step(positions[from], move)
			if status != game.Unfinished {
				next[move] = map[game.Status]int{game.Won: won, game.Lost: lost, "": refused}[status]
				continue
			}
			name := key(after)
			if _, met := numbers[name]; !met {
				numbers[name], positions = len(positions), append(positions, after)
			}
			next[move] = numbers[name]
		}
		s.next = append(s.next, next)
	}
	s.toWin = make([]int, len(positions))
	for distance, grew := 1, true; grew; distance++ {
		grew = false
		for from, next := range s.next {
			if s.toWin[from] == 0 && slices.ContainsFunc(next, func(to int) bool { return s.winsIn(to, distance-1) }) {
				s.toWin[from], grew = distance, true
			}
		}
	}
	return s
}

// winsIn reports whether the shortest win from where a move leads takes just the given moves more.
func (s Survey) winsIn(position, moves int) bool {
	return position == won && moves == 0 || position >= 0 && moves > 0 && s.toWin[position] == moves
}

// Par is NoWin if nothing wins.
func (s Survey) Par() int {
	if s.toWin[0] == 0 {
		return NoWin
	}
	return s.toWin[0]
}

// Counts gives the facts that count, of a level that can be won.
func (s Survey) Counts() map[string]int {
	ways := map[int]int{0: 1}
	for left := s.Par() - 1; left >= 0; left-- {
		further := map[int]int{}
		for from, count := range ways {
			for _, to := range s.next[from] {
				if s.winsIn(to, left) {
					further[to] += count
				}
			}
		}
		ways = further
	}
	alive := len(slices.DeleteFunc(slices.Clone(s.toWin), func(moves int) bool { return moves == 0 }))
	return map[string]int{game.ShortestSolutions: ways[won], game.Positions: len(s.toWin), game.LostPositions: len(s.toWin) - alive}
}

// slips lists, for each step of a shortest solution, the other moves that are as good
// and those that are fatal.
func (s Survey) slips(solution []string) (asGood, fatal [][]string) {
	asGood, fatal = make([][]string, len(solution)), make([][]string, len(solution))
	from := 0
	for i, best := range solution {
		for move, to := range s.next[from] {
			if s.moves[move] != best && s.winsIn(to, len(solution)-i-1) {
				asGood[i] = append(asGood[i], s.moves[move])
			} else if to == lost || to >= 0 && s.toWin[to] == 0 {
				fatal[i] = append(fatal[i], s.moves[move])
			}
		}
		from = s.next[from][slices.Index(s.moves, best)]
	}
	return asGood, fatal
}
