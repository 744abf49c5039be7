package placed

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// AbsentAnnotation holds the start of the grace period of a Bundle's copy.
const AbsentAnnotation = Prefix + "absent-since"

// AbsentSince returns when a copy's grace period began, if it has.
func AbsentSince(object metav1.Object) (since time.Time, begun bool) {
	since, err := time.Parse(time.RFC3339, object.GetAnnotations()[AbsentAnnotation])
	return since, err == nil
}
