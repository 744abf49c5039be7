package checks_test

import (
	"crypto/tls"
	"fmt"
	"io"
	"log"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	"github.com/vmware/govmomi/simulator"
	"github.com/vmware/govmomi/vim25/mo"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"

	// These register the endpoints of volumes, policies and tags.
	_ "github.com/vmware/govmomi/cns/simulator"
	_ "github.com/vmware/govmomi/pbm/simulator"
	_ "github.com/vmware/govmomi/vapi/simulator"
)

// stock is a site whose second vCenter is govmomi's simulator as it comes, so that what govc changes is not our doing.
// That vCenter has two datacenters, and the failure domain "stock" with the nodes -master, master-3, master-4 and db.
// The VM of db is named db[1], beside one named db1.
type stock struct {
	site
	t        *testing.T
	registry *simulator.Registry
	address  string
}

const (
	stockServer  = "127.0.0.2"
	stockCluster = "/DC1/host/DC1_C0"
	stockVM      = `'/DC1/vm/db\[1]'`
)

func newStock(t *testing.T) *stock {
	// The simulator logs each method that it lacks.
	log.SetOutput(io.Discard)
	t.Cleanup(func() { log.SetOutput(os.Stderr) })
	model := simulator.VPX()
	model.Datacenter, model.Host, model.Machine, model.Pod, model.Portgroup = 2, 0, 6, 1, 2
	t.Cleanup(model.Remove)
	world.Must(t, model.Create())
	model.Service.TLS, model.Service.RegisterEndpoints = &tls.Config{MinVersion: tls.VersionTLS12}, true
	model.Service.Listen = &url.URL{Host: stockServer + ":0", User: url.UserPassword(vcenter.User, vcenter.Password)}
	server := model.Service.NewServer()
	t.Cleanup(server.Close)
	s := &stock{site: vcenter.NewSite(t, vcenter.Spec{Nodes: 1}), t: t, registry: model.Map(), address: server.URL.Host}

	s.govc(`govc object.rename -- /DC1/vm/DC1_C0_RP0_VM0 -master
		govc object.rename /DC1/vm/DC1_C0_RP0_VM1 master-3
		govc object.rename /DC1/vm/DC1_C0_RP0_VM2 master-4
		govc object.rename /DC1/vm/DC1_C0_RP0_VM3 'db[1]'
		govc object.rename /DC1/vm/DC1_C0_RP0_VM4 db1`)
	for i, name := range []string{"-master", "master-3", "master-4", "db[1]"} {
		vm := object[*simulator.VirtualMachine](s, "VirtualMachine", name)
		vm.Runtime.Host = &object[*simulator.HostSystem](s, "HostSystem", fmt.Sprint("DC1_C0_H", i%3)).Self
		node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: strings.Trim(name, "-[1]"), Labels: map[string]string{corev1.LabelTopologyRegion: "r", corev1.LabelTopologyZone: "-z"}},
			Spec: corev1.NodeSpec{ProviderID: "vsphere://" + vm.Config.Uuid}}
		if i < 3 {
			node.Labels["node-role.kubernetes.io/master"] = ""
		}
		s.Nodes = append(s.Nodes, node)
	}

	port, err := strconv.Atoi(server.URL.Port())
	world.Must(t, err)
	spec := platform(s.site)
	spec.VCenters = append(spec.VCenters, configv1.VSpherePlatformVCenterSpec{Server: stockServer, Datacenters: []string{"DC1"}})
	spec.FailureDomains = append(spec.FailureDomains, configv1.VSpherePlatformFailureDomainSpec{Name: "stock", Region: "r", Zone: "-z", Server: stockServer,
		Topology: configv1.VSpherePlatformTopology{Datacenter: "DC1", ComputeCluster: stockCluster, Datastore: "LocalDS_0", Networks: []string{"DC1_DVPG0"}},
		ZoneAffinity: &configv1.VSphereFailureDomainZoneAffinity{Type: configv1.HostGroupFailureDomainZone,
			HostGroup: &configv1.VSphereFailureDomainHostGroup{HostGroup: "hosts", VMGroup: "vms", VMHostRule: "rule"}}})
	s.CloudConfig.Data[vcenter.CloudConfigKey] += fmt.Sprintf("  stock: {server: %s, port: %d, insecureFlag: true, datacenters: [DC1]}\n", stockServer, port)
	s.Credentials.Data[stockServer+".username"], s.Credentials.Data[stockServer+".password"] = []byte(vcenter.User), []byte(vcenter.Password)
	return s
}

// object returns one of the simulator's own, to be changed while nothing reads it.
func object[T any](s *stock, kind, name string) T {
	all := s.registry.All(kind)
	i := slices.IndexFunc(all, func(e mo.Entity) bool {
		return e.Entity().Name == name && (kind != "Datastore" || strings.HasPrefix(s.datacenterOf(e), "DC1"))
	})
	if i < 0 {
		s.t.Fatalf("there is no %s %s", kind, name)
	}
	return all[i].(T)
}

func (s *stock) datacenterOf(e mo.Entity) string {
	for e.Reference().Type != "Datacenter" {
		e = s.registry.Get(*e.Entity().Parent).(mo.Entity)
	}
	return e.Entity().Name
}

// paste runs a line as an administrator would, whose govc is set up for the cluster's other vCenter.
func (s *stock) paste(script string, env ...string) world.Result {
	return world.Exec(s.t, "sh", append([]string{fmt.Sprintf("GOVC_URL=%s:%d", s.Server, s.Port), "GOVC_USERNAME=" + vcenter.User, "GOVC_PASSWORD=" + vcenter.Password,
		"GOVC_INSECURE=1", "GOVC_PERSIST_SESSION=false", "GOVC_DATACENTER=", "NTP_SERVER=ntp.example.test"}, env...), "-ec", script)
}

// govc runs a script against the simulator, and returns what it prints.
func (s *stock) govc(script string) string {
	s.t.Helper()
	result := s.paste(script, "GOVC_URL="+s.address, "GOVC_DATACENTER=DC1", "GOVC_CLUSTER="+stockCluster, "GOVC_SHOW_UNRELEASED=true")
	if result.ExitCode != 0 {
		s.t.Fatalf("%s: %s", script, result.Stderr)
	}
	return strings.TrimSpace(result.Stdout)
}
