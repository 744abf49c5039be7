package enrolment

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/pkg/controller/condition"
	"clustersteward.io/operator/pkg/controller/crclient"
)

// A GitOps tool makes a finished request again as soon as it is deleted. Its token is spent, and deleting it once more
// would only go round in a circle. So it stays, calls nobody, and is as ready as its connection.

// These annotations of a CentralConnection say which request it came from.
const (
	urlDigestAnnotation = "connection.clustersteward.io/url-digest"
	urlSecretAnnotation = "connection.clustersteward.io/url-secret"
)

// originOf returns the annotations by which a connection knows its request again.
func originOf(request *v1alpha1.CertificateRequest) map[string]string {
	return map[string]string{urlDigestAnnotation: request.Status.URLDigest, urlSecretAnnotation: request.Spec.CSRInfoURLSecret.Name}
}

// evidence is what is known of a request's URL.
type evidence struct {
	// secretGone is true if the Secret that is to hold it does not, and rejected if the service has refused its token.
	secretGone, rejected bool
}

// repeats reports whether a request is the one that made the connection.
func repeats(request *v1alpha1.CertificateRequest, connection *v1alpha1.CentralConnection, known evidence) bool {
	digest, recorded := connection.Annotations[urlDigestAnnotation]
	switch {
	case connection.DeletionTimestamp != nil:
		return false
	case !recorded:
		// Kyma's controller and earlier releases kept no record, so only the service can say that the token is spent.
		return (known.secretGone || known.rejected) && meta.IsStatusConditionTrue(connection.Status.Conditions, v1alpha1.ConditionReady)
	case known.secretGone:
		return connection.Annotations[urlSecretAnnotation] == request.Spec.CSRInfoURLSecret.Name
	}
	return digest == request.Status.URLDigest
}

// settleRepeat reports whether the request repeats one that has finished, and if so gives it its status.
func (c *controller) settleRepeat(ctx context.Context, request *v1alpha1.CertificateRequest, known evidence) (bool, error) {
	connection, err := c.Connections.Get(ctx, request.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return false, nil
	} else if err != nil {
		return false, fmt.Errorf("get CentralConnection %s: %w", request.Name, err)
	}
	if !repeats(request, connection, known) {
		return false, nil
	}
	if _, recorded := connection.Annotations[urlDigestAnnotation]; !recorded && known.rejected {
		patch := crclient.Fields{"metadata": crclient.Fields{"annotations": originOf(request)}}
		if _, err := crclient.MergePatch(ctx, c.Connections, connection.Name, patch); err != nil {
			return false, fmt.Errorf("annotate CentralConnection %s: %w", connection.Name, err)
		}
	}
	staged, err := c.stage.Load(ctx, request.Name)
	if err != nil {
		return false, err
	}
	if underWay := staged.URLDigest != "" && staged.URLDigest == request.Status.URLDigest; underWay && !known.rejected {
		// This is the request's first run, which was interrupted, and is to go on.
		return false, nil
	}
	c.reportRepeat(request, connection, known)
	return true, nil
}

func (c *controller) reportRepeat(request *v1alpha1.CertificateRequest, connection *v1alpha1.CentralConnection, known evidence) {
	status := &request.Status
	status.Error, status.FailedAttempts, status.NextAttemptTime = "", 0, metav1.Time{}
	why := "This URL's token is spent"
	if known.secretGone {
		why = "Secret " + c.Store.Local(request.Spec.CSRInfoURLSecret.Name).String() + " holds no URL"
	}
	message := fmt.Sprintf("%s, and CentralConnection %s has enrolled already. To enrol anew, give this request a new URL.", why, connection.Name)
	if !equality.Semantic.DeepEqual(inherit(request.Spec.Settings, connection.Spec.Settings), connection.Spec.Settings) {
		message += " Its settings differ from the connection's, and take effect only then: change them on the connection."
	}
	conditions := condition.Writer{List: &status.Conditions, Generation: request.Generation, Now: c.Clock.Now()}
	conditions.Set(v1alpha1.ConditionIssuing, metav1.ConditionFalse, v1alpha1.ReasonEnrolled, message)
	switch ready := meta.FindStatusCondition(connection.Status.Conditions, v1alpha1.ConditionReady); {
	case ready == nil:
		conditions.Set(v1alpha1.ConditionReady, metav1.ConditionUnknown, v1alpha1.ReasonEnrolled, message)
	case ready.Status == metav1.ConditionTrue:
		conditions.Set(v1alpha1.ConditionReady, metav1.ConditionTrue, v1alpha1.ReasonEnrolled, message)
	default:
		conditions.Set(v1alpha1.ConditionReady, ready.Status, ready.Reason, "CentralConnection "+connection.Name+" is not ready: "+ready.Message)
	}
}
