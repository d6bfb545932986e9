package cli

import (
	"cmp"
	"fmt"
	"os"

	"playproof/internal/games/game"
)

// output is standard output. It remembers its first failure, so that no command
// has to check each line that it prints, and none passes for a success without it.
type output struct {
	file    *os.File
	failure error
}

func (o *output) Write(data []byte) (int, error) {
	// Writing on would leave a hole in the middle of the results.
	if o.failure != nil {
		return 0, o.failure
	}
	written, err := o.file.Write(data)
	o.failure = err
	return written, err
}

// Fd lets isTerminal see the file.
func (o *output) Fd() uintptr { return o.file.Fd() }

// close reports any failure. A network drive may tell of one no sooner than this.
func (o *output) close() error {
	if err := cmp.Or(o.failure, o.file.Close()); err != nil {
		return fmt.Errorf("the output was not written: %w", game.Cause(err))
	}
	return nil
}
