// Intent measures claims, the cache of proofs, and "generate" on other people's games.
// docs/internals/benchmarks.md has the method.
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"
	"time"

	"playproof/bench/measure"
)

var (
	folder  = flag.String("games", "", "a `folder` of public games")
	every   = flag.Int("every", 24, "take every `N`th public game, in the order of their names")
	first   = flag.Int("first", 6, "begin at the `N`th public game")
	limit   = flag.Duration("cap", 10*time.Second, "the CPU time for generating one level")
	against = flag.String("against", "", "another `build` of playproof, to generate side by side")
	each    = flag.Bool("v", false, "log every game or claim")
)

func main() {
	flag.Parse()
	log.SetFlags(0)
	names := flag.Args()
	if len(names) == 0 {
		names = []string{"claims", "cache"}
	}
	binary, remove, err := measure.Build()
	if err != nil {
		log.Fatal(err)
	}
	parts := map[string]func(binary string) error{"claims": claims, "cache": cache, "generate": generate}
	for _, name := range names {
		if parts[name] == nil {
			log.Printf("unknown part %q: choose from claims, cache and generate", name)
		} else if err = parts[name](binary); err != nil {
			break
		}
	}
	if remove(); err != nil {
		log.Fatal(err)
	}
}

// publicGames lists the sample's files.
func publicGames() (paths []string) {
	entries, _ := os.ReadDir(*folder)
	for i := *first - 1; i < len(entries); i += *every {
		paths = append(paths, filepath.Join(*folder, entries[i].Name()))
	}
	return paths
}
