package cli

import (
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"

	"playproof/internal/app/lsp"
)

func (p program) lspCommand() *cobra.Command {
	var flags budgetFlags
	command := &cobra.Command{
		Use:   "lsp",
		Short: "Be a language server for your text editor",
		Long: `Be a language server, on standard input and output. Your editor starts it, and then
shows faults as you type, each level's verdict, and mends as quick fixes.`,
		Args: arguments(0, 0),
		RunE: func(command *cobra.Command, _ []string) error {
			options, err := flags.options(p.games)
			if err != nil {
				return err
			}
			editor := struct {
				io.ReadCloser
				io.Writer
			}{os.Stdin, command.OutOrStdout()}
			if err = lsp.Serve(command.Context(), editor, options, versionName()); errors.Is(err, lsp.ErrAbandoned) {
				return exitFailed // as the protocol asks
			}
			return err
		},
	}
	flags.addTo(command)
	command.Flags().Bool("stdio", true, "changes nothing, but some editors pass it")
	return command
}
