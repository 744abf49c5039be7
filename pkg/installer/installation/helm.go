package installation

import (
	"context"
	"errors"
	"fmt"
	"strings"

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
	if err != nil && !errors.Is(err, errStopped) {
		timedOut := fmt.Sprintf("(timed out; each wait gets %s)", c.spec.Timeout.Duration)
		err = redactedError{text: strings.ReplaceAll(c.redactError(err).Error(), context.DeadlineExceeded.Error(), timedOut), cause: err}
	}
	c.history = after
	return err
}

// redactList joins the names of a chart's objects or values, which can be made of secrets.
func (c *component) redactList(names []string, history helm.History) string {
	if len(names) == 0 {
		return ""
	}
	return redact.New(c.want.Secrets(history)...).Text(text.List(names, 5))
}

func (c *component) redactError(err error) error {
	return redact.Error(err, c.want.Secrets(c.history)...)
}

// redactedError prints without secrets, and can still be classified.
type redactedError struct {
	text  string
	cause error
}

func (e redactedError) Error() string { return e.text }
func (e redactedError) Unwrap() error { return e.cause }
