// Package operatorclient reads the Steward and writes its status.
package operatorclient

import (
	"fmt"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/operator/genericoperatorclient"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/controller/condition"
	"clustersteward.io/operator/pkg/text"
)

// Namespace is the operator's namespace in the cluster that it looks after, wherever the process itself runs.
const Namespace = "openshift-steward-operator"

const resource = "stewards"

// Client is library-go's operator client for Steward "cluster", with a typed view of the same cache.
type Client struct {
	v1helpers.OperatorClientWithFinalizers
}

// New returns the client, and the informers that the caller must start.
func New(clock clock.PassiveClock, config *rest.Config) (*Client, dynamicinformer.DynamicSharedInformerFactory, error) {
	client, informers, err := genericoperatorclient.NewClusterScopedOperatorClient(clock, config,
		v1alpha1.GroupVersion.WithResource(resource), v1alpha1.GroupVersion.WithKind("Steward"), extractSpec, extractStatus)
	if err != nil {
		return nil, nil, fmt.Errorf("build the operator client: %w", err)
	}
	return &Client{client}, informers, nil
}

// Steward returns the caller's own copy of the cached Steward, or a NotFound error.
func (c *Client) Steward() (*v1alpha1.Steward, error) {
	cached, exists, err := c.Informer().GetStore().GetByKey(v1alpha1.SingletonName)
	if err != nil {
		return nil, err
	}
	if !exists {
		return nil, apierrors.NewNotFound(v1alpha1.GroupVersion.WithResource(resource).GroupResource(), v1alpha1.SingletonName)
	}
	return convert[v1alpha1.Steward](cached.(*unstructured.Unstructured))
}

// Condition builds one condition for ApplyOperatorStatus, with its message cut to one bounded line.
func Condition(conditionType string, holds bool, reason, message string) *applyoperatorv1.OperatorConditionApplyConfiguration {
	return applyoperatorv1.OperatorCondition().
		WithType(conditionType).
		WithStatus(operatorv1.ConditionStatus(condition.Status(holds))).
		WithReason(reason).
		WithMessage(text.Line(message, condition.MaxMessage))
}

func convert[T any](object *unstructured.Unstructured) (*T, error) {
	typed := new(T)
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, typed); err != nil {
		return nil, fmt.Errorf("read Steward %s: %w", object.GetName(), err)
	}
	return typed, nil
}

// The extractors tell library-go what a field manager last applied, so that it skips a write that changes nothing.
// operatorv1.Config embeds the same spec and status as a Steward, and comes with the generated code for that.

func extractSpec(object *unstructured.Unstructured, fieldManager string) (*applyoperatorv1.OperatorSpecApplyConfiguration, error) {
	config, err := convert[operatorv1.Config](object)
	if err != nil {
		return nil, err
	}
	applied, err := applyoperatorv1.ExtractConfig(config, fieldManager)
	if err != nil || applied.Spec == nil {
		return nil, err
	}
	return &applied.Spec.OperatorSpecApplyConfiguration, nil
}

func extractStatus(object *unstructured.Unstructured, fieldManager string) (*applyoperatorv1.OperatorStatusApplyConfiguration, error) {
	config, err := convert[operatorv1.Config](object)
	if err != nil {
		return nil, err
	}
	applied, err := applyoperatorv1.ExtractConfigStatus(config, fieldManager)
	if err != nil || applied.Status == nil {
		return nil, err
	}
	return &applied.Status.OperatorStatusApplyConfiguration, nil
}
