package status

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/pkg/apis/installer/v1alpha1"
	"clustersteward.io/operator/pkg/text"
)

const maxErrorLog = 20

// subject is how the error log names a component.
func (b *Builder) subject(i int) string {
	if i == Overall {
		return "installer"
	}
	return b.status.Components[i].Release
}

// log adds an error to the error log, and announces it unless it is a repeat.
func (b *Builder) log(i int, reason string, err error) v1alpha1.ErrorLogEntry {
	var entry v1alpha1.ErrorLogEntry
	b.status.ErrorLog, entry = appendError(b.status.ErrorLog, b.subject(i), text.Line(err.Error(), maxMessage))
	if entry.Occurrences == 1 {
		b.Event(corev1.EventTypeWarning, reason, entry.Component+": "+entry.Log)
	}
	return entry
}

// appendError counts an error that equals its component's latest, and appends any other.
func appendError(log []v1alpha1.ErrorLogEntry, component, message string) ([]v1alpha1.ErrorLogEntry, v1alpha1.ErrorLogEntry) {
	for i, entry := range slices.Backward(log) {
		if entry.Component != component {
			continue
		}
		if entry.Log != message {
			break
		}
		log[i].Occurrences++
		return log, log[i]
	}
	entry := v1alpha1.ErrorLogEntry{Component: component, Log: message, Occurrences: 1}
	return capLog(append(log, entry)), entry
}

// capLog keeps the first entry, which is often the cause of the rest.
func capLog(log []v1alpha1.ErrorLogEntry) []v1alpha1.ErrorLogEntry {
	if excess := len(log) - maxErrorLog; excess > 0 {
		return slices.Delete(log, 1, 1+excess)
	}
	return log
}
