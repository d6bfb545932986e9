package find

import (
	"slices"

	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/world"
)

// visit is a command of a path that does more than walk, with the rooms before and after it.
type visit struct {
	command  world.Command
	from, to int
}

// reorder moves a run of visits to another point of the path, wherever the map says
// that this saves walking, and finds the walks anew. It reports whether one such move worked.
func (s *shortener) reorder() bool {
	path, start := *s.path, s.Start.Room()
	visits := []visit{{to: start}}
	for i, command := range path {
		if command.Verb.Room == world.None || !s.walks(i) {
			visits = append(visits, visit{command, s.before[i].Room(), s.before[i+1].Room()})
		}
	}
	distance := s.distances()
	walk := func(a, b int) int { return distance(visits[a].to)[visits[b].from] }
	// To swap two neighbouring runs is to move either.
	for i := 1; i < len(visits); i++ {
		for j := i + 1; j < len(visits) && s.step(); j++ {
			for k := j + 1; k < len(visits); k++ {
				if walk(i-1, j)+walk(k-1, i)+walk(j-1, k) >= walk(i-1, i)+walk(j-1, j)+walk(k-1, k) {
					continue
				}
				if shorter := s.tour(slices.Concat(visits[1:i], visits[j:k], visits[i:j], visits[k:])); shorter != nil && s.try(0, s.asMeant, shorter) {
					return true
				}
			}
		}
	}
	return false
}

// tour joins visits by shortest walks. It is nil if one fails, or the whole is no shorter.
func (s *shortener) tour(visits []visit) (path model.Path) {
	state := slices.Clone(s.Start)
	for i, v := range visits {
		way, found := s.wayTo(v.from, state, len(*s.path)-1-len(path)-len(visits[i:]))
		if !found || !s.step() {
			return nil
		}
		copy(s.machine.State, state)
		for _, command := range append(way, v.command) {
			if s.do(command) == world.Refused || len(s.machine.Changes) == 0 && i+1 < len(visits) {
				return nil
			}
			path = append(path, command)
		}
		copy(state, s.machine.State)
	}
	return path
}

// distances gives the number of moves from a room to each, as the doors stand at the path's end.
func (s *shortener) distances() func(room int) []int {
	rooms, known := len(s.World.Rooms), map[int][]int{}
	return func(from int) []int {
		if known[from] != nil {
			return known[from]
		}
		distances := slices.Repeat([]int{rooms}, rooms)
		distances[from] = 0
		for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
			for _, move := range s.World.Rooms[queue[0]].Moves {
				copy(s.machine.State, s.before[len(*s.path)-1])
				s.machine.State[world.PlayerPlace] = int32(queue[0])
				s.do(world.Command{Verb: move})
				if room := s.machine.State.Room(); distances[room] == rooms {
					distances[room], queue = distances[queue[0]]+1, append(queue, room)
				}
			}
		}
		known[from] = distances
		return distances
	}
}
