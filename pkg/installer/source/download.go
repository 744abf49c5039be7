package source

import (
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"clustersteward.io/operator/pkg/installer/repoindex"
)

const repositoryHint = ": if this is a Helm repository, name it in source.repository and not in source.url"

// response is an archive on its way. Its body is nil if the content is the one that we already have.
type response struct {
	body io.ReadCloser
	// size is -1 if the server did not say.
	size int64
	// sum, if set, is the SHA-256 that the body must have.
	sum string
	// digest, if set, identifies the content in place of the body's sum.
	digest     string
	validators validators
}

// validators let a server say that content has not changed.
type validators struct{ etag, lastModified string }

func validatorsOf(header http.Header) validators {
	v := validators{etag: header.Get("ETag")}
	// The time is in whole seconds, so it would hide a second change within the same one.
	modified, err := http.ParseTime(header.Get("Last-Modified"))
	if now, _ := http.ParseTime(header.Get("Date")); err == nil && now.After(modified) {
		v.lastModified = header.Get("Last-Modified")
	}
	return v
}

// fetch returns known itself if the address still gives that content.
func (c *Cache) fetch(ctx context.Context, request Request, known *download) (result *download, err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(c.limits.Silence, func() { cancel(fmt.Errorf("the server sent nothing for %s", c.limits.Silence)) })
	defer silence.Stop()
	defer func() {
		// A url.Error quotes the address of a redirect, which is often signed.
		var urlError *url.Error
		if err != nil && ctx.Err() != nil {
			err = context.Cause(ctx)
		} else if errors.As(err, &urlError) {
			err = urlError.Err
		}
	}()

	client, err := newHTTPClient(request)
	if err != nil {
		return nil, err
	}
	defer client.CloseIdleConnections()
	r, err := open(ctx, client, request, known)
	if err != nil {
		return nil, err
	} else if r.body == nil {
		return known, nil
	}
	defer r.body.Close()

	dir, err := os.MkdirTemp(c.dir, "")
	if err != nil {
		return nil, err
	}
	fresh := &download{dir: dir, path: filepath.Join(dir, "download"), validators: r.validators, entries: map[string][]repoindex.Entry{}}
	defer func() {
		if result != fresh {
			_ = os.RemoveAll(dir)
		}
	}()
	limit := c.limits.Download
	switch request.Kind {
	case kindIndex:
		limit = c.limits.Index
	case kindProvenance:
		limit = maxProvenanceBytes
	}
	if err := save(r, fresh, limit, func() { silence.Reset(c.limits.Silence) }); err != nil {
		return nil, err
	}
	silence.Stop()
	if known != nil && known.digest == fresh.digest {
		known.validators = fresh.validators
		return known, nil
	}
	if err := c.check(ctx, request, fresh); err != nil {
		return nil, err
	}
	return fresh, nil
}

func open(ctx context.Context, client *http.Client, request Request, known *download) (response, error) {
	u, err := url.Parse(request.URL)
	switch {
	case err == nil && (u.Scheme == "http" || u.Scheme == "https"):
		return openHTTP(ctx, client, request, known)
	case err == nil && u.Scheme == "oci" && (request.Kind == KindChart || request.Kind == kindProvenance):
		return openOCI(ctx, client, request, known)
	case err == nil && u.Scheme == "oci" && request.Kind == kindIndex:
		return openTags(ctx, client, request)
	case request.Kind == KindChart:
		return response{}, errors.New("a chart's address must be a URL that starts with https://, http:// or oci://")
	}
	return response{}, errors.New("a package's address must be a URL that starts with https:// or http://")
}

func openHTTP(ctx context.Context, client *http.Client, request Request, known *download) (response, error) {
	get, err := http.NewRequestWithContext(ctx, http.MethodGet, request.URL, nil)
	if err != nil {
		return response{}, err
	}
	login, err := loginFor(request.Secret, get.URL.Host)
	if err != nil {
		return response{}, err
	}
	if login.AccessToken != "" {
		get.Header.Set("Authorization", "Bearer "+login.AccessToken)
	} else if login.Username != "" {
		get.SetBasicAuth(login.Username, login.Password)
	}
	conditional := known != nil && known.validators != validators{}
	switch {
	case conditional && known.validators.etag != "":
		get.Header.Set("If-None-Match", known.validators.etag)
	// An archive can be put back with its old time, as in a restore, and is cheap to fetch.
	case conditional && request.Kind == kindIndex:
		get.Header.Set("If-Modified-Since", known.validators.lastModified)
	}
	reply, err := client.Do(get)
	if err != nil {
		return response{}, err
	}
	if reply.StatusCode == http.StatusOK {
		return response{body: reply.Body, size: reply.ContentLength, sum: request.Digest, validators: validatorsOf(reply.Header)}, nil
	}
	defer reply.Body.Close()
	hint := ""
	switch code := reply.StatusCode; {
	case code == http.StatusNotModified && conditional:
		return response{}, nil
	case code == http.StatusUnauthorized || code == http.StatusForbidden:
		hint = ": check the login in secretRef"
	case code == http.StatusNotFound && request.Kind == KindChart && !strings.HasSuffix(get.URL.Path, "gz"):
		hint = repositoryHint
	}
	return response{}, fmt.Errorf("the server answered %d %s%s", reply.StatusCode, http.StatusText(reply.StatusCode), hint)
}

// progress is a writer that only tells that bytes arrived.
type progress func()

func (p progress) Write(data []byte) (int, error) {
	p()
	return len(data), nil
}

// save writes the body to disk. Nothing reads the archive before its sum is checked.
func save(r response, into *download, limit int64, arrived progress) error {
	tooLarge := fmt.Errorf("it is larger than the limit of %d bytes", limit)
	if r.size > limit {
		return tooLarge
	}
	file, err := os.Create(into.path)
	if err != nil {
		return err
	}
	hash := sha256.New()
	into.size, err = io.Copy(io.MultiWriter(file, hash, arrived), io.LimitReader(r.body, limit+1))
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	if into.size > limit {
		return tooLarge
	}
	into.sum = fmt.Sprintf("sha256:%x", hash.Sum(nil))
	if r.sum != "" && r.sum != into.sum {
		return fmt.Errorf("its digest is %s, not %s", into.sum, r.sum)
	}
	into.digest = cmp.Or(r.digest, into.sum)
	return nil
}

// check holds an archive to the limits. A chart stays packed, for Helm to read; a package is unpacked.
func (c *Cache) check(ctx context.Context, request Request, s *download) error {
	if request.Kind == kindIndex || request.Kind == kindProvenance {
		return nil
	}
	archive, err := os.Open(s.path)
	if err != nil {
		return err
	}
	defer archive.Close()
	if request.Kind == KindChart {
		err := walk(ctx, archive, c.limits, func(entry) error { return nil })
		if errors.Is(err, gzip.ErrHeader) {
			err = fmt.Errorf("%w%s", err, repositoryHint)
		}
		return err
	}
	s.path = filepath.Join(s.dir, "package")
	if s.size, err = unpack(ctx, archive, s.path, c.limits); err != nil {
		return err
	}
	return os.Remove(archive.Name())
}
