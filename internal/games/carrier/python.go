package carrier

import (
	"strings"

	"playproof/internal/games/carrier/transcribe"
	"playproof/internal/games/game"
)

// Python is the player's program as Python, with the line that a run has reached.
type Python struct {
	Transcript *transcribe.Transcript `json:"transcript"`
	Light      transcribe.Light       `json:"light"`
}

func (s *session) python() *Python {
	if s.transcript == nil {
		s.transcript = transcribe.Of(s.level, s.program)
	}
	view := &Python{Transcript: s.transcript}
	if s.running != nil {
		view.Light = s.transcript.LightAfter(s.running.Steps)
	}
	return view
}

// AsPython implements game.Transcribed.
func (l Level) AsPython(solution string) string {
	program, _ := l.ParseProgram(solution)
	transcript := transcribe.Of(l.Level, program)
	if len(transcript.Lines) > 0 {
		return game.JoinLines(transcript.Lines)
	}
	lines := []string{"# " + transcript.Why}
	for _, way := range transcript.Ways {
		lines = append(lines, "#   "+strings.Join(way.Forms, " -> ")+" -> "+way.End)
	}
	return game.JoinLines(lines)
}
