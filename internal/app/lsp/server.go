// Package lsp is the language server: it tells an editor what "check" would say of the text
// that is being typed. The protocol is handled on one goroutine, which only notes changes
// and answers from what is known. All reading and proving is done on others.
package lsp

import (
	"context"
	"errors"
	"io"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"playproof/internal/author/check"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

type server struct {
	protocol.UnimplementedServer
	options check.Options
	version string
	client  protocol.Client
	// exit ends the server.
	exit context.CancelFunc
	// changes has a value when the review is out of date.
	changes chan struct{}
	// proving is held by the one proof that may run, so that it has the whole memory budget.
	proving sync.Mutex
	// publishing keeps the diagnostics in their order.
	publishing sync.Mutex

	lock      sync.Mutex
	documents map[uri.URI]*document
	// latest is the document that was changed last, which is reviewed first.
	latest uri.URI
	// outdate ends the review that is going on.
	outdate context.CancelFunc
	// refreshes says that the client can be told to ask for the verdicts again.
	refreshes bool
	shutDown  bool
}

// Serve talks to one editor until that says to exit, or goes.
func Serve(ctx context.Context, editor io.ReadWriteCloser, options check.Options, version string) error {
	ctx, exit := context.WithCancel(ctx)
	defer exit()
	options.Memory = &check.ForSession{Lasting: options.Memory}
	conn := jsonrpc2.NewConn(jsonrpc2.NewHeaderStream(editor), jsonrpc2.WithCodec(codec{}))
	s := &server{
		options: options, version: version, client: protocol.ClientDispatcher(conn), exit: exit,
		changes: make(chan struct{}, 1), documents: map[uri.URI]*document{}, outdate: func() {},
	}
	// The library's own NewServer would handle all messages at once, and so lose the order of changes.
	// It also reuses a request's context once that is answered, so no other may be derived from one.
	handle := protocol.ServerHandler(s, jsonrpc2.MethodNotFoundHandler)
	conn.Go(ctx, func(ctx context.Context, request *jsonrpc2.Request) (any, error) {
		isCall := request.IsCall()
		result, err := handle(ctx, request)
		if !isCall { // An error here would end the connection, and nobody waits for an answer.
			return nil, nil
		}
		return result, err
	})
	go s.reviewChanges(ctx)
	select {
	case <-conn.Done():
	case <-ctx.Done():
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	if !s.shutDown {
		return ErrAbandoned
	}
	return nil
}

// ErrAbandoned is the end of a server that was never asked to shut down.
var ErrAbandoned = errors.New("the editor left without shutting the language server down")

// codec reads and writes the protocol's unions.
type codec struct{}

func (codec) Marshal(value any) ([]byte, error)      { return protocol.Marshal(value) }
func (codec) Unmarshal(data []byte, value any) error { return protocol.Unmarshal(data, value) }

func (s *server) Initialize(_ context.Context, params *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	offered := protocol.ServerCapabilities{
		TextDocumentSync:   &protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindFull), Save: protocol.Boolean(true)},
		CompletionProvider: &protocol.CompletionOptions{TriggerCharacters: []string{"@", "."}},
		DefinitionProvider: protocol.Boolean(true),
		CodeActionProvider: &protocol.CodeActionOptions{CodeActionKinds: []protocol.CodeActionKind{protocol.CodeActionKindQuickFix}},
		CodeLensProvider:   &protocol.CodeLensOptions{},
	}
	// An editor that cannot show a verdict above a line may show it after one.
	if can := params.Capabilities.TextDocument; can != nil && can.CodeLens == nil && can.InlayHint != nil {
		offered.InlayHintProvider = protocol.Boolean(true)
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	if can := params.Capabilities.Workspace; can != nil && can.CodeLens != nil && can.CodeLens.RefreshSupport != nil {
		s.refreshes = *can.CodeLens.RefreshSupport
	}
	return &protocol.InitializeResult{Capabilities: offered, ServerInfo: protocol.ServerInfo{Name: "playproof", Version: protocol.NewOptional(s.version)}}, nil
}

func (s *server) Shutdown(context.Context) error {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.shutDown = true
	s.outdate()
	return nil
}

func (s *server) Exit(context.Context) error {
	s.exit()
	return nil
}

func (s *server) DidOpen(_ context.Context, params *protocol.DidOpenTextDocumentParams) error {
	opened := params.TextDocument
	s.change(opened.URI, func(*document) *document { return newDocument(opened.URI, opened.Version, opened.Text, nil) })
	return nil
}

func (s *server) DidChange(_ context.Context, params *protocol.DidChangeTextDocumentParams) error {
	s.change(params.TextDocument.URI, func(known *document) *document {
		for _, each := range params.ContentChanges {
			if whole, isWhole := each.(*protocol.TextDocumentContentChangeWholeDocument); isWhole && known != nil {
				known = newDocument(known.uri, params.TextDocument.Version, whole.Text, known)
			}
		}
		return known
	})
	return nil
}

// DidSave looks again, since a file that is not open may have been saved too.
func (s *server) DidSave(_ context.Context, params *protocol.DidSaveTextDocumentParams) error {
	s.change(params.TextDocument.URI, func(known *document) *document { return known })
	return nil
}

func (s *server) DidClose(_ context.Context, params *protocol.DidCloseTextDocumentParams) error {
	s.change(params.TextDocument.URI, func(*document) *document { return nil })
	s.publishing.Lock()
	defer s.publishing.Unlock()
	return s.client.PublishDiagnostics(context.Background(), &protocol.PublishDiagnosticsParams{URI: params.TextDocument.URI, Diagnostics: []protocol.Diagnostic{}})
}

// change replaces a document, or closes it if the result is nil. Any other may depend on it.
func (s *server) change(address uri.URI, replace func(known *document) *document) {
	s.lock.Lock()
	defer s.lock.Unlock()
	known := s.documents[address]
	now := replace(known)
	if known != nil && known != now {
		known.outdate()
	}
	if s.documents[address], s.latest = now, address; now == nil {
		delete(s.documents, address)
	}
	s.outdate()
	select {
	case s.changes <- struct{}{}:
	default:
	}
}

// documentAt is nil if none is open there.
func (s *server) documentAt(address uri.URI) *document {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.documents[address]
}

func (s *server) Definition(ctx context.Context, params *protocol.DefinitionParams) (protocol.DefinitionResult, error) {
	places := protocol.LocationSlice{}
	if doc, names := s.navigable(ctx, params.TextDocument.URI); names != nil {
		for _, span := range names.Definitions(doc.source, doc.spanAt(params.Position)) {
			places = append(places, protocol.Location{URI: doc.uri, Range: doc.rangeOf(span)})
		}
	}
	return places, nil
}

func (s *server) Completion(ctx context.Context, params *protocol.CompletionParams) (protocol.CompletionResult, error) {
	items, listed := protocol.CompletionItemSlice{}, map[string]bool{}
	if doc, names := s.navigable(ctx, params.TextDocument.URI); names != nil {
		for _, name := range names.Completions(doc.source, doc.spanAt(params.Position)) {
			if !listed[name.Text] {
				listed[name.Text] = true
				items = append(items, protocol.CompletionItem{Label: diag.OneLine(name.Text), Kind: protocol.CompletionItemKindVariable, Detail: protocol.NewOptional(name.Kind)})
			}
		}
	}
	return items, nil
}

// navigable gives a document's game, if that has names. The request is then answered in its own time.
func (s *server) navigable(ctx context.Context, address uri.URI) (*document, game.Navigable) {
	doc := s.documentAt(address)
	jsonrpc2.Async(ctx)
	if doc == nil {
		return nil, nil
	}
	level, _ := s.levelFile(doc)
	names, _ := level.Game.(game.Navigable)
	return doc, names
}
