package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// runFor runs a program in a folder, signals it once it has had some CPU time, and
// returns what it printed. It needs Linux, which tells the time of a running process.
//
// A shell's background job ignores interrupts, and so do the programs that it starts. So one that does not catch them itself must be killed.
func runFor(limit time.Duration, stop os.Signal, folder string, args ...string) ([]byte, error) {
	if _, err := cpuOf(os.Getpid()); err != nil {
		return nil, fmt.Errorf("cannot read the CPU time of a process: %w", err)
	}
	var printed bytes.Buffer
	process := exec.Command(args[0], args[1:]...)
	process.Dir, process.Stdout = folder, &printed
	if err := process.Start(); err != nil {
		return nil, err
	}
	go func() {
		for used, err := cpuOf(process.Process.Pid); err == nil && used < limit; used, err = cpuOf(process.Process.Pid) {
			time.Sleep(10 * time.Millisecond)
		}
		_ = process.Process.Signal(stop) // It may have ended.
	}()
	_ = process.Wait() // Its status tells nothing that it has not printed.
	return printed.Bytes(), nil
}

func cpuOf(pid int) (used time.Duration, err error) {
	const tick = 10 * time.Millisecond
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return 0, err
	}
	// The user and system times are the 12th and 13th fields after the program's name.
	for _, field := range strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))[11:13] {
		ticks, err := strconv.Atoi(field)
		if err != nil {
			return 0, err
		}
		used += time.Duration(ticks) * tick
	}
	return used, nil
}
