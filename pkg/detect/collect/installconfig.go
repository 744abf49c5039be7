package collect

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"clustersteward.io/operator/pkg/detect/collect/cloudconfig"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/yamldoc"
)

const (
	// MaxInstallConfigBytes is the size of the largest install-config that is read.
	MaxInstallConfigBytes  = 4 << 20
	maxInstallConfigValues = 250_000
)

// installConfig declares only what is read, so that the pull secret and keys are never even decoded.
type installConfig struct {
	Metadata struct {
		Name string `json:"name"`
	} `json:"metadata"`
	AdditionalTrustBundle string            `json:"additionalTrustBundle"`
	ControlPlane          installPool       `json:"controlPlane"`
	Compute               []installPool     `json:"compute"`
	Networking            installNetworking `json:"networking"`
	Platform              struct {
		VSphere *installPlatform `json:"vsphere"`
	} `json:"platform"`
}

type installPlatform struct {
	VCenters       []installVCenter `json:"vcenters"`
	FailureDomains []installDomain  `json:"failureDomains"`

	DefaultMachinePlatform installMachine `json:"defaultMachinePlatform"`
	DiskType               string         `json:"diskType"`
	APIVIPs                []string       `json:"apiVIPs"`
	IngressVIPs            []string       `json:"ingressVIPs"`
	Hosts                  []installHost  `json:"hosts"`
	LoadBalancer           struct {
		Type string `json:"type"`
	} `json:"loadBalancer"`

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
	APIVIP           string `json:"apiVIP"`
	IngressVIP       string `json:"ingressVIP"`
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
	file, cluster, err := parseInstallConfig(text)
	if err != nil {
		return Input{}, err
	}
	in := Input{Cluster: cluster}
	for i, v := range file.Platform.VSphere.vcenters() {
		if variable := firstSet(getenv, PasswordVariable, i); variable != "" {
			v.Password = getenv(variable)
		}
		switch {
		case v.User == "":
			return Input{}, fmt.Errorf("vCenter %d of platform.vsphere: the user is not set", i+1)
		case v.Password == "":
			return Input{}, fmt.Errorf("vCenter %d of platform.vsphere: the password is not set: put it in the file or in $%s", i+1, PasswordVariable)
		}
		endpoint := endpointOf(cluster.VCenters[i], &cluster, file.AdditionalTrustBundle)
		endpoint.User, endpoint.Password = v.User, v.Password
		in.targets = append(in.targets, target{endpoint: endpoint})
	}
	return in, nil
}

// DescribeInstallConfig returns the cluster that an install-config.yaml describes. The file need not hold a login.
func DescribeInstallConfig(text []byte) (snapshot.Cluster, error) {
	_, cluster, err := parseInstallConfig(text)
	return cluster, err
}

func parseInstallConfig(text []byte) (*installConfig, snapshot.Cluster, error) {
	if err := yamldoc.CheckValues(text, maxInstallConfigValues); err != nil {
		return nil, snapshot.Cluster{}, err
	}
	if err := yamldoc.CheckAliases(text); err != nil {
		return nil, snapshot.Cluster{}, err
	}
	file := &installConfig{}
	quoted, unquoted := keepText(text)
	if err := cloudconfig.UnmarshalYAML(quoted, file); err != nil {
		// The line numbers that help are those of the user's own file.
		return nil, snapshot.Cluster{}, cmp.Or(cloudconfig.UnmarshalYAML(text, file), err)
	}
	cluster, err := file.cluster()
	if err == nil {
		cluster.Install.Unquoted = unquoted
	}
	return file, cluster, err
}

// cluster accepts a file with no vCenter or no failure domain, since an agent-based installation needs neither.
func (file *installConfig) cluster() (c snapshot.Cluster, err error) {
	p := file.Platform.VSphere
	if p == nil {
		return c, errors.New("it has no platform.vsphere, so it names no vCenter and there is nothing to check")
	}
	vcenters, domains := p.vcenters(), p.domains()
	switch {
	case len(vcenters) == 0 && len(domains) > 0:
		return c, errors.New("platform.vsphere says where to install, but names no vCenter: set vcenters")
	case len(vcenters) > cloudconfig.MaxVCenters:
		return c, fmt.Errorf("platform.vsphere lists %d vCenters, and the limit is %d", len(vcenters), cloudconfig.MaxVCenters)
	case len(domains) > maxFailureDomains:
		return c, fmt.Errorf("platform.vsphere lists %d failure domains, and the limit is %d", len(domains), maxFailureDomains)
	}

	c = snapshot.Cluster{Name: file.Metadata.Name, Platform: snapshot.PlatformVSphere, Preflight: true, FailureDomains: domains}
	for i, v := range vcenters {
		v.Server = strings.TrimSpace(v.Server)
		if err := v.validate(c.VCenters); err != nil {
			return c, fmt.Errorf("vCenter %d of platform.vsphere: %w", i+1, err)
		}
		c.VCenters = append(c.VCenters, snapshot.DeclaredVCenter{Server: v.Server, Port: v.Port, Datacenters: v.Datacenters})
	}
	for i, d := range domains {
		if d.Server == "" || d.Datacenter == "" || d.Datastore == "" {
			return c, fmt.Errorf("failure domain %d of platform.vsphere needs a server, a datacenter and a datastore", i+1)
		}
	}
	// The installer writes a cloud config that lists the same vCenters.
	c.Config.Value = snapshot.CloudConfig{VCenters: c.VCenters,
		RegionCategory: cloudconfig.DefaultRegionCategory, ZoneCategory: cloudconfig.DefaultZoneCategory}
	c.Install, err = file.plan()
	return c, err
}

func (v installVCenter) validate(earlier []snapshot.DeclaredVCenter) error {
	switch err := cloudconfig.ValidateServer(v.Server); {
	case err != nil:
		return err
	case slices.ContainsFunc(earlier, func(e snapshot.DeclaredVCenter) bool { return strings.EqualFold(e.Server, v.Server) }):
		return fmt.Errorf("%s is listed twice", v.Server)
	case v.Port < 0 || v.Port > 65535:
		return errors.New("port must be a number from 1 to 65535")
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
