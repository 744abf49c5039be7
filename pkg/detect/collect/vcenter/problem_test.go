package vcenter

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/vmware/govmomi/vim25/soap"
	"github.com/vmware/govmomi/vim25/types"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

func TestEveryKindOfInvalidLoginIsARefusal(t *testing.T) {
	for _, fault := range []types.BaseMethodFault{&types.InvalidLogin{}, &types.PasswordExpired{}, &types.InvalidClientCertificate{}} {
		if err := soap.WrapVimFault(fault); !isRefusal(err) || !refused(Endpoint{}.problem(err)) {
			t.Errorf("%T is not", fault)
		}
	}
}

func TestADenialThatGivesOnlyTheListOfMissingPrivileges(t *testing.T) {
	got := classify(soap.WrapVimFault(&types.NoPermission{MissingPrivileges: []types.NoPermissionEntityPrivileges{
		{Entity: ref{Type: kindDatastore, Value: "datastore-1"}, PrivilegeIds: []string{"Datastore.FileManagement", "Datastore.Browse"}}}}))
	if diff := cmp.Diff(snapshot.Problem{Reason: snapshot.ReasonNoPermission, Message: "the account may not read it", Privilege: "Datastore.Browse",
		Privileges: &snapshot.Privileges{On: snapshot.Ref{Kind: "Datastore", ID: "datastore-1", Path: "datastore-1"}, IDs: []string{"Datastore.Browse", "Datastore.FileManagement"}},
	}, got); diff != "" {
		t.Error(diff)
	}
}
