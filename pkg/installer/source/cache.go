package source

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/utils/clock"

	"clustersteward.io/operator/pkg/installer/redact"
	"clustersteward.io/operator/pkg/installer/repoindex"
)

// keepIdle is how long content stays after its last use.
const keepIdle = time.Hour

// localAddress is our end of a connection in an error. Its port would make each repeat of a failure look new.
var localAddress = regexp.MustCompile(`(tcp|udp) \S+->`)

// Cache fetches content, and shares it between requests for the same address with the same login.
type Cache struct {
	dir    string
	limits Limits
	clock  clock.PassiveClock

	mu        sync.Mutex
	downloads []*download
	fetching  map[key]*attempt
}

// attempt is one request's work on an address. err may be read once done is closed.
type attempt struct {
	done chan struct{}
	// err is a failure that the requests which wait for this one would meet too.
	err error
}

type key [sha256.Size]byte

// download is fetched content on disk.
type download struct {
	key       key
	dir, path string
	size      int64
	// sum is the SHA-256 of the file. digest is the same, or for OCI that of the manifest.
	sum, digest     string
	validators      validators
	confirmed, used time.Time
	users           int
	// replaced is set when the address has since given other content.
	replaced bool

	// entries has what has been read of an index, by chart.
	reading sync.Mutex
	entries map[string][]repoindex.Entry
}

// NewCache returns a cache that keeps its files in dir, which the caller removes in the end.
func NewCache(dir string, limits Limits, clock clock.PassiveClock) *Cache {
	return &Cache{dir: dir, limits: limits, clock: clock, fetching: map[key]*attempt{}}
}

// Get returns the content, which the caller must close. Its errors hold no credential.
func (c *Cache) Get(ctx context.Context, request Request) (*Content, error) {
	request.URL, request.Digest = strings.TrimSpace(request.URL), strings.ToLower(request.Digest)
	content, err := c.get(ctx, request)
	if err != nil {
		cause := localAddress.ReplaceAllString(err.Error(), "$1 ")
		return nil, fmt.Errorf("fetch %s: %s", Public(request.URL), redact.New(request.credentials()...).Text(cause))
	}
	content.request = request
	return content, nil
}

func (c *Cache) get(ctx context.Context, request Request) (*Content, error) {
	// The login is part of the key, so that knowing an address and a digest does not open another's private chart.
	identity, err := json.Marshal(Request{URL: request.URL, Kind: request.Kind, PlainHTTP: request.PlainHTTP, Secret: request.Secret})
	if err != nil {
		return nil, err
	}
	k := key(sha256.Sum256(identity))
	ctx, cancel := context.WithTimeoutCause(ctx, c.limits.Time, fmt.Errorf("it took longer than the limit of %s", c.limits.Time))
	defer cancel()
	own, err := c.lock(ctx, k)
	if err != nil {
		return nil, err
	}
	defer c.unlock(k)

	known, content := c.open(k, request.Digest)
	if known != nil && (request.Digest != "" || !known.confirmed.Before(request.NotBefore)) {
		return content, nil
	}
	now := c.clock.Now()
	fresh, err := c.fetch(ctx, request, known)
	if err != nil {
		// Otherwise each component would wait for the same silent server in turn.
		if request.Kind == kindIndex && !errors.Is(ctx.Err(), context.Canceled) {
			own.err = err
		}
		content.Close()
		return nil, err
	}
	if fresh == known {
		known.confirmed = now
		return content, nil
	}
	content.Close()
	fresh.key, fresh.confirmed = k, now
	return c.add(fresh), nil
}

// lock lets one request at a time work on an address. It also guards the confirmed time of the address's copies.
func (c *Cache) lock(ctx context.Context, k key) (*attempt, error) {
	for {
		c.mu.Lock()
		other, busy := c.fetching[k]
		if !busy {
			own := &attempt{done: make(chan struct{})}
			c.fetching[k] = own
			c.mu.Unlock()
			return own, nil
		}
		c.mu.Unlock()
		select {
		case <-other.done:
			if other.err != nil {
				return nil, other.err
			}
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

func (c *Cache) unlock(k key) {
	c.mu.Lock()
	defer c.mu.Unlock()
	close(c.fetching[k].done)
	delete(c.fetching, k)
}

// open returns the copy with the digest or, without one, the address's latest.
func (c *Cache) open(k key, digest string) (*download, *Content) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, s := range c.downloads {
		if s.key == k && (s.digest == digest || digest == "" && !s.replaced) {
			return s, c.use(s)
		}
	}
	return nil, nil
}

func (c *Cache) add(fresh *download) *Content {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, s := range c.downloads {
		s.replaced = s.replaced || s.key == fresh.key
	}
	c.downloads = append(c.downloads, fresh)
	return c.use(fresh)
}

// use is called with the mutex held.
func (c *Cache) use(s *download) *Content {
	s.users++
	return &Content{Path: s.path, Digest: s.digest, download: s, release: func() {
		for _, dir := range c.evictAfter(s) {
			_ = os.RemoveAll(dir) // What stays goes with the cache's folder.
		}
	}}
}

// evictAfter ends one use of a copy, and returns the folders of those that the cache no longer keeps.
func (c *Cache) evictAfter(closed *download) (dirs []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	closed.users--
	closed.used = c.clock.Now()
	slices.SortStableFunc(c.downloads, func(a, b *download) int { return b.used.Compare(a.used) })
	var idle int64
	c.downloads = slices.DeleteFunc(c.downloads, func(s *download) bool {
		if s.users > 0 {
			return false
		}
		idle += s.size
		if idle <= c.limits.Idle && c.clock.Since(s.used) <= keepIdle {
			return false
		}
		dirs = append(dirs, s.dir)
		return true
	})
	return dirs
}
