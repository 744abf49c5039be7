package main

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

func TestADumpGivesTheInventoryOfItsVCenter(t *testing.T) {
	site, folder := vcenter.NewSite(t, vcenter.Spec{}), t.TempDir()+"/dump"
	site.SetPower("worker-0", snapshot.PoweredOff)
	site.AttachDisk("pv-0", "worker-1")
	original := site.Snapshot().VCenters[0]
	saved := world.Exec(t, "govc", []string{"GOVC_URL=" + site.Address(), "GOVC_USERNAME=" + vcenter.User, "GOVC_PASSWORD=" + vcenter.Password,
		"GOVC_INSECURE=1", "GOVC_PERSIST_SESSION=false"}, "object.save", "-d", folder)
	if saved.ExitCode != 0 {
		t.Fatalf("govc object.save: %s", saved.Stderr)
	}

	server, stop, err := serve(folder, 0)
	world.Must(t, err)
	defer stop()
	site.CloudConfig.Data[vcenter.CloudConfigKey] = strings.NewReplacer("port: "+strconv.Itoa(site.Port), "port: "+server.URL.Port(),
		"insecureFlag: false", "insecureFlag: true").Replace(site.CloudConfig.Data[vcenter.CloudConfigKey])
	served := site.SnapshotWithin(time.Minute).VCenters[0]
	if served.Port == original.Port || served.Latency.Problem == nil {
		t.Errorf("port %d gave samples that no dump holds: %+v", served.Port, served.Problem)
	}
	if diff := cmp.Diff(original.VMs, served.VMs) + cmp.Diff(original.Sites, served.Sites); diff != "" {
		t.Error(diff)
	}
}

func TestAFolderThatIsNoDumpIsRefused(t *testing.T) {
	for _, folder := range []string{t.TempDir(), t.TempDir() + "/absent"} {
		if _, _, err := serve(folder, 0); err == nil || !strings.Contains(err.Error(), folder) {
			t.Errorf("%s: %v", folder, err)
		}
	}
}
