package source

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"time"
)

// response is an archive on its way. Its body is nil if the content is the one that we already have.
type response struct {
	body io.ReadCloser
	// size is -1 if the server did not say.
	size int64
	// sum, if set, is the SHA-256 that the body must have.
	sum string
	// digest, if set, identifies the content in place of the body's sum.
	digest string
	etag   string
}

// download returns known itself if the address still gives that content.
func (c *Cache) download(ctx context.Context, request Request, known *stored) (result *stored, err error) {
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

	client, err := newHTTPClient(request.Secret)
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
	fresh := &stored{dir: dir, path: filepath.Join(dir, "archive.tgz"), etag: r.etag}
	defer func() {
		if result != fresh {
			_ = os.RemoveAll(dir)
		}
	}()
	if err := c.save(r, fresh, func() { silence.Reset(c.limits.Silence) }); err != nil {
		return nil, err
	}
	silence.Stop()
	if known != nil && known.digest == fresh.digest {
		known.etag = fresh.etag
		return known, nil
	}
	if err := c.check(ctx, request, fresh); err != nil {
		return nil, err
	}
	return fresh, nil
}

func open(ctx context.Context, client *http.Client, request Request, known *stored) (response, error) {
	u, err := url.Parse(request.URL)
	switch {
	case err == nil && (u.Scheme == "http" || u.Scheme == "https"):
		return openHTTP(ctx, client, request, known)
	case err == nil && u.Scheme == "oci" && request.Chart:
		return openOCI(ctx, client, request, known)
	case request.Chart:
		return response{}, errors.New("a chart's address must be a URL that starts with https://, http:// or oci://")
	}
	return response{}, errors.New("a package's address must be a URL that starts with https:// or http://")
}

func openHTTP(ctx context.Context, client *http.Client, request Request, known *stored) (response, error) {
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
	conditional := known != nil && known.etag != ""
	if conditional {
		get.Header.Set("If-None-Match", known.etag)
	}
	reply, err := client.Do(get)
	if err != nil {
		return response{}, err
	}
	if reply.StatusCode == http.StatusOK {
		return response{body: reply.Body, size: reply.ContentLength, sum: request.Digest, etag: reply.Header.Get("ETag")}, nil
	}
	defer reply.Body.Close()
	hint := ""
	switch code := reply.StatusCode; {
	case code == http.StatusNotModified && conditional:
		return response{}, nil
	case code == http.StatusUnauthorized || code == http.StatusForbidden:
		hint = ": check the login in secretRef"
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
func (c *Cache) save(r response, into *stored, arrived progress) error {
	tooLarge := fmt.Errorf("it is larger than the limit of %d bytes", c.limits.Download)
	if r.size > c.limits.Download {
		return tooLarge
	}
	file, err := os.Create(into.path)
	if err != nil {
		return err
	}
	hash := sha256.New()
	into.size, err = io.Copy(io.MultiWriter(file, hash, arrived), io.LimitReader(r.body, c.limits.Download+1))
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	if into.size > c.limits.Download {
		return tooLarge
	}
	into.digest = fmt.Sprintf("sha256:%x", hash.Sum(nil))
	if r.sum != "" && r.sum != into.digest {
		return fmt.Errorf("its digest is %s, not %s", into.digest, r.sum)
	}
	if r.digest != "" {
		into.digest = r.digest
	}
	return nil
}

// check holds an archive to the limits. A chart stays packed, for Helm to read; a package is unpacked.
func (c *Cache) check(ctx context.Context, request Request, s *stored) error {
	archive, err := os.Open(s.path)
	if err != nil {
		return err
	}
	defer archive.Close()
	if request.Chart {
		return walk(ctx, archive, c.limits, func(entry) error { return nil })
	}
	s.path = filepath.Join(s.dir, "package")
	if s.size, err = unpack(ctx, archive, s.path, c.limits); err != nil {
		return err
	}
	return os.Remove(archive.Name())
}
