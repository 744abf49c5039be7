package installation

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"clustersteward.io/operator/pkg/installer/desired"
	"clustersteward.io/operator/pkg/installer/helm"
	"clustersteward.io/operator/pkg/installer/redact"
	"clustersteward.io/operator/pkg/text"
)

// historyError is a failure to read the history after an action. That is an outage, which says nothing about the chart.
type historyError struct{ error }

func (e historyError) Unwrap() error { return e.error }

// runHelm runs a Helm action, and reads the history after it, in which nothing of ours is left running. Its error holds no secret.
func (c *component) runHelm(ctx context.Context, name string, action func(context.Context) error) error {
	started := c.clock.Now()
	c.monitor.Pause(c.installation, c.release)
	err := c.guard.run(ctx, &c.spec, actionTimeout(c.spec.Timeout.Duration), action)
	after, readErr := c.release.History(ctx)
	if last := after.Last; readErr == nil && last != nil && last.Phase == helm.Running && last.Ours && last.Owner == desired.Owner(c.installation) {
		// Helm reports success even if it could not store that.
		if err == nil {
			err = errStopped
		}
		after, readErr = c.release.Unlock(ctx, last, errors.Is(err, errStopped))
	}
	if ctx.Err() != nil {
		return errStopped
	}
	c.metrics.observe(name, err, c.clock.Since(started))
	if readErr != nil {
		return historyError{readErr}
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("timed out (each wait gets %s): %w", c.spec.Timeout.Duration, err)
	}
	if err != nil && !errors.Is(err, errStopped) {
		// An uninstall leaves no history, and a new revision is only in the one after it.
		err = c.release.Redactor(ctx, c.history, c.want.HelmTarget(), after.InCluster()...).Error(err)
	}
	c.history = after
	return err
}

// hider takes secrets out of errors and of the names of a chart's objects. It finds them only once it has something to hide them in.
type hider func() *redact.Redactor

func (c *component) hider(ctx context.Context, history helm.History) hider {
	return sync.OnceValue(func() *redact.Redactor { return c.release.Redactor(ctx, history, c.want.HelmTarget()) })
}

func (h hider) text(s string) string {
	if s == "" {
		return ""
	}
	return h().Text(s)
}

func (h hider) each(names []string) (hidden []string) {
	for _, name := range names {
		hidden = append(hidden, h.text(name))
	}
	return hidden
}

func (h hider) list(names []string) string { return h.text(text.List(names, 5)) }

func (h hider) error(err error) error {
	if err == nil {
		return nil
	}
	return h().Error(err)
}
