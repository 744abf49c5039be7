package vcenter

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/vmware/govmomi/vapi/rest"
	"github.com/vmware/govmomi/vapi/tags"
	"github.com/vmware/govmomi/vim25/mo"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// maxTagReads bounds the tags, and the categories, that a round reads: the REST API gives them one at a time.
const maxTagReads = 500

type tagQuery struct {
	categories []string
	objects    []ref
}

// tagsFor is empty for a cluster that needs no tags.
func tagsFor(cluster *snapshot.Cluster, v *survey) tagQuery {
	if !cluster.Zoned() && !cluster.Config.Value.NamesZones {
		return tagQuery{}
	}
	objects := sets.New[ref]()
	for _, site := range v.Sites {
		for _, step := range site.Lineage {
			objects.Insert(refOf(step))
		}
		computer, _ := site.Cluster.One()
		for i := range v.Hosts {
			if host := &v.Hosts[i]; site.Domain.ZoneAffinity == snapshot.AffinityHostGroup && host.Cluster == computer.ID && host.Problem == nil {
				objects.Insert(refOf(host.Ref))
			}
		}
	}
	config := cluster.Config.Value
	return tagQuery{categories: []string{config.RegionCategory, config.ZoneCategory}, objects: sortedRefs(objects)}
}

func (s *services) readTags(ctx context.Context, query Query, v *survey) {
	v.Tags = s.tags.ask(ctx, s, tagsFor(query.Cluster, v), s.session.readTags)
}

// readTags logs in to the REST API if there is anything to ask it, or if the password is to be proved.
func (s *session) readTags(ctx context.Context, query tagQuery) (snapshot.Tags, error) {
	if len(query.categories) == 0 {
		if s.passwordInDoubt {
			// Only a refusal matters, and the session notes that.
			_ = s.withREST(ctx, func() error { return nil })
		}
		return snapshot.Tags{}, nil
	}
	reader := tagReader{manager: tags.NewManager(s.rest), categories: map[string]string{}, tags: map[string]snapshot.Tag{}}
	var result snapshot.Tags
	err := s.withREST(ctx, func() (err error) {
		if result.Attached, err = reader.attached(ctx, query); err == nil {
			result.Categories, err = reader.existing(ctx, query.categories)
		}
		return err
	})
	if rest.IsStatusError(err, http.StatusForbidden) {
		err = soap.WrapVimFault(&types.NoPermission{PrivilegeId: "System.Read"})
	}
	return result, err
}

// tagReader starts from the objects, so that it reads only the tags and categories that are on them.
type tagReader struct {
	manager *tags.Manager
	// Both are by id.
	categories map[string]string
	tags       map[string]snapshot.Tag
}

func (t tagReader) attached(ctx context.Context, query tagQuery) (map[string][]snapshot.Tag, error) {
	if len(query.objects) == 0 {
		return nil, nil
	}
	objects := make([]mo.Reference, len(query.objects))
	for i, object := range query.objects {
		objects[i] = object
	}
	listed, err := t.manager.ListAttachedTagsOnObjects(ctx, objects)
	if err != nil {
		return nil, err
	}
	attached := map[string][]snapshot.Tag{}
	for _, object := range listed {
		id := object.ObjectID.Reference().Value
		for _, tagID := range object.TagIDs {
			tag, err := t.tag(ctx, tagID)
			if err != nil && !notOurs(err) {
				return nil, err
			}
			if slices.Contains(query.categories, tag.Category) {
				attached[id] = append(attached[id], tag)
			}
		}
		slices.SortFunc(attached[id], func(a, b snapshot.Tag) int { return strings.Compare(a.Category+a.Name, b.Category+b.Name) })
	}
	return attached, nil
}

// notOurs reports whether a tag or category has just been deleted, or is another team's.
func notOurs(err error) bool {
	return rest.IsStatusError(err, http.StatusNotFound) || rest.IsStatusError(err, http.StatusForbidden)
}

func (t tagReader) tag(ctx context.Context, id string) (snapshot.Tag, error) {
	if tag, known := t.tags[id]; known {
		return tag, nil
	}
	if len(t.tags) >= maxTagReads {
		return snapshot.Tag{}, fmt.Errorf("the failure domains carry more than %d tags, which is %w", maxTagReads, errLimit)
	}
	t.tags[id] = snapshot.Tag{}
	tag, err := t.manager.GetTag(ctx, id)
	if err != nil {
		return snapshot.Tag{}, err
	}
	category, err := t.category(ctx, tag.CategoryID)
	t.tags[id] = snapshot.Tag{Category: category, Name: tag.Name}
	return t.tags[id], err
}

func (t tagReader) category(ctx context.Context, id string) (string, error) {
	if name, known := t.categories[id]; known {
		return name, nil
	}
	if len(t.categories) >= maxTagReads {
		return "", fmt.Errorf("there are more than %d tag categories, which is %w", maxTagReads, errLimit)
	}
	t.categories[id] = ""
	category, err := t.manager.GetCategory(ctx, id)
	if err == nil {
		t.categories[id] = category.Name
	}
	return t.categories[id], err
}

// existing returns those of the categories that exist. It lists them all only if one has not been met on an object.
func (t tagReader) existing(ctx context.Context, wanted []string) ([]string, error) {
	found := func() []string {
		return sets.List(sets.New(slices.Collect(maps.Values(t.categories))...).Intersection(sets.New(wanted...)))
	}
	if len(found()) == len(wanted) {
		return found(), nil
	}
	all, err := t.manager.ListCategories(ctx)
	if err != nil {
		return nil, err
	}
	for _, id := range all {
		if _, err := t.category(ctx, id); err != nil && !notOurs(err) {
			return nil, err
		}
	}
	return found(), nil
}
