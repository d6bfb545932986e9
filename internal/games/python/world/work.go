package world

// work is what is left of the effort that one run, or one judgement, may take. It is
// counted and not timed, so a program gets the same result on every machine. A unit is
// about one instruction, and whatever is kept is paid for, so it bounds memory as well.
type work struct{ left int }

const (
	mostWork     = 24_000_000
	bytesPerWork = 4
	// The work of what takes much longer than an instruction.
	largeNumberWork = 30
	lookUpWork      = 30
)

func newWork() *work { return &work{mostWork} }

func (w *work) spend(units int) { w.left -= units }
func (w *work) hold(bytes int)  { w.left -= bytes / bytesPerWork }
func (w *work) spent() bool     { return w.left < 0 }
