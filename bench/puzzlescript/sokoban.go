package main

import (
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"playproof/internal/games/game"
)

//go:embed dressed.txt
var dressedGame string

var boardPattern = regexp.MustCompile(`(?m)(^[ @+$*.]*#[ #@+$*.]*\n)+`)

// sokoban counts the levels of some collections that are won, as they are and dressed up, beside Festival.
func (b bench) sokoban() error {
	files, _ := filepath.Glob(filepath.Join(b.collections, "*.xsb"))
	if b.collections == "" || len(files) == 0 {
		return errors.New("give a folder of .xsb files with -collections")
	}
	var boards []string
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		boards = append(boards, boardPattern.FindAllString(strings.ReplaceAll(string(text), "\r", "")+"\n", -1)...)
	}
	folder, err := os.MkdirTemp("", "playproof-sokoban")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	tried, won := 0, map[string]int{}
	for i := b.first - 1; i < len(boards); i += b.every {
		winners, err := b.trySokoban(folder, boards[i])
		if err != nil {
			return fmt.Errorf("level %d: %w", i+1, err)
		}
		tried++
		for _, winner := range winners {
			won[winner]++
		}
		if b.verbose {
			fmt.Println(i+1, winners)
		}
	}
	fmt.Println("| Levels | Festival wins | Playproof wins | Ratio | With faces, shadows and two kinds of crate | Ratio |\n|--:|--:|--:|--:|--:|--:|")
	ratio := func(name string) float64 { return float64(won[name]) / float64(won["festival"]) }
	fmt.Printf("| %d of %d | %d | %d | %.2f | %d | %.2f |\n", tried, len(boards), won["festival"], won["plain.xsb"], ratio("plain.xsb"), won["dressed.txt"], ratio("dressed.txt"))
	return nil
}

func (b bench) trySokoban(folder, board string) (winners []string, err error) {
	limit := cmp.Or(b.cap, 5*time.Second)
	for _, form := range [][2]string{{"plain.xsb", board}, {"dressed.txt", dress(board)}} {
		file := filepath.Join(folder, form[0])
		if err := os.WriteFile(file, []byte(form[1]), 0o600); err != nil {
			return nil, err
		}
		switch said, _ := loadAndDecide(file, 1, limit); said.Verdict {
		case game.Winnable:
			winners = append(winners, form[0])
		case game.Unknown:
		default:
			return nil, fmt.Errorf("%s is called %s", form[0], said.Verdict)
		}
	}
	if b.festival == "" {
		return winners, nil
	}
	// It shares its time among eight methods, and fails if one gets under a second.
	printed, err := runFor(limit, os.Kill, folder, b.festival, "plain.xsb", "-time", "60", "-cores", "1")
	if bytes.Contains(printed, []byte("SOLVED!")) {
		winners = append(winners, "festival")
	}
	return winners, err
}

// dress writes a board as a level of the dressed game, with every other crate of its second kind.
func dress(board string) string {
	rows, width, crates := strings.Split(strings.TrimSuffix(board, "\n"), "\n"), 0, 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	text := dressedGame
	for _, row := range rows {
		text += strings.Map(func(cell rune) rune {
			if cell == '$' || cell == '*' {
				crates++
			}
			if cell == ' ' || crates%2 == 1 {
				return cmp.Or(map[rune]rune{' ': '-', '$': 'c', '*': 'k'}[cell], cell)
			}
			return cell
		}, fmt.Sprintf("%-*s\n", width, row))
	}
	return text
}
