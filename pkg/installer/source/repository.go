package source

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path"
	"strings"

	"helm.sh/helm/v4/pkg/repo/v1"

	"clustersteward.io/operator/pkg/installer/repoindex"
)

const (
	ociScheme = "oci://"
	indexFile = "index.yaml"
)

// GetFromRepository returns the version of a chart that matches a range, from the repository at request.URL.
// The caller must close the content.
func (c *Cache) GetFromRepository(ctx context.Context, request Request, chart, versions string) (content *Content, version string, err error) {
	request.URL, chart = strings.TrimSpace(request.URL), strings.TrimSpace(chart)
	repository, err := url.Parse(request.URL)
	if err != nil || repository.Host == "" || repository.Scheme != "http" && repository.Scheme != "https" && repository.Scheme != "oci" {
		return nil, "", errors.New("a repository's address must be a URL that starts with https://, http:// or oci://")
	}
	repository.Path = strings.TrimSuffix(repository.Path, "/"+indexFile)
	entry, err := c.choose(ctx, request, repository, chart, strings.TrimSpace(versions))
	if err != nil {
		return nil, "", err
	}
	content, err = c.getEntry(ctx, request, repository, entry)
	return content, entry.Version, err
}

func (c *Cache) choose(ctx context.Context, request Request, repository *url.URL, chart, versions string) (repoindex.Entry, error) {
	request.Kind, request.URL = kindIndex, repository.JoinPath(indexFile).String()
	if repository.Scheme == "oci" {
		// A registry need not allow its tags to be listed.
		if request.URL = repository.JoinPath(chart).String(); repoindex.IsExact(versions) {
			return repoindex.Entry{Version: versions, URLs: []string{request.URL + ":" + versions}}, nil
		}
	}
	index, err := c.Get(ctx, request)
	if err != nil {
		return repoindex.Entry{}, err
	}
	defer index.Close()
	entries, err := index.download.entriesOf(path.Base(chart))
	if err != nil {
		return repoindex.Entry{}, fmt.Errorf("read %s: %w", Public(request.URL), err)
	} else if len(entries) == 0 {
		return repoindex.Entry{}, fmt.Errorf("repository %s has no chart %q: set source.chart to its name there", Public(repository.String()), chart)
	}
	entry, err := repoindex.Choose(entries, versions)
	if err != nil {
		return entry, fmt.Errorf("chart %s in %s: %w", chart, Public(repository.String()), err)
	}
	return entry, nil
}

// entriesOf reads an index once for each chart that is asked for.
func (d *download) entriesOf(chart string) ([]repoindex.Entry, error) {
	d.reading.Lock()
	defer d.reading.Unlock()
	if entries, found := d.entries[chart]; found {
		return entries, nil
	}
	file, err := os.Open(d.path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	entries, err := repoindex.Read(file, chart)
	if err == nil {
		d.entries[chart] = entries
	}
	return entries, err
}

func (c *Cache) getEntry(ctx context.Context, request Request, repository *url.URL, entry repoindex.Entry) (*Content, error) {
	address, err := repo.ResolveReferenceURL(repository.String(), entry.URLs[0])
	var archive *url.URL
	if err == nil {
		archive, err = url.Parse(address)
	}
	if err != nil {
		return nil, fmt.Errorf("the index of %s gives version %s an address that is no URL", Public(repository.String()), entry.Version)
	}
	request.Kind, request.URL = KindChart, address
	// As with Helm, the login is for the repository's own server.
	if archive.Host != repository.Host || archive.Scheme == "http" && repository.Scheme != "http" {
		request.Secret = onlyCA(request.Secret)
	}
	if entry.Digest == "" {
		return c.Get(ctx, request)
	}

	digest := "sha256:" + strings.TrimPrefix(strings.ToLower(entry.Digest), "sha256:")
	if archive.Scheme != "oci" {
		request.Digest = digest
	}
	content, err := c.Get(ctx, request)
	// For a chart in a registry, an index has the digest of either the archive or its manifest.
	if err == nil && content.Digest != digest && content.download.sum != digest {
		content.Close()
		return nil, fmt.Errorf("fetch %s: its digest is %s, not %s", Public(address), content.download.sum, digest)
	}
	return content, err
}
