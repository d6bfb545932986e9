package zurk

import (
	"runtime"
	"runtime/debug"
	"sync"
)

// largeFile is the size from which the garbage of loading is worth limiting.
const largeFile = 1 << 20

var loadingLargeFile sync.Mutex

// limitGarbage keeps garbage from doubling the memory that a large world takes to load.
// The collector's limit is the whole process's, so such worlds load one at a time.
func limitGarbage() (restore func()) {
	const forLoading = 100_000_000
	loadingLargeFile.Lock()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	usual := debug.SetMemoryLimit(-1)
	debug.SetMemoryLimit(min(usual, int64(memory.Sys-memory.HeapIdle)+forLoading))
	return func() {
		debug.SetMemoryLimit(usual)
		loadingLargeFile.Unlock()
	}
}
