package vcenter

import (
	"context"
	"errors"
	"testing"

	"github.com/vmware/govmomi/vim25"
	"github.com/vmware/govmomi/vim25/methods"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"
)

// endless always has one more page.
type endless struct{}

func (endless) RoundTrip(_ context.Context, _, response soap.HasFault) error {
	page := types.RetrieveResult{Token: "more", Objects: make([]types.ObjectContent, pageSize)}
	switch body := response.(type) {
	case *methods.RetrievePropertiesExBody:
		body.Res = &types.RetrievePropertiesExResponse{Returnval: &page}
	case *methods.ContinueRetrievePropertiesExBody:
		body.Res = &types.ContinueRetrievePropertiesExResponse{Returnval: page}
	}
	return nil
}

func TestAReadWithNoEndIsRefused(t *testing.T) {
	s, count := &session{client: &vim25.Client{RoundTripper: endless{}}}, 0
	err := s.retrieve(t.Context(), objectSpecs(ref{}), nil, func(types.ObjectContent) { count++ })
	if !errors.Is(err, errLimit) || count != maxObjects+pageSize {
		t.Errorf("got %v after %d objects", err, count)
	}
}
