// Command generate is "playproof rules go" for go generate. Unlike the whole
// program, it builds while the file that it writes is missing or stale. It writes
// only the formulas that the paths in WANTED.txt, one a line, need.
//
//	generate FILE.rules WANTED.txt PACKAGE OUT.go
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	"playproof/internal/author/rules"
	"playproof/internal/author/rules/gocode"
	"playproof/internal/format/diag"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 5 {
		log.Fatal("usage: generate FILE.rules WANTED.txt PACKAGE OUT.go")
	}
	if err := generate(os.Args[1], os.Args[2], os.Args[3], os.Args[4]); err != nil {
		log.Fatal(err)
	}
}

func generate(name, wantedName, packageName, out string) error {
	text, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	design, problems := rules.Load(diag.NewSource(name, string(text)), nil)
	for _, problem := range problems {
		fmt.Fprint(os.Stderr, problem)
	}
	if design == nil {
		return errors.New("nothing was written")
	}
	wanted, err := os.ReadFile(wantedName)
	if err != nil {
		return err
	}
	code, err := gocode.Generate(design, packageName, diag.NewSource("", strings.TrimSpace(string(wanted))).Lines...)
	if err != nil {
		return err
	}
	return os.WriteFile(out, code, 0o644)
}
