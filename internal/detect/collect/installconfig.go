package collect

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"clustersteward.io/operator/internal/detect/cloudconfig"
	"clustersteward.io/operator/internal/detect/vcenter"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// PasswordVariable names the environment variable that overrides an install-config's vCenter passwords.
// With _1, _2 and so on appended, it overrides that of one vCenter, counting from the first in the file.
const PasswordVariable = "STEWARD_VCENTER_PASSWORD"

// MaxInstallConfigBytes is the size of the largest install-config that is read.
const MaxInstallConfigBytes = 4 << 20

// installConfig declares only what is read, so that the pull secret and keys are never even decoded.
type installConfig struct {
	Metadata struct {
		Name string `json:"name"`
	} `json:"metadata"`
	AdditionalTrustBundle string `json:"additionalTrustBundle"`
	Platform              struct {
		VSphere *installPlatform `json:"vsphere"`
	} `json:"platform"`
}

type installPlatform struct {
	VCenters       []installVCenter `json:"vcenters"`
	FailureDomains []installDomain  `json:"failureDomains"`

	// The flat form, from before OpenShift 4.13.
	VCenter          string `json:"vCenter"`
	Username         string `json:"username"`
	Password         string `json:"password"`
	Datacenter       string `json:"datacenter"`
	DefaultDatastore string `json:"defaultDatastore"`
	Cluster          string `json:"cluster"`
	Network          string `json:"network"`
	ResourcePool     string `json:"resourcePool"`
	Folder           string `json:"folder"`
}

type installVCenter struct {
	Server      string   `json:"server"`
	Port        int      `json:"port"`
	User        string   `json:"user"`
	Password    string   `json:"password"`
	Datacenters []string `json:"datacenters"`
}

type installDomain struct {
	Name       string `json:"name"`
	Region     string `json:"region"`
	Zone       string `json:"zone"`
	Server     string `json:"server"`
	RegionType string `json:"regionType"`
	ZoneType   string `json:"zoneType"`
	Topology   struct {
		Datacenter     string   `json:"datacenter"`
		ComputeCluster string   `json:"computeCluster"`
		Datastore      string   `json:"datastore"`
		Networks       []string `json:"networks"`
		ResourcePool   string   `json:"resourcePool"`
		Folder         string   `json:"folder"`
		Template       string   `json:"template"`
		HostGroup      string   `json:"hostGroup"`
	} `json:"topology"`
}

// FromInstallConfig reads an install-config.yaml, for a check before the cluster exists. No error quotes a secret.
func FromInstallConfig(text []byte, getenv func(string) string) (Input, error) {
	var file installConfig
	if err := cloudconfig.UnmarshalYAML(text, &file); err != nil {
		return Input{}, err
	}
	p := file.Platform.VSphere
	if p == nil {
		return Input{}, errors.New("it has no platform.vsphere")
	}
	vcenters, domains := p.vcenters(), p.domains()
	switch {
	case len(vcenters) == 0:
		return Input{}, errors.New("platform.vsphere names no vCenter: set vcenters")
	case len(vcenters) > cloudconfig.MaxVCenters:
		return Input{}, fmt.Errorf("platform.vsphere lists %d vCenters, and the limit is %d", len(vcenters), cloudconfig.MaxVCenters)
	case len(domains) == 0:
		return Input{}, errors.New("platform.vsphere says nothing of where to install: set failureDomains")
	}

	in := Input{Cluster: snapshot.Cluster{Name: file.Metadata.Name, Platform: snapshot.PlatformVSphere, Preflight: true, FailureDomains: domains}}
	for i, v := range vcenters {
		v.Server = strings.TrimSpace(v.Server)
		v.Password = cmp.Or(getenv(PasswordVariable+"_"+strconv.Itoa(i+1)), getenv(PasswordVariable), v.Password)
		if err := v.validate(in.Cluster.VCenters); err != nil {
			return Input{}, fmt.Errorf("vCenter %d of platform.vsphere: %w", i+1, err)
		}
		in.Cluster.VCenters = append(in.Cluster.VCenters, snapshot.DeclaredVCenter{Server: v.Server, Port: v.Port, Datacenters: v.Datacenters})
		in.targets = append(in.targets, target{endpoint: vcenter.Endpoint{
			Server: v.Server, Port: cmp.Or(v.Port, defaultPort), User: v.User, Password: v.Password, CABundle: file.AdditionalTrustBundle}})
	}
	for i, d := range domains {
		if d.Server == "" || d.Datacenter == "" || d.Datastore == "" {
			return Input{}, fmt.Errorf("failure domain %d of platform.vsphere needs a server, a datacenter and a datastore", i+1)
		}
	}
	// The installer writes a cloud config that lists the same vCenters.
	in.Cluster.Config.Value = snapshot.CloudConfig{VCenters: in.Cluster.VCenters,
		RegionCategory: cloudconfig.DefaultRegionCategory, ZoneCategory: cloudconfig.DefaultZoneCategory}
	return in, nil
}

func (v installVCenter) validate(earlier []snapshot.DeclaredVCenter) error {
	switch err := cloudconfig.ValidateServer(v.Server); {
	case err != nil:
		return err
	case slices.ContainsFunc(earlier, func(e snapshot.DeclaredVCenter) bool { return strings.EqualFold(e.Server, v.Server) }):
		return fmt.Errorf("%s is listed twice", v.Server)
	case v.Port < 0 || v.Port > 65535:
		return errors.New("port must be a number from 1 to 65535")
	case v.User == "":
		return errors.New("the user is not set")
	case v.Password == "":
		return fmt.Errorf("the password is not set: put it in the file or in $%s", PasswordVariable)
	}
	return nil
}

// vcenters lets the flat fields stand in for a missing list, as the installer does.
func (p *installPlatform) vcenters() []installVCenter {
	if len(p.VCenters) > 0 || p.VCenter == "" {
		return p.VCenters
	}
	flat := installVCenter{Server: p.VCenter, User: p.Username, Password: p.Password}
	for _, domain := range p.domains() {
		flat.Datacenters = append(flat.Datacenters, domain.Datacenter)
	}
	return []installVCenter{flat}
}

func (p *installPlatform) domains() (domains []snapshot.FailureDomain) {
	listed := p.FailureDomains
	if len(listed) == 0 && p.Datacenter != "" {
		listed = []installDomain{{Name: "generated-failure-domain", Region: "generated-region", Zone: "generated-zone"}}
	}
	for _, d := range listed {
		t := d.Topology
		if len(t.Networks) == 0 && p.Network != "" {
			t.Networks = []string{p.Network}
		}
		domains = append(domains, snapshot.FailureDomain{
			Name: d.Name, Region: d.Region, Zone: d.Zone, Server: strings.TrimSpace(cmp.Or(d.Server, p.VCenter)),
			Datacenter: cmp.Or(t.Datacenter, p.Datacenter), ComputeCluster: cmp.Or(t.ComputeCluster, p.Cluster),
			Datastore: cmp.Or(t.Datastore, p.DefaultDatastore), Networks: t.Networks,
			ResourcePool: cmp.Or(t.ResourcePool, p.ResourcePool), Folder: cmp.Or(t.Folder, p.Folder), Template: t.Template,
			RegionAffinity: d.RegionType, ZoneAffinity: d.ZoneType, HostGroup: t.HostGroup,
		})
	}
	return domains
}
