package installation

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/desired"
	"clustersteward.io/operator/pkg/installer/status"
)

// turns lets one sync at a time write an Installation's status.
type turns struct {
	mu    sync.Mutex
	taken sets.Set[string]
}

// take reports whether the key was free. If so, the caller must give it back.
func (t *turns) take(key string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer t.taken.Insert(key)
	return !t.taken.Has(key)
}

func (t *turns) giveBack(key string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.taken.Delete(key)
}

// healthChanged is called by the monitor. A deletion also calls for a pass, which may correct it or find a new revision.
func (c *controller) healthChanged(key string, deleted bool) {
	if c.healthQueue.Add(key); deleted {
		c.queue.Add(key)
	}
}

// syncHealth writes an Installation's health between two passes. During one, the pass writes it with its progress.
func (c *controller) syncHealth(ctx context.Context, key string) error {
	if !c.turns.take(key) {
		c.healthQueue.AddAfter(key, time.Second)
		return nil
	}
	defer c.turns.giveBack(key)
	stored, err := c.get(ctx, key)
	if stored == nil {
		return err
	}
	_, writer := c.newStatus(ctx, stored, stored.Defaulted())
	return writer.write(ctx)
}

// watchSuspended keeps the health of a suspended Installation true. It goes by the releases in the status, since the spec is not acted on.
func (c *controller) watchSuspended(ctx context.Context, installation *v1alpha1.Installation, builder *status.Builder) error {
	var releases []v1alpha1.UnlistedRelease
	for _, entry := range installation.Status.Components {
		releases = append(releases, entry.AsUnlisted())
	}
	running := installation.DeepCopy()
	running.Spec.Components = desired.AsComponents(installation, releases)
	for i, release := range running.Spec.Components {
		for _, listed := range installation.Spec.Components {
			if desired.SameRelease(listed, release) {
				running.Spec.Components[i].HealthRules = listed.HealthRules
			}
		}
	}
	p := c.newPass(running, builder, nil)
	client, err := p.connect(ctx)
	if err != nil {
		return err
	}
	p.watchAll(ctx, client)
	c.queue.AddAfter(keyOf(installation), installation.Spec.Interval.Duration)
	return nil
}
