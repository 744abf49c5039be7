package source

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"

	ocispec "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2/content"
	"oras.land/oras-go/v2/registry/remote"
	"oras.land/oras-go/v2/registry/remote/auth"

	"clustersteward.io/operator/pkg/installer/repoindex"
)

const (
	chartLayer       = "application/vnd.cncf.helm.chart.content.v1.tar+gzip"
	legacyChartLayer = "application/tar+gzip"
	provenanceLayer  = "application/vnd.cncf.helm.chart.provenance.v1.prov"
	maxManifestBytes = 4 << 20
)

// newRegistryClient uses the library beneath Helm's registry client, which itself takes no context and no size limit.
func newRegistryClient(client *http.Client, request Request) (*remote.Repository, error) {
	// Helm pushes a version's "+" as "_", since a tag cannot hold it.
	repository, err := remote.NewRepository(strings.ReplaceAll(request.URL[len(ociScheme):], "+", "_"))
	if err != nil {
		return nil, err
	}
	login, err := loginFor(request.Secret, repository.Reference.Registry)
	if err != nil {
		return nil, err
	}
	repository.PlainHTTP = request.PlainHTTP
	repository.Client = &auth.Client{Client: client, Cache: auth.NewCache(), Credential: auth.StaticCredential(repository.Reference.Registry, login)}
	return repository, nil
}

// openTags lists the tags of a chart that are versions, as the index of a repository would.
func openTags(ctx context.Context, client *http.Client, request Request) (response, error) {
	repository, err := newRegistryClient(client, request)
	if err != nil {
		return response{}, err
	}
	var entries []repoindex.Entry
	count := 0
	err = repository.Tags(ctx, "", func(tags []string) error {
		if count += len(tags); count > repoindex.MaxVersions {
			return fmt.Errorf("it has more than the limit of %d tags", repoindex.MaxVersions)
		}
		for _, tag := range tags {
			if version := strings.ReplaceAll(tag, "_", "+"); repoindex.IsExact(version) {
				entries = append(entries, repoindex.Entry{Version: version, URLs: []string{request.URL + ":" + tag}})
			}
		}
		return nil
	})
	if err != nil {
		return response{}, fmt.Errorf("list its tags: %w", err)
	}
	index, err := json.Marshal(map[string]map[string][]repoindex.Entry{"entries": {path.Base(request.URL): entries}})
	return response{body: io.NopCloser(bytes.NewReader(index)), size: int64(len(index))}, err
}

func openOCI(ctx context.Context, client *http.Client, request Request, known *download) (response, error) {
	repository, err := newRegistryClient(client, request)
	if err != nil {
		return response{}, err
	}
	reference := repository.Reference.Reference
	if request.Digest != "" {
		if strings.Contains(reference, ":") && reference != request.Digest {
			return response{}, errors.New("the address and the digest field name different digests")
		}
		reference = request.Digest
	}
	if reference == "" {
		return response{}, errors.New("the address names no version: end it with :<tag> or @sha256:<digest>, or use source.repository")
	}
	if known != nil && known.digest == reference {
		return response{}, nil
	}
	descriptor, body, err := repository.FetchReference(ctx, reference)
	if err != nil {
		return response{}, err
	}
	defer body.Close()
	if known != nil && known.digest == descriptor.Digest.String() {
		return response{}, nil
	}
	if descriptor.Size > maxManifestBytes {
		return response{}, fmt.Errorf("its manifest is larger than the limit of %d bytes", maxManifestBytes)
	}
	data, err := content.ReadAll(body, descriptor)
	if err != nil {
		return response{}, fmt.Errorf("read its manifest: %w", err)
	}
	var manifest ocispec.Manifest
	if err := json.Unmarshal(data, &manifest); err != nil {
		return response{}, fmt.Errorf("read its manifest: %w", err)
	}
	wanted, lacking := []string{chartLayer, legacyChartLayer}, "it is not a Helm chart: its manifest has no chart layer"
	if request.Kind == kindProvenance {
		wanted, lacking = []string{provenanceLayer}, "it was pushed without a provenance file"
	}
	for _, layer := range manifest.Layers {
		if slices.Contains(wanted, layer.MediaType) {
			blob, err := repository.Blobs().Fetch(ctx, layer)
			return response{body: blob, size: layer.Size, sum: layer.Digest.String(), digest: descriptor.Digest.String()}, err
		}
	}
	return response{}, errors.New(lacking)
}
