package site

import (
	"net"
	"net/http"

	"playproof/internal/app/workspace"
	"playproof/internal/content/catalog"
)

// PendingEngine waits for an engine that may still be compiling. Only the page needs it.
type PendingEngine func() (Engine, error)

// Handler serves the page of levels that never change.
func Handler(engine PendingEngine, contents *catalog.Catalog) http.Handler {
	return ownPagesOnly(pageRoutes(engine, func() *catalog.Catalog { return contents }))
}

// AuthoringHandler serves the page of a workspace, which follows its files and
// can save them.
func AuthoringHandler(engine PendingEngine, files *workspace.Workspace) http.Handler {
	routes := pageRoutes(engine, files.Catalog)
	routes.HandleFunc("GET /catalogs", authoring{files}.streamCatalogs)
	routes.HandleFunc("GET /folders", authoring{files}.listFolders)
	routes.HandleFunc("PUT /level", authoring{files}.save)
	return ownPagesOnly(routes)
}

func pageRoutes(engine PendingEngine, contents func() *catalog.Catalog) *http.ServeMux {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", func(response http.ResponseWriter, _ *http.Request) {
		var page []byte
		compiled, err := engine()
		if err == nil {
			page, err = Page(compiled, contents())
		}
		if err != nil {
			http.Error(response, err.Error(), http.StatusInternalServerError)
			return
		}
		response.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = response.Write(page)
	})
	return routes
}

// ownPagesOnly keeps other sites out: by Host, those whose name has been made
// to resolve to this computer; by Origin, those that call it from a script.
func ownPagesOnly(next http.Handler) http.Handler {
	return http.HandlerFunc(func(response http.ResponseWriter, request *http.Request) {
		host, _, err := net.SplitHostPort(request.Host)
		if err != nil {
			host = request.Host
		}
		origin := request.Header.Get("Origin")
		if host != "127.0.0.1" && host != "localhost" || origin != "" && origin != "http://"+request.Host {
			http.Error(response, "Playproof answers only its own page.", http.StatusForbidden)
			return
		}
		response.Header().Set("Cache-Control", "no-store")
		response.Header().Set("X-Content-Type-Options", "nosniff")
		response.Header().Set("X-Frame-Options", "DENY")
		next.ServeHTTP(response, request)
	})
}
