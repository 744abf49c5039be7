package detector

import (
	"context"
	"slices"
	"sync/atomic"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/operator/operatorclient"
)

type conditions = []*applyoperatorv1.OperatorConditionApplyConfiguration

// stewardClient writes the detector's conditions, and tells those writes, and other controllers', from changes that matter.
type stewardClient struct {
	*operatorclient.Client
	applied atomic.Pointer[conditions]
}

func (s *stewardClient) apply(ctx context.Context, all conditions) error {
	s.applied.Store(&all)
	return s.ApplyOperatorStatus(ctx, factory.ControllerFieldManager(controllerName, "status"), applyoperatorv1.OperatorStatus().WithConditions(all...))
}

// HasSynced implements factory.Informer.
func (s *stewardClient) HasSynced() bool { return s.Informer().HasSynced() }

// AddEventHandler implements factory.Informer. Of updates, it passes on only a new spec, a request for a round,
// and conditions that are not the ones last applied.
func (s *stewardClient) AddEventHandler(handler cache.ResourceEventHandler) (cache.ResourceEventHandlerRegistration, error) {
	return s.Informer().AddEventHandler(cache.ResourceEventHandlerDetailedFuncs{
		AddFunc:    handler.OnAdd,
		DeleteFunc: handler.OnDelete,
		UpdateFunc: func(oldObject, newObject any) {
			before, after := oldObject.(metav1.Object), newObject.(metav1.Object)
			if before.GetUID() != after.GetUID() || before.GetGeneration() != after.GetGeneration() ||
				before.GetAnnotations()[v1alpha1.RunAnnotation] != after.GetAnnotations()[v1alpha1.RunAnnotation] || s.overwritten() {
				handler.OnUpdate(oldObject, newObject)
			}
		},
	})
}

func (s *stewardClient) overwritten() bool {
	applied := s.applied.Load()
	_, status, _, err := s.GetOperatorState()
	if applied == nil || err != nil {
		return false
	}
	return slices.ContainsFunc(*applied, func(want *applyoperatorv1.OperatorConditionApplyConfiguration) bool {
		got := v1helpers.FindOperatorCondition(status.Conditions, *want.Type)
		return got == nil || *got != operatorv1.OperatorCondition{
			Type: got.Type, Status: *want.Status, Reason: *want.Reason, Message: *want.Message, LastTransitionTime: got.LastTransitionTime}
	})
}
