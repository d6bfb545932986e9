package world

import (
	"slices"

	"playproof/internal/format/phrase"
	"playproof/internal/games/python/syntax"
)

// Verdict is what a program does on every queue.
type Verdict struct {
	// Fault is nil if the program wins.
	Fault *Fault
	// Queue is the shortest on which it fails, and the first of those, if there is one.
	Queue []Gem
	// Used is what some queue makes it run, of those that were tried.
	Used syntax.Features
	// States counts the different states in which it waited for a gem.
	States int
}

// pair is where a queue leaves the pupil's program and the author's.
type pair struct {
	pupil, author int
	lag           lag
}

// arrival is the first queue that leads to a pair: an earlier arrival's, and one more gem.
type arrival struct {
	pair
	from, kind, length int
}

// search is the proof. It goes through the queues in order of length, and then of kinds.
//
// What both programs do with the rest of a queue depends only on the pair that its
// beginning leaves. So if two beginnings leave one pair, whatever ending breaks the later
// breaks the earlier too, and gives a queue that is no longer and comes first. The later
// need not be continued. No earlier queue has failed when one does, so that one is the
// shortest and first; and if none fails, the program is right on them all.
type search struct {
	states *states
	// want is nil while the author's own program is explored, which only has to end well.
	want     *Behaviour
	arrivals []arrival
}

// run returns a queue that breaks the program, or the fault of a search that could not finish.
func (s *search) run(start move) ([]Gem, *Fault) {
	first, agrees := s.follow(pair{}, start, -1)
	if !agrees {
		return []Gem{s.states.kinds[0]}, nil
	}
	s.arrivals = []arrival{{pair: first}}
	seen := map[pair]bool{first: true}
	for at := 0; at < len(s.arrivals); at++ {
		from := s.arrivals[at]
		for kind := range s.states.kinds {
			made := s.states.after(from.pupil, kind)
			next, agrees := s.follow(from.pair, made, kind)
			holds := agrees && s.endsWell(next, made.steps)
			if s.states.work.spend(lookUpWork); s.states.work.spent() {
				return nil, s.states.exhausted()
			} else if !holds {
				return s.queue(at, kind), nil
			}
			if from.length+1 < MaxQueue && !seen[next] {
				seen[next] = true
				s.arrivals = append(s.arrivals, arrival{next, at, kind, from.length + 1})
				s.states.work.hold(pairBytes)
			}
		}
	}
	return nil, nil
}

// follow makes the author's move beside the pupil's: for a kind of gem, or -1 for the
// start. It is false if the queue has gone wrong, however it goes on.
func (s *search) follow(from pair, made move, kind int) (pair, bool) {
	if s.want == nil || made.fault != nil {
		return pair{pupil: made.To}, made.fault == nil
	}
	wanted := s.want.Start
	if kind >= 0 {
		wanted = s.want.States[from.author].Next[kind]
	}
	s.states.work.hold(from.lag.pupil.size() + from.lag.author.size() + made.size() + wanted.size())
	behind, agrees := from.lag.after(made.Output, wanted.Output)
	return pair{made.To, wanted.To, behind}, agrees
}

// endsWell reports whether the queue may end here, the given steps after its last gem was taken.
func (s *search) endsWell(at pair, steps int) bool {
	ending := s.states.ending(at.pupil)
	if ending.fault != nil || steps+ending.steps > MaxIdleSteps {
		return false
	} else if s.want == nil {
		return true
	}
	wanted := s.want.States[at.author].End
	s.states.work.hold(at.lag.pupil.size() + at.lag.author.size() + ending.size() + wanted.size())
	behind, agrees := at.lag.after(ending.Output, wanted)
	return agrees && behind == lag{}
}

func (s *search) queue(at, lastKind int) []Gem {
	queue := []Gem{s.states.kinds[lastKind]}
	for ; at > 0; at = s.arrivals[at].from {
		queue = append(queue, s.states.kinds[s.arrivals[at].kind])
	}
	slices.Reverse(queue)
	return queue
}

// Judge holds a program to the level on every queue.
func (l *Level) Judge(program *Program) Verdict {
	states, start := explore(program, l.Kinds, l.Goals)
	return l.judge(program, &search{states: states, want: l.Behaviour}, start)
}

func (l *Level) judge(program *Program, proof *search, start move) Verdict {
	queue, fault := proof.run(start)
	verdict := Verdict{Fault: fault, Queue: queue, Used: proof.states.used, States: len(proof.states.all)}
	if queue != nil {
		// A plain run of that one queue says what is wrong, so a failure rests on nothing else.
		if verdict.Fault = l.NewRun(program, queue).Finish(); verdict.Fault == nil {
			verdict.Fault = &Fault{Reason: Unproved, Why: phrase.New("Playproof could not check this program, because of a bug of its own. Tell your teacher.")}
		}
	} else if unused := (l.Uses &^ verdict.Used).Names(); fault == nil && len(unused) > 0 {
		verdict.Fault = &Fault{Reason: Unused, Why: unusedPhrase(unused[0])}
	}
	return verdict
}

func unusedPhrase(feature string) *phrase.Phrase {
	switch feature {
	case "variable":
		return phrase.New("Your program is right for every queue! But this level is about variables, so make it set one, as in count = 0.")
	case "def":
		return phrase.New("Your program is right for every queue! But this level is about functions, so write one with def, and call it.")
	}
	return phrase.New("Your program is right for every queue! But this level is about {word}, so let {word} do some of the work.", "word", feature)
}
