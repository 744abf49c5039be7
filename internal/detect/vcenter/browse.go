package vcenter

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/internal/backoff"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

const (
	// volumesFolder is where the in-tree provisioner kept disks.
	volumesFolder = "kubevols"
	// maxDiskFolders bounds the folders of in-tree volumes that a round searches, since each is a task in vCenter.
	maxDiskFolders = 20
)

// folderSearch lists what matches the pattern in "[datastore] folder". Its result is filed under key.
type folderSearch struct {
	key, path, pattern string
	browser            ref
}

func (r *read) readListings(ctx context.Context) {
	var searches []folderSearch
	roots := sets.New[string]()
	for _, site := range r.result.Sites {
		found, _ := site.Datastore.One()
		if o := r.objects.get(refOf(found)); o != nil && o.service.Value != "" && !roots.Has(found.ID) {
			roots.Insert(found.ID)
			searches = append(searches, folderSearch{key: found.ID, path: "[" + o.name + "]", pattern: volumesFolder, browser: o.service})
		}
	}
	searches = append(searches, r.diskFolderSearches()...)

	listings := r.round.listings.ask(ctx, r, searches, r.browse).Value
	r.result.Browsed, r.result.DiskFolders = map[string]snapshot.Listing{}, map[string]snapshot.Listing{}
	for key, listing := range listings {
		if roots.Has(key) {
			r.result.Browsed[key] = listing
		} else {
			r.result.DiskFolders[key] = listing
		}
	}
}

// diskFolderSearches covers the bound in-tree volumes whose datastore is one that the cluster uses in this vCenter.
func (r *read) diskFolderSearches() []folderSearch {
	folders := sets.New[string]()
	for _, volume := range r.query.Cluster.Volumes.Value {
		if volume.Path != "" && volume.Claim != "" {
			folder, _ := snapshot.DatastoreFile(volume.Path)
			folders.Insert(folder)
		}
	}
	var searches []folderSearch
	for _, folder := range sets.List(folders) {
		// The brackets may hold a datastore cluster's name before the datastore's.
		datastore, rest, _ := strings.Cut(strings.TrimPrefix(folder, "["), "]")
		for _, candidate := range r.result.Datastores {
			if o := r.objects.get(refOf(candidate.Ref)); o != nil && o.service.Value != "" && answersTo(candidate.Path, canonical(datastore)) {
				searches = append(searches, folderSearch{key: folder, path: "[" + o.name + "]" + rest, pattern: "*.vmdk", browser: o.service})
				break
			}
		}
	}
	return searches[:min(len(searches), maxDiskFolders)]
}

// browse runs the searches, and then looks inside the volumes folder of each datastore that has one.
func (r *read) browse(ctx context.Context, searches []folderSearch) (map[string]snapshot.Listing, error) {
	listings := r.runSearches(ctx, searches)
	var inner []folderSearch
	for _, search := range searches {
		if search.pattern == volumesFolder && len(listings[search.key].Files) > 0 {
			search.path += " " + volumesFolder
			inner = append(inner, search)
		}
	}
	maps.Copy(listings, r.runSearches(ctx, inner))
	return listings, nil
}

func (r *read) runSearches(ctx context.Context, searches []folderSearch) map[string]snapshot.Listing {
	listings, running := map[string]snapshot.Listing{}, map[ref]string{}
	for _, search := range searches {
		task, err := methods.SearchDatastore_Task(ctx, r.session.client, &types.SearchDatastore_Task{
			This: search.browser, DatastorePath: search.path, SearchSpec: &types.HostDatastoreBrowserSearchSpec{MatchPattern: []string{search.pattern}}})
		if err != nil {
			listings[search.key] = snapshot.Listing{Problem: r.serviceProblem(err)}
			continue
		}
		running[task.Returnval] = search.key
	}

	// One request polls all the tasks.
	pace := backoff.Policy{First: 100 * time.Millisecond, Max: 5 * time.Second}
	for polls := 0; len(running) > 0; polls++ {
		select {
		case <-ctx.Done():
		case <-time.After(pace.After(polls)):
		}
		err := r.session.retrieve(ctx, objectSpecs(slices.Collect(maps.Keys(running))...), []types.PropertySpec{{Type: "Task", PathSet: []string{"info"}}},
			func(content types.ObjectContent) {
				if listing, done := r.listingOf(content); done {
					listings[running[content.Obj]] = listing
					delete(running, content.Obj)
				}
			})
		if err != nil {
			for _, key := range running {
				listings[key] = snapshot.Listing{Problem: r.serviceProblem(fmt.Errorf("wait for a search: %w", err))}
			}
			break
		}
	}
	return listings
}

func (r *read) listingOf(task types.ObjectContent) (listing snapshot.Listing, done bool) {
	if err := missing(task); err != nil {
		return snapshot.Listing{Problem: r.endpoint.problem(err)}, true
	}
	info := value[types.TaskInfo](task, "info")
	listing.Started = true
	if info.Error != nil {
		switch failure := info.Error.Fault.(type) {
		case *types.FileNotFound:
		case nil:
			listing.Problem = r.endpoint.problem(errors.New(info.Error.LocalizedMessage))
		default:
			listing.Problem = r.endpoint.problem(soap.WrapVimFault(failure))
		}
		return listing, true
	}
	results, _ := info.Result.(types.HostDatastoreBrowserSearchResults)
	for _, file := range results.File {
		listing.Files = append(listing.Files, file.GetFileInfo().Path)
	}
	slices.Sort(listing.Files)
	return listing, info.State == types.TaskInfoStateSuccess
}
