package placed

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// AbsentAnnotation holds the start of a copy's grace period.
const AbsentAnnotation = Prefix + "absent-since"

// InGrace is the value under which the local caches index copies whose grace period has begun. No namespace has this name.
const InGrace = "/in-grace"

// IndexGrace gives InGrace for such a copy.
func IndexGrace[T metav1.Object](object T) []string {
	if IsCopy(object) && object.GetAnnotations()[AbsentAnnotation] != "" {
		return []string{InGrace}
	}
	return nil
}

// AbsentSince returns when a copy's grace period began, if it has.
func AbsentSince(object metav1.Object) (since time.Time, begun bool) {
	since, err := time.Parse(time.RFC3339, object.GetAnnotations()[AbsentAnnotation])
	return since, err == nil
}
