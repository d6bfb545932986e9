package diag

import "runtime/debug"

// HasRoomFor reports whether what a file is being read into fits in half of the memory that the
// program may use. If not, it records that as an error, which is no fault of the file.
func (l *Log) HasRoomFor(bytes int64, what string) bool {
	if bytes <= debug.SetMemoryLimit(-1)/2 { // A negative limit only reads the present one.
		return true
	}
	problem := FileError(l.Name, "%s need at least %d MiB", what, max(bytes>>20, 1))
	problem.Hint, problem.OutOfMemory = "raise --memory to more than twice that", true
	l.Add(problem)
	return false
}
