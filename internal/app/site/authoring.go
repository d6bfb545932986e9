package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"playproof/internal/app/workspace"
)

// A revision holds a level twice, and the largest level file is 8 MiB.
const maxRevisionBytes = 32 << 20

type authoring struct{ files *workspace.Workspace }

// streamCatalogs sends the catalog as a server-sent event, now and at each change.
func (a authoring) streamCatalogs(response http.ResponseWriter, request *http.Request) {
	response.Header().Set("Content-Type", "text/event-stream")
	var sent []byte
	for contents := range a.files.Watch(request.Context()) {
		if current, err := json.Marshal(contents); err == nil && !bytes.Equal(current, sent) {
			fmt.Fprintf(response, "data: %s\n\n", current)
			_ = http.NewResponseController(response).Flush()
			sent = current
		}
	}
}

// save answers with the catalog, both when it has written the revision and when
// the file has changed, so that the editor has the version on disk either way.
func (a authoring) save(response http.ResponseWriter, request *http.Request) {
	var revision workspace.Revision
	var notes []string
	err := json.NewDecoder(http.MaxBytesReader(response, request.Body, maxRevisionBytes)).Decode(&revision)
	if err == nil {
		notes, err = a.files.Save(revision)
	}
	answer := map[string]any{"notes": notes}
	switch conflict, isConflict := errors.AsType[*workspace.Conflict](err); {
	case isConflict:
		answer["conflict"] = map[string]any{"difference": conflict.Difference, "onDisk": conflict.OnDisk}
		response.WriteHeader(http.StatusConflict)
	case errors.Is(err, workspace.ErrOutside):
		http.Error(response, err.Error(), http.StatusForbidden)
		return
	case err != nil:
		http.Error(response, err.Error(), http.StatusBadRequest)
		return
	}
	answer["catalog"] = a.files.Catalog()
	_ = json.NewEncoder(response).Encode(answer)
}

func (a authoring) listFolders(response http.ResponseWriter, _ *http.Request) {
	_ = json.NewEncoder(response).Encode(a.files.Folders())
}
