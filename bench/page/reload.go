package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"playproof/campaigns"
)

// reloads times from saving a level, in a copy of the built-in campaigns, until
// the page shows its new title and its verdict.
func reloads(ctx context.Context, binary string) []time.Duration {
	const level = "carrier/01-round-the-corner.carrier.yaml"
	folder := filepath.Join(filepath.Dir(binary), "levels")
	check(os.CopyFS(folder, campaigns.Files))
	text, err := campaigns.Files.ReadFile(level)
	check(err)

	address, stop := serve(binary, folder)
	defer stop()
	open(ctx, address+"#/level/"+level)
	await(ctx, `document.querySelector(".badge.good")`)

	var waits []time.Duration
	for save := range 10 {
		title := fmt.Sprint("Save ", save)
		start := time.Now()
		check(os.WriteFile(filepath.Join(folder, level), []byte(strings.Replace(string(text), "title: ", "title: "+title, 1)), 0o666))
		await(ctx, fmt.Sprintf(`document.title.includes(%q) && document.querySelector(".badge.good")`, title))
		waits = append(waits, time.Since(start))
	}
	return waits
}
