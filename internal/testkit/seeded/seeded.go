// Package seeded runs property tests from a fixed seed, so that CI gives the
// same result every time. Set PLAYPROOF_SEED, or pass -rapid.checks, to explore further.
package seeded

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

func seed() string { return cmp.Or(os.Getenv("PLAYPROOF_SEED"), "1") }

// Source gives random numbers from the same seed, to a test whose cases are too slow to shrink.
func Source(t *testing.T) *rand.Rand {
	t.Helper()
	number, err := strconv.ParseUint(seed(), 10, 64)
	if err != nil {
		t.Fatal(err)
	}
	return rand.New(rand.NewPCG(number, 0))
}

// Check tries a property on the given cases. Rapid is set up through flags, so
// tests that call this must not be parallel.
func Check(t *testing.T, cases int, property func(*rapid.T)) {
	t.Helper()
	for name, value := range map[string]string{"rapid.seed": seed(), "rapid.checks": strconv.Itoa(cases), "rapid.nofailfile": "true"} {
		if setting := flag.Lookup(name); setting.Value.String() == setting.DefValue {
			if err := setting.Value.Set(value); err != nil {
				t.Fatal(err)
			}
			defer func() { _ = setting.Value.Set(setting.DefValue) }()
		}
	}
	rapid.Check(t, property)
}

// TooFew fails a test whose cases were too alike to mean much. Any other seed than the usual one may
// give such cases by luck, which is no fault of the code, so then it only says so.
func TooFew(t rapid.TB, format string, args ...any) {
	t.Helper()
	if os.Getenv("PLAYPROOF_SEED") == "" {
		t.Errorf(format, args...)
	} else {
		t.Logf(format, args...)
	}
}
