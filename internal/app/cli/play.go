package cli

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"playproof/internal/app/site"
	"playproof/internal/app/workspace"
	"playproof/internal/content/catalog"
)

// A browser keeps progress by address, so the port should be the same each time.
const usualPort = 7529

type playFlags struct {
	program
	port   int
	noOpen bool
}

func (p program) playCommand() *cobra.Command {
	flags := playFlags{program: p}
	command := &cobra.Command{
		Use:   "play [PATH...]",
		Short: "Play the built-in campaigns, or your own levels, in the browser",
		RunE:  flags.run,
	}
	command.Flags().IntVar(&flags.port, "port", usualPort, "port to serve on; 0 picks a free one")
	command.Flags().BoolVar(&flags.noOpen, "no-open", false, "do not open the browser")
	return command
}

func (f *playFlags) run(command *cobra.Command, paths []string) error {
	engine := sync.OnceValues(func() (site.Engine, error) { return f.engine(command.ErrOrStderr(), "") })
	contents, handler, err := f.open(paths, engine)
	if err != nil {
		return err
	}
	listener, err := f.listen(command)
	if err != nil {
		return err
	}
	address := "http://" + listener.Addr().String() + "/"
	say(command.OutOrStdout(), "%s\n", address)
	server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	if _, err := engine(); err != nil {
		return err
	}
	// Faults do not stop play: the author may mend the files while it runs.
	printProblems(command.ErrOrStderr(), contents.Faults())
	ctx, stop := interruptible(command)
	defer stop()
	say(command.ErrOrStderr(), "Playproof is running. Press Ctrl-C to stop.\n")
	if !f.noOpen && openBrowser(address) != nil {
		say(command.ErrOrStderr(), "Open that address in your browser.\n")
	}
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return nil
	}
}

// open reads the levels, and says how to serve them.
func (f *playFlags) open(paths []string, engine site.PendingEngine) (*catalog.Catalog, http.Handler, error) {
	onDisk := slices.DeleteFunc(slices.Clone(paths), func(name string) bool {
		_, isBuiltIn := f.builtIn(name)
		return isBuiltIn
	})
	if len(onDisk) == 0 {
		builtIns, _ := f.campaignsAt(paths)
		contents := catalog.Build(f.games, catalog.Served, builtIns)
		return contents, site.Handler(engine, contents), nil
	}
	if len(onDisk) < len(paths) {
		return nil, nil, errors.New(`built-in campaigns cannot be edited, so they are not served beside your own levels; "playproof export" puts both in one page`)
	}
	files, err := workspace.Open(f.games, paths)
	if err != nil {
		return nil, nil, err
	}
	return files.Catalog(), site.AuthoringHandler(engine, files), nil
}

func (f *playFlags) listen(command *cobra.Command) (net.Listener, error) {
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", f.port))
	if err != nil && !command.Flags().Changed("port") {
		return net.Listen("tcp", "127.0.0.1:0")
	} else if err != nil {
		return nil, fmt.Errorf("cannot serve on --port %d: %w", f.port, err)
	}
	return listener, nil
}

func openBrowser(address string) error {
	switch runtime.GOOS {
	case "darwin":
		return exec.Command("open", address).Start()
	case "windows":
		return exec.Command("rundll32", "url.dll,FileProtocolHandler", address).Start()
	}
	return exec.Command("xdg-open", address).Start()
}
