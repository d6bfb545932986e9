package progress

import (
	"runtime"
	"strings"
	"testing"
)

func TestADamagedFileIsRefusedBeforeItsEntriesAreDecoded(t *testing.T) {
	for _, list := range []string{"levels", "dealtAt", "endless"} {
		data := []byte(`{"format":1,"` + list + `":[` + strings.Repeat("{},", 2_000_000) + `{}]}`)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Parse(data)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || used > 10*uint64(len(data)) {
			t.Errorf("%s: %v, after %d bytes", list, err, used)
		}
	}
	record := `{"hash":"a","cost":1,"attempts":1,"hints":0,"undo":["r","rr"]}`
	if file, err := Parse([]byte(`{"format":1,"levels":[` + strings.Repeat(record+",", 30_000) + record + `]}`)); err != nil || len(file.Levels) != 30_001 {
		t.Errorf("a long file that is sound gives %v", err)
	}
}
