package cli

import (
	"context"
	"os"
	"os/signal"
	"sync/atomic"

	"github.com/spf13/cobra"

	"playproof/internal/app/disk"
)

// listening counts the pieces of work that will end by themselves at Ctrl-C.
var listening atomic.Int32

// interruptible lets Ctrl-C end a proof in good order, so that what is known
// can be printed.
func interruptible(command *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt)
	listening.Add(1)
	var stopped atomic.Bool
	return ctx, func() {
		if !stopped.Swap(true) {
			listening.Add(-1)
		}
		stop()
	}
}

// exitAtInterrupt has any other Ctrl-C end the program, but not in the middle of writing a file.
func exitAtInterrupt() {
	if signal.Ignored(os.Interrupt) {
		return
	}
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	go func() {
		for range interrupts {
			if listening.Load() == 0 {
				disk.StopWriting()
				os.Exit(int(exitUnknown))
			}
		}
	}()
}
