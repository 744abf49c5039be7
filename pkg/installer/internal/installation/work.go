package installation

import (
	"context"
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/internal/text"
	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/installer/internal/desired"
	"clustersteward.io/operator/pkg/installer/internal/helm"
	"clustersteward.io/operator/pkg/installer/internal/redact"
)

// work is one component within a pass.
type work struct {
	*pass
	index     int
	component v1alpha1.Component
	release   helm.Release
	history   helm.History
	want      *desired.Component
}

func (p *pass) work(i int) *work {
	component := p.installation.Spec.Components[i]
	return &work{pass: p, index: i, component: component, release: p.release(component)}
}

// claim reads the release's history, and reports whether this pass may work on it.
func (w *work) claim(ctx context.Context) bool {
	var err error
	if w.history, err = w.release.History(ctx); err != nil {
		w.blocked(reasonUnreachable, err)
		return false
	}
	if err := desired.CheckOwner(w.history, w.installation, w.component, w.all()); err != nil {
		w.blocked(reasonOwnedByAnother, err)
		return false
	}
	switch last := w.history.Last; desired.Judge(w.history, "", w.component.Timeout.Duration, w.Clock.Now()) {
	case desired.Busy:
		w.blocked(reasonBusy, fmt.Errorf("revision %d, which the installer did not start, is pending; it gets %s to finish", last.Number, w.component.Timeout.Duration))
		return false
	case desired.Interrupted:
		if w.history, err = w.release.Unlock(ctx, last, true); err != nil {
			w.blocked(reasonUnreachable, err)
			return false
		}
		w.event(corev1.EventTypeWarning, eventUnlocked, "revision %d was interrupted, and is now marked as failed", last.Number)
	}
	return true
}

// act runs a Helm action and reads the history after it, in which nothing of ours is left running.
// settled is false if the history could not be read: an outage, which says nothing about the chart.
func (w *work) act(ctx context.Context, operation string, action func(context.Context) error) (settled bool, err error) {
	started := w.Clock.Now()
	err = w.bounded(ctx, &w.component, actionTimeout(w.component.Timeout.Duration), action)
	after, readErr := w.release.History(ctx)
	if last := after.Last; readErr == nil && last != nil && last.Phase == helm.Running && last.Ours && last.Owner == desired.Owner(w.installation) {
		// Helm reports success even if it could not store that.
		if err == nil {
			err = errStopped
		}
		after, readErr = w.release.Unlock(ctx, last, errors.Is(err, errStopped))
	}
	if ctx.Err() != nil {
		return false, errStopped
	}
	w.Metrics.observe(operation, err, w.Clock.Since(started))
	if readErr != nil {
		return false, readErr
	}
	if err != nil && !errors.Is(err, errStopped) {
		timedOut := fmt.Sprintf("(timed out; each wait gets %s)", w.component.Timeout.Duration)
		err = hidden{text: strings.ReplaceAll(w.hide(err).Error(), context.DeadlineExceeded.Error(), timedOut), cause: err}
	}
	w.history = after
	return true, err
}

// list names a chart's objects, whose names can be made of values.
func (w *work) list(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return redact.New(w.want.Secrets(w.history)...).Text(text.List(names, 5))
}

func (w *work) hide(err error) error {
	if err == nil {
		return nil
	}
	return redact.Error(err, w.want.Secrets(w.history)...)
}

// hidden is an error that prints without secrets, and can still be classified.
type hidden struct {
	text  string
	cause error
}

func (h hidden) Error() string { return h.text }
func (h hidden) Unwrap() error { return h.cause }

func (w *work) blocked(reason string, err error) { w.report.blocked(w.index, reason, err) }

func (w *work) event(eventType, reason, format string, args ...any) {
	w.report.event(eventType, reason, "Release "+w.component.Namespace+"/"+w.component.Release+": "+fmt.Sprintf(format, args...))
}
