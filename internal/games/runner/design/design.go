// Package design is the runner's formulas: runner.rules, compiled to Go.
// It has those that measures.txt lists; "playproof rules eval" answers the rest.
//
// Fill in a Design's Surface, Timing and Jump once. Then for each obstacle set
// its entity, the Room around it and the Body, and call the methods of Jump.
// Lengths are in units and times in seconds. Nothing allocates unless a rule is
// broken.
package design

//go:generate go run playproof/internal/author/rules/generate runner.rules measures.txt design runner_rules.go
