package prove

import (
	"math"
	"sync"
	"sync/atomic"

	"playproof/internal/games/carrier/world"
	"playproof/internal/prove/proof"
)

const (
	// worthSharing is the size of a round after which the next gets all the jobs.
	worthSharing = 20_000
	// reportEvery is the number of states between looks at the budget.
	reportEvery = 1 << 14
	// bytesPerSquare is the most memory that a job takes for each square.
	bytesPerSquare = 512
	// cacheLine is the padding after what a job keeps writing, so that it does not
	// slow another job's reading of what lies next in memory.
	cacheLine = 128
)

// workerPool searches a problem on many cores, with the result that one would get.
type workerPool struct {
	meter  *proof.Meter
	pauses *pauses
	// lastRound is how many states the last round took.
	lastRound int64
}

// searchEach looks for a win of a given size in each case in turn. If there is
// none, it returns the cases in which more symbols could lead anywhere new.
func (c *workerPool) searchEach(cases []*problem, size int) (program world.Program, open []*problem) {
	before := c.meter.States()
	for _, p := range cases {
		if c.pauses.suffice() || c.meter.Stopped() != "" {
			return nil, cases
		}
		cutOff := true
		if size >= p.leastSize() {
			program, cutOff = c.search(p, size)
		}
		if program != nil {
			return program, nil
		} else if cutOff {
			open = append(open, p)
		}
	}
	c.lastRound = c.meter.States() - before
	return nil, open
}

func (c *workerPool) search(p *problem, size int) (program world.Program, cutOff bool) {
	jobs := c.jobs(p)
	start := partialTrack{spare: int32(size - p.resizers.count), firstJoin: noJoin, missing: p.allLandmarks}
	if p.cover != nil {
		start.uncovered = p.cover.all
	}
	before := c.meter.States()
	pause := func(states int64) bool { return c.pauses.catchUp(before + states) }
	round := &round{meter: c.meter, pause: pause, taskSpare: start.spare / 2, wonTask: math.MaxInt}
	workers := make([]*worker, jobs)
	var working sync.WaitGroup
	for job := range jobs {
		workers[job] = &worker{round: round, task: -1}
		tracks := newTrackSearch(p, workers[job])
		if jobs == 1 {
			tracks.lay(p.launch, start)
		} else {
			working.Go(func() { tracks.lay(p.launch, start) })
		}
	}
	working.Wait()
	leader := workers[0]
	for _, worker := range workers {
		cutOff = cutOff || worker.cutOff
		if worker.task == round.wonTask {
			leader = worker
		}
	}
	// What other jobs did beyond the win is left out, as one job would not do it.
	if c.meter.Stopped() == "" {
		states := leader.states - leader.inTasks + round.states
		total := before + states
		if pause(states) {
			total = c.pauses.schedule.LastDue()
		}
		c.meter.Spend(total - c.meter.States())
	}
	return round.win, cutOff
}

// jobs is how many goroutines the next round gets. A budget of states gets one,
// so that it runs out at the same point every time.
func (c *workerPool) jobs(p *problem) int {
	budget := c.meter.Left()
	if c.lastRound < worthSharing || budget.States > 0 {
		return 1
	}
	return max(1, int(min(int64(budget.Jobs), budget.Memory/int64(bytesPerSquare*len(p.squares)))))
}

// round is the search for one size of program. Every job walks the top of the
// tree, and so gives the same numbers to the tasks below; each task falls to the
// first job free. The win that counts is that of the lowest task.
type round struct {
	// taskSpare is the number of spare symbols at which a task starts.
	taskSpare int32
	// pause is told how many states one job alone would surely have spent by now,
	// and says whether the round is no longer needed.
	pause     func(states int64) bool
	abandoned atomic.Bool

	mutex   sync.Mutex
	meter   *proof.Meter
	wonTask int
	win     world.Program
	// tallied tasks are done and summed in states. The tasks given out since are
	// in recent, with their states or, while they last, busy.
	tallied int
	states  int64
	recent  []int64
}

const busy = -1

func (r *round) nextTask() int {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.recent = append(r.recent, busy)
	return r.tallied + len(r.recent) - 1
}

func (r *round) finish(task int, states int64, win world.Program) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if win != nil && task < r.wonTask {
		r.wonTask, r.win = task, win
	}
	r.recent[task-r.tallied] = states
	for len(r.recent) > 0 && r.recent[0] != busy && r.tallied <= r.wonTask {
		r.states, r.tallied, r.recent = r.states+r.recent[0], r.tallied+1, r.recent[1:]
	}
}

// report spends states, and says whether work on a task is no longer wanted.
// Untallied are the reporter's states above the tasks, and in its present one.
func (r *round) report(task int, states, untallied int64) bool {
	r.mutex.Lock()
	r.meter.Spend(states)
	// The tally of tasks is the only table that can grow.
	r.meter.Allows(8 * int64(len(r.recent)))
	over, leading, tally := r.meter.Stopped() != "" || task > r.wonTask, task <= r.tallied, r.states
	r.mutex.Unlock()
	if !over && leading && r.pause(tally+untallied) {
		r.abandoned.Store(true)
	}
	return over || r.abandoned.Load()
}

// worker is one job's part in a round.
type worker struct {
	round *round
	// task is the last task taken, and met the number of tasks come to so far.
	task, met int
	working   bool
	win       world.Program
	// over is set when there is no more to do, and cutOff when a branch ended
	// only for want of symbols.
	over, cutOff bool

	states, reported, inTasks int64

	_ [cacheLine]byte
}

// spend counts states, and reports whether the worker is to stop.
func (s *worker) spend(states int) bool {
	s.states += int64(states)
	if s.states-s.reported >= reportEvery {
		s.report()
	}
	return s.over
}

func (s *worker) report() {
	s.over = s.round.report(s.task, s.states-s.reported, s.states-s.inTasks) || s.over
	s.reported = s.states
}

// lay is trackSearch.lay, unless that is another job's task.
func (s *worker) lay(l *trackSearch, next way, so partialTrack) bool {
	if s.working || so.spare > s.round.taskSpare {
		return l.lay(next, so)
	}
	return s.ifMine(func() { l.lay(next, so) })
}

// fit fits a whole track, unless that is another job's task.
func (s *worker) fit(l *trackSearch, spare int) bool {
	if !s.working {
		return s.ifMine(func() { s.fit(l, spare) })
	}
	s.win = l.fitter.fit(l, spare+l.resizers.count)
	s.over = s.over || s.win != nil
	return s.over
}

func (s *worker) ifMine(work func()) bool {
	if s.task < s.met {
		s.task = s.round.nextTask()
	}
	s.met++
	if s.task < s.met {
		before := s.states
		s.working = true
		work()
		s.working = false
		s.inTasks += s.states - before
		s.round.finish(s.task, s.states-before, s.win)
	}
	return s.over
}
