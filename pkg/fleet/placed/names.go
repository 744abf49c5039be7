package placed

// Objects on a managed cluster, and their keys.
const (
	SystemNamespace    = "verrazzano-system"
	AgentSecret        = "verrazzano-cluster-agent"
	RegistrationSecret = "verrazzano-cluster-registration"

	NameKey       = "managed-cluster-name"
	KubeconfigKey = "admin-kubeconfig"
	CABundleKey   = "ca-bundle"
)

// Objects on the hub, and their keys.
const (
	HubCASecret  = "verrazzano-local-ca-bundle"
	ClusterCAKey = "cacrt"
	// ClusterFinalizer keeps a deleted managed cluster until its agent has seen that.
	ClusterFinalizer = Prefix + "deregistration"
	// AccountPrefix starts the name of every object that gives an agent access to the hub.
	AccountPrefix = "verrazzano-cluster-"
)

// Account names a cluster's ServiceAccount on the hub, and its roles and bindings.
func Account(cluster string) string { return AccountPrefix + cluster }

// HubRegistrationSecret names the optional Secret on the hub whose keys go to a cluster's registration secret.
func HubRegistrationSecret(cluster string) string { return Account(cluster) + "-registration" }

// HubAgentSecret names the optional Secret on the hub that offers a cluster a new kubeconfig.
func HubAgentSecret(cluster string) string { return Account(cluster) + "-agent" }

// Labels and annotations.
const (
	// Prefix starts every label and annotation of this module.
	Prefix = "fleet.clustersteward.io/"
	// ManagedLabel is "true" on all that is delivered. Verrazzano's other parts select by it.
	ManagedLabel = "verrazzano-managed"
	// RegisteredLabel marks what "fleet register" made for one cluster. Its value is the cluster's name.
	RegisteredLabel = Prefix + "registered-for"
	// AccessLabel marks the Roles and RoleBindings that the hub's module keeps for one cluster. Its value is that name too.
	AccessLabel = Prefix + "access-for"
	// CopyLabel marks an agent's copy of a delivery. Its value is the cluster's name on that hub.
	CopyLabel = Prefix + "copy-for"
)
