package main

import (
	"math"
	"math/rand/v2"

	"playproof/internal/games/puzzlescript/find/push"
)

// network is a policy whose weights are not yet whole numbers. Its units are in nats.
type network [push.CueCount][push.CueValues]units

type units [push.Units]float32

func signOf(unit int) float32 { return float32(1 - unit/(push.Units/2)*2) }

// fit goes through the lessons several times, by stochastic gradient descent on the logistic loss of each move.
func fit(lessons []push.Lesson) *network {
	const passes, firstRate, firstSpread = 3, 0.002, 0.015
	// Weights are shrunk now and then, so that one which few lessons support dies away.
	const decay, lessonsBetweenDecays = 1.2, 100
	n, random := &network{}, rand.New(rand.NewPCG(1, 1))
	n.change(func(float32) float32 { return float32(random.NormFloat64() * firstSpread) })
	for pass := range passes {
		rate := firstRate * float32(passes-pass) / passes
		for i, number := range random.Perm(len(lessons)) {
			for move := range lessons[number].Moves {
				n.learn(&lessons[number].Moves[move], lessons[number].Right[move], rate)
			}
			if i%lessonsBetweenDecays == 0 {
				n.change(func(weight float32) float32 { return weight * (1 - decay*rate) })
			}
		}
	}
	return n
}

func (n *network) change(to func(weight float32) float32) {
	for cue := range n {
		for value := range n[cue] {
			for unit, weight := range &n[cue][value] {
				n[cue][value][unit] = to(weight)
			}
		}
	}
}

func (n *network) learn(cues *push.Cues, isRight bool, rate float32) {
	// About one move in twenty is right, so those are the odds of one with no appeal.
	const usualOdds = 0.05
	var sums, step units
	for cue, value := range cues {
		for unit, weight := range &n[cue][value] {
			sums[unit] += weight
		}
	}
	var appeal float32
	for unit, sum := range sums {
		appeal += max(sum, 0) * signOf(unit)
	}
	excess := float32(1 - 1/(1+usualOdds*math.Exp(float64(appeal))))
	if isRight {
		excess--
	}
	for unit, sum := range sums {
		if sum > 0 {
			step[unit] = rate * excess * signOf(unit)
		}
	}
	for cue, value := range cues {
		for unit := range step {
			n[cue][value][unit] -= step[unit]
		}
	}
}

func (n *network) weights() (w push.Weights) {
	for cue := range n {
		for value := range n[cue] {
			for unit, weight := range &n[cue][value] {
				w[cue][value][unit] = int8(min(max(math.Round(float64(weight)*push.AppealPerNat), math.MinInt8), math.MaxInt8))
			}
		}
	}
	return w
}
