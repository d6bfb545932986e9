package world

// Watcher is told of a turn, for those who show it. The grid is theirs only until they return.
type Watcher func(after Grid, events Events)

// Events are what can be heard or read of a turn.
type Events struct {
	Commands Commands
	// Created and Destroyed are what rules did, and not movement.
	Created, Destroyed Set
	// Moved and Blocked have the motions that each object made, or could not make.
	Moved, Blocked map[Object]Motion
}

func (e *Events) replaced(old, object Object) {
	if e != nil && old != None {
		e.Destroyed.Add(old)
	}
	if e != nil && object != None {
		e.Created.Add(object)
	}
}

func (e *Events) moved(object Object, motion Motion) {
	if e != nil {
		e.Moved = withMotion(e.Moved, object, motion)
	}
}

func (e *Events) blocked(object Object, motion Motion) {
	if e != nil {
		e.Blocked = withMotion(e.Blocked, object, motion)
	}
}

// rolledBack forgets a try that a rigid group spoiled, apart from what was blocked.
func (e *Events) rolledBack() {
	if e != nil {
		*e = Events{Blocked: e.Blocked}
	}
}

func withMotion(motions map[Object]Motion, object Object, motion Motion) map[Object]Motion {
	if motions == nil {
		motions = map[Object]Motion{}
	}
	motions[object] |= motion
	return motions
}
