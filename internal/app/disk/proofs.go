package disk

import (
	"crypto/sha256"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/cache"
)

// CacheVariable names the folder in which proofs are remembered, or is "off".
const CacheVariable = "PLAYPROOF_CACHE"

// Proofs remembers proofs in the user's cache folder, by the code with which "go test"
// remembers results. That checks the sum of all that it reads back, is safe when several
// programs share it, and drops what has not been used for some days.
type Proofs struct {
	// store is nil if the cache is turned off or cannot be used, which only costs time.
	store *cache.Cache
	// build is the sum of the running program's own file.
	build []byte
}

// UsersProofs opens those of the running program.
func UsersProofs() *Proofs {
	folder := os.Getenv(CacheVariable)
	if user, err := os.UserCacheDir(); folder == "" && err == nil {
		folder = filepath.Join(user, "playproof")
	}
	program, err := os.Executable()
	if folder == "" || folder == "off" || err != nil {
		return &Proofs{}
	}
	return ProofsOf(program, filepath.Join(folder, "proofs"))
}

// ProofsOf opens those that the program in one file keeps in a folder.
func ProofsOf(program, folder string) *Proofs {
	file, err := os.Open(program)
	if err != nil {
		return &Proofs{}
	}
	defer file.Close()
	// Go writes a sum of the whole program, its build ID, near the start. The quick sum of
	// the rest is for a program that has no ID, or was changed afterwards.
	const start = 64 << 10
	build, rest := sha256.New(), crc32.New(crc32.MakeTable(crc32.Castagnoli))
	_, _ = io.CopyN(build, file, start)
	if _, err := io.Copy(rest, file); err != nil || os.MkdirAll(folder, 0o700) != nil {
		return &Proofs{}
	}
	store, err := cache.Open(folder)
	if err != nil {
		return &Proofs{}
	}
	_ = store.Trim()
	return &Proofs{store, rest.Sum(build.Sum(nil))}
}

func (p *Proofs) idOf(key [sha256.Size]byte) cache.ActionID {
	return sha256.Sum256(append(key[:], p.build...))
}

// Recall implements check.Memory.
func (p *Proofs) Recall(key [sha256.Size]byte) []byte {
	if p.store == nil {
		return nil
	}
	report, _, _ := p.store.GetBytes(p.idOf(key))
	return report
}

// Keep implements check.Memory. It keeps only what is final.
func (p *Proofs) Keep(key [sha256.Size]byte, report []byte, final bool) {
	if final && p.store != nil {
		_ = p.store.PutBytes(p.idOf(key), report)
	}
}
