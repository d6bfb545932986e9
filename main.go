// Playproof plays small games written as text files, and proves that they can be won.
package main

import (
	"os"

	"playproof/internal/app/cli"
	"playproof/internal/games"
)

func main() { os.Exit(cli.Main(games.All(), engine)) }
