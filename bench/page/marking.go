package main

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/chromedp/chromedp"

	"playproof/bench/handins"
)

func markings(ctx context.Context, export string) []time.Duration {
	folder := filepath.Dir(export)
	check(handins.Write(folder))
	var waits []time.Duration
	for range 3 {
		open(ctx, "file://"+export+"#/marks")
		waits = append(waits, marking(ctx, filepath.Join(folder, "alike.zip")))
	}
	return waits
}

// marking times from choosing a zip of hand-ins until its gradebook can be downloaded.
func marking(ctx context.Context, zip string) time.Duration {
	await(ctx, `document.querySelector(".drop")`)
	start := time.Now()
	check(chromedp.Do(ctx, chromedp.SetUploadFiles(chromedp.CSS(`.drop input`), []string{zip}, chromedp.NodeReady)))
	await(ctx, fmt.Sprintf(`document.querySelector(".results .primary:enabled") && /Marked %d/.test(document.querySelector("main").textContent.replaceAll(",", ""))`, handins.Count))
	wait := time.Since(start)
	evaluate(ctx, `document.querySelector(".results .icon-erase").closest("button").click()`)
	await(ctx, `!document.querySelector(".results > *")`)
	return wait
}
