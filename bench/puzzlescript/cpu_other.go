//go:build !unix

package main

import "time"

var started = time.Now()

// ownCPU has to go by the clock on this system.
func ownCPU() time.Duration { return time.Since(started) }
