//go:build linux

package main

import (
	"os"
	"testing"
	"time"
)

func TestAProgramThatIgnoresInterruptsGetsNoMoreTime(t *testing.T) {
	const script = `trap "" INT; echo begun; while :; do :; done`
	if printed, err := runFor(50*time.Millisecond, os.Kill, "", "sh", "-c", script); err != nil || string(printed) != "begun\n" {
		t.Errorf("got %q and %v", printed, err)
	}
}
