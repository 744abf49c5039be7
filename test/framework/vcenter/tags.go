package vcenter

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/url"

	"github.com/vmware/govmomi/vapi/rest"
	"github.com/vmware/govmomi/vapi/tags"
	"github.com/vmware/govmomi/vim25"
	"github.com/vmware/govmomi/vim25/soap"

	"clustersteward.io/operator/test/framework/world"
)

// The tag categories of a zoned site.
const (
	RegionCategory = "openshift-region"
	ZoneCategory   = "openshift-zone"
)

// tagging drives the simulator's REST API from behind the front, so that nothing it does is counted.
type tagging struct {
	handler    http.Handler
	manager    *tags.Manager
	categories map[string]string
	tags       map[[2]string]string
}

func newTagging(t world.T, handler http.Handler) *tagging {
	g := &tagging{handler: handler, categories: map[string]string{}, tags: map[[2]string]string{}}
	client := rest.NewClient(&vim25.Client{Client: soap.NewClient(&url.URL{Scheme: "https", Host: "127.0.0.1", Path: vim25.Path}, false)})
	client.Transport = g
	world.Must(t, client.Login(context.Background(), url.UserPassword(Administrator, "unused")))
	g.manager = tags.NewManager(client)
	return g
}

func (g *tagging) RoundTrip(request *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	g.handler.ServeHTTP(recorder, request)
	response := recorder.Result()
	response.Request = request
	return response, nil
}

// Tag attaches a tag to an object, creating the tag and its category if need be.
func (v *VCenter) Tag(name, category, tag string) {
	defer v.change()()
	var err error
	g, ctx, key := v.tagging, context.Background(), [2]string{category, tag}
	if g.categories[category] == "" {
		g.categories[category], err = g.manager.CreateCategory(ctx, &tags.Category{Name: category, Cardinality: "SINGLE"})
		world.Must(v.t, err)
	}
	if g.tags[key] == "" {
		g.tags[key], err = g.manager.CreateTag(ctx, &tags.Tag{Name: tag, CategoryID: g.categories[category]})
		world.Must(v.t, err)
	}
	world.Must(v.t, g.manager.AttachTag(ctx, g.tags[key], v.find(name)))
}

// Untag detaches a tag from an object.
func (v *VCenter) Untag(name, category, tag string) {
	defer v.change()()
	id := v.tagging.tags[[2]string{category, tag}]
	if id == "" {
		v.t.Fatalf("vCenter %s has no tag %s in %s", v.Server, tag, category)
	}
	world.Must(v.t, v.tagging.manager.DetachTag(context.Background(), id, v.find(name)))
}

// RemoveCategory deletes a tag category with its tags.
func (v *VCenter) RemoveCategory(category string) {
	defer v.change()()
	g := v.tagging
	world.Must(v.t, g.manager.DeleteCategory(context.Background(), &tags.Category{ID: g.categories[category]}))
	delete(g.categories, category)
	for key := range g.tags {
		if key[0] == category {
			delete(g.tags, key)
		}
	}
}
