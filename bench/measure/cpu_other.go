//go:build !unix

package measure

import "time"

var started = time.Now()

// OwnCPU has to go by the clock on this system.
func OwnCPU() time.Duration { return time.Since(started) }
