package runner

import (
	"playproof/internal/games/game"
	"playproof/internal/games/runner/world"
)

// Scene is a course in plain units and seconds. Heights go up from the ground.
type Scene struct {
	Title string `json:"title"`
	Brief string `json:"brief"`
	// Endless is true if the obstacles come in each View instead, and there is
	// no length and no finish.
	Endless bool    `json:"endless"`
	Length  float64 `json:"length"`
	// Finish is the time of a win, in ticks.
	Finish     int     `json:"finish"`
	Speed      float64 `json:"speed"`
	BodyWidth  float64 `json:"bodyWidth"`
	BodyHeight float64 `json:"bodyHeight"`
	RiseSpeed  float64 `json:"riseSpeed"`
	FallSpeed  float64 `json:"fallSpeed"`
	MaxHeight  float64 `json:"maxHeight"`
	MaxRetain  float64 `json:"maxRetain"`
	// Obstacles are in the file's order.
	Obstacles []Obstacle `json:"obstacles"`
}

// Obstacle is one obstacle as it is drawn. A measure that its kind lacks is 0.
type Obstacle struct {
	// Index counts from 0 in the file's order.
	Index  int        `json:"index"`
	Kind   world.Kind `json:"kind"`
	At     float64    `json:"at"`
	Width  float64    `json:"width"`
	Peak   float64    `json:"peak"`
	Height float64    `json:"height"`
	// Line is its line in the file.
	Line int `json:"line"`
}

// Scene implements game.Level.
func (c Level) Scene() any {
	scene := sceneOf(c.Course)
	scene.Finish = c.Finish()
	return scene
}

func sceneOf(c *world.Course) Scene {
	scene := Scene{
		Title: c.Title, Brief: c.Brief,
		Length: c.Length.Float(), Speed: c.Speed.Float(), BodyWidth: c.BodyWidth.Float(), BodyHeight: c.BodyHeight.Float(),
		RiseSpeed: c.RiseSpeed.Float(), FallSpeed: c.FallSpeed.Float(), MaxHeight: c.MaxHeight.Float(), MaxRetain: c.MaxRetain.Float(),
		Obstacles: make([]Obstacle, len(c.Obstacles)),
	}
	for i := range c.Obstacles {
		scene.Obstacles[i] = drawn(world.Stretch{Course: c}, i)
	}
	return scene
}

func drawn(s world.Stretch, number int) Obstacle {
	o := &s.Obstacles[number]
	return Obstacle{
		Index: s.Passed + number, Kind: o.Kind, At: world.Units(s.Origin + o.At.Grains()),
		Width: o.Width.Float(), Peak: o.Peak.Float(), Height: o.Height.Float(), Line: o.Place.Line,
	}
}

// Phase is what the body did in the last tick.
type Phase string

// The phases. The tick of a landing counts as running.
const (
	Running   Phase = "running"
	Rising    Phase = "rising"
	Retaining Phase = "retaining"
	Falling   Phase = "falling"
)

// View is a run at one time.
type View struct {
	Time int `json:"time"`
	// X is the body's left edge, and Height its bottom edge.
	X      float64     `json:"x"`
	Height float64     `json:"height"`
	Speed  float64     `json:"speed"`
	Phase  Phase       `json:"phase"`
	Status game.Status `json:"status"`
	Jumps  int         `json:"jumps"`
	// RetainLeft is the share of the longest retain that this jump has not used.
	RetainLeft float64 `json:"retainLeft"`
	// Showing is true while a "show" move has the controls.
	Showing bool   `json:"showing"`
	Crash   *Crash `json:"crash,omitempty"`
	// Stretch counts an endless run's stretches from 0, and Sight holds its
	// obstacles from 1,000 units behind the body to 2,500 ahead.
	Stretch int        `json:"stretch"`
	Sight   []Obstacle `json:"sight"`
}

// Crash says what ended a run.
type Crash struct {
	Obstacle Obstacle   `json:"obstacle"`
	Reason   world.Kind `json:"reason"`
	// Window is the obstacle's window, if it has one that is quickly found.
	Window *Window `json:"window,omitempty"`
	// TakeOff is where the body's left edge was as the fatal jump began, if it was in one.
	TakeOff *float64 `json:"takeOff,omitempty"`
	// Advice says what went wrong, in words for the player.
	Advice string `json:"advice"`
}

// View implements game.Session.
func (s *session) View() any {
	last := world.LastOf(s.jumps)
	view := View{
		Time: s.Time, X: world.Units(s.Position()), Height: world.Units(s.Here.Height(last, s.Time)), Speed: s.Here.Speed.Float(),
		Phase: s.phase(last), Status: s.Run.Status, Jumps: len(s.jumps), RetainLeft: 1,
		Showing: s.Time < s.showUntil && s.Run.Status == game.Unfinished,
		Stretch: s.Here.Number, Sight: []Obstacle{},
	}
	if track, isEndless := s.Track.(*endless); isEndless {
		view.Sight = track.sight(s.Position())
	}
	if view.Phase != Running && last.Retain > 0 {
		used := min(max(s.Time-last.At-last.Rise, 0), last.Retain)
		view.RetainLeft -= float64(used) / float64(s.Here.LongestRetain())
	}
	if s.Run.Status == game.Lost {
		view.Crash = s.crash(last)
	}
	return view
}

func (s *session) phase(j world.Jump) Phase {
	switch {
	case s.Time >= s.Here.Landing(j):
		return Running
	case s.Time <= j.At+j.Rise:
		return Rising
	case s.Time <= j.Release():
		return Retaining
	}
	return Falling
}

// Window is the take-offs from which an obstacle is passed on the way to a win.
type Window struct {
	// First and Last are times.
	First int `json:"first"`
	Last  int `json:"last"`
	// From and To are where the body's left edge is at those times.
	From float64 `json:"from"`
	To   float64 `json:"to"`
}

func windowOf(s world.Stretch, takeOff world.Span) Window {
	return Window{
		First: s.Start + takeOff.First, Last: s.Start + takeOff.Last,
		From: world.Units(s.Origin + s.Position(takeOff.First)), To: world.Units(s.Origin + s.Position(takeOff.Last)),
	}
}
