package play

import "playproof/internal/games/zurk/world"

// VisitedRoom is a room on a map, with all its moves.
type VisitedRoom struct {
	Name  string   `json:"name"`
	Exits []string `json:"exits"`
}

// Passage is a way between rooms. Command is one of From's exits, or else
// an action.
type Passage struct {
	From    string `json:"from"`
	Command string `json:"command"`
	To      string `json:"to"`
}

// Atlas is what is known of the map, in the order of discovery.
type Atlas struct {
	Rooms    []VisitedRoom
	Passages []Passage
	visited  map[*world.Room]bool
	walked   map[Passage]bool
}

// NewAtlas starts a map with one room.
func NewAtlas(start *world.Room) *Atlas {
	a := &Atlas{Passages: []Passage{}, visited: map[*world.Room]bool{}, walked: map[Passage]bool{}}
	a.Visit(start)
	return a
}

// Has reports whether a room is on the map.
func (a *Atlas) Has(room *world.Room) bool { return a.visited[room] }

// Visit adds a room.
func (a *Atlas) Visit(room *world.Room) {
	if !a.visited[room] {
		a.visited[room], a.Rooms = true, append(a.Rooms, VisitedRoom{room.Name, VerbNames(room.Moves)})
	}
}

// Walk adds a passage, and the room that it leads to.
func (a *Atlas) Walk(from *world.Room, command string, to *world.Room) {
	a.Visit(to)
	if passage := (Passage{from.Name, command, to.Name}); !a.walked[passage] {
		a.walked[passage], a.Passages = true, append(a.Passages, passage)
	}
}
