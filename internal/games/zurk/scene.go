package zurk

import (
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk/play"
	"playproof/internal/games/zurk/wdl"
	"playproof/internal/games/zurk/world"
)

// Scene is what no command changes.
type Scene struct {
	// Carry is the most things that can be carried, or -1 if there is no limit.
	Carry int `json:"carry"`
	// Objects names every object, sorted, since an action may be given one that
	// is not at hand. Showing them unasked would give the story away.
	Objects []string `json:"objects"`
	// Names gives what each room and object is called in the story.
	Names map[string]string `json:"names"`
	// Rooms are all the rooms, the starting one first.
	Rooms []play.VisitedRoom `json:"rooms"`
	// Passages are the ways that the text spells out, open or not. One that leads
	// to a room held in a variable is left out, since only play can find it.
	Passages []play.Passage `json:"passages"`
}

// Scene implements game.Level.
func (l *Level) Scene() any {
	w := l.Adventure.World
	atlas := play.NewAtlas(&w.Rooms[w.Start().Room()])
	for i := range w.Rooms {
		room := &w.Rooms[i]
		atlas.Visit(room)
		for _, move := range room.Moves {
			addPassages(atlas, w, room, move.Name, move.Body)
		}
	}
	for _, action := range w.Actions {
		addPassages(atlas, w, nil, action.Name, action.Body)
	}
	scene := Scene{Carry: w.Carry, Objects: []string{}, Rooms: atlas.Rooms, Passages: atlas.Passages, Names: map[string]string{}}
	for _, object := range w.Objects {
		scene.Objects, scene.Names[object.Name] = append(scene.Objects, object.Name), w.Spoken(object.Name)
	}
	for _, room := range w.Rooms {
		scene.Names[room.Name] = w.Spoken(room.Name)
	}
	slices.SortFunc(scene.Objects, world.Alphabetical)
	return scene
}

// addPassages adds the passages of a command's cond. For an action from is nil, until
// a test says where the player must be.
func addPassages(atlas *play.Atlas, w *world.World, from *world.Room, command string, cond world.Cond) {
	for _, clause := range cond {
		here := from
		if here == nil && clause.Test != nil {
			here = requiredRoom(w, clause.Test)
		}
		for _, statement := range clause.Body {
			addPassages(atlas, w, here, command, statement.Cond)
			if statement.Kind != wdl.Assign || here == nil {
				continue
			}
			if to := playersRoom(w, statement.Target, statement.Source); to != nil && to != here {
				atlas.Walk(here, command, to)
			}
		}
	}
}

// requiredRoom is the room that a test plainly needs the player to be in, or nil.
func requiredRoom(w *world.World, test *world.Test) *world.Room {
	if test.Kind == wdl.Equal {
		return playersRoom(w, test.Left, test.Right)
	}
	for i := 0; test.Kind == wdl.All && i < len(test.Parts); i++ {
		if room := requiredRoom(w, test.Parts[i]); room != nil {
			return room
		}
	}
	return nil
}

// playersRoom is the room in "Player.location = ROOM", or nil for any other pair.
func playersRoom(w *world.World, left, right *world.Operand) *world.Room {
	if left.Term == nil || left.Term.Place != world.PlayerPlace || right.Term == nil || len(right.Term.Fixed) != 1 {
		return nil
	}
	if room := int(right.Term.Fixed[0]); room < len(w.Rooms) {
		return &w.Rooms[room]
	}
	return nil
}

// Details is what a report adds for a world that has a dead end.
type Details struct {
	// DeadEndRoom is where the way into the dead end leaves the player.
	DeadEndRoom string `json:"deadEndRoom"`
}

// withDetails completes the report on the position that some commands lead to.
func (l *Level) withDetails(after string, report game.Report) game.Report {
	if report.DeadEnds != nil && report.DeadEnds.Verdict == game.DeadEndFound {
		player, _ := l.Adventure.Replay(game.JoinLines(play.Split(after)) + report.DeadEnds.Path)
		report.Details = Details{player.Room().Name}
	}
	return report
}
