package redact

import (
	"regexp"
	"strings"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// structural matches the parts of a name that vSphere or OpenShift chose, and that the checks go by.
var structural = regexp.MustCompile(`^(?i:` + strings.Join(strings.Fields(`
	vm host datastore network resources vmdk ds vmfs volumes file vsphere vcenterplaceholder cluster
	kube-system vsphere-creds openshift-config cloud-provider-config openshift-machine-api
	openshift-steward-operator vsphere-cloud-credentials`), "|") + `)$`)

// rule says what a field holds. The zero rule is for a name.
type rule struct {
	// text is true for sentences, which are replaced whole.
	text bool
	// fixed matches the values that are kept. Any other is replaced as a name.
	fixed *regexp.Regexp
}

// oneOf takes patterns that are parted by spaces.
func oneOf(patterns string) rule {
	return rule{fixed: regexp.MustCompile(`^(?:` + strings.Join(strings.Fields(patterns), "|") + `)$`)}
}

// rules returns the rule of each field that holds no name, by TYPE.FIELD. For a map it covers the values.
func rules() map[string]rule {
	// Only our own code, Kubernetes and vSphere fill the fields that take any CamelCase word.
	camel := oneOf(`[A-Z][A-Za-z0-9]{1,63}`)
	all := map[string]rule{}
	for fields, how := range map[string]rule{
		`Problem.Message Attachment.AttachError Attachment.DetachError Machine.Error CloudConfig.CABundle DeclaredVCenter.Thumbprint
		Finding.Message Finding.Fix Finding.Silenced Finding.Source Change.Message Event.Detail`: {text: true},

		`Cluster.Platform Problem.Reason Problem.Object Problem.Kind Ref.Kind Pod.Waiting
		Event.Type Event.Cause Event.Settings Named.Kind CheckResult.Name CheckResult.ListedUnder Finding.Check Finding.Reason ObjectReference.Kind`: camel,

		`Problem.Privilege Privileges.IDs VCenter.Privileges Event.Privileges Event.Kept Finding.Privileges Grant.Privileges`: oneOf(`[A-Z][A-Za-z]+(?:\.[A-Z][A-Za-z]+)+`),
		`Product.Version Product.APIVersion Product.Build`:                                                                    oneOf(`\d(?:\.\d{1,2}){0,3} \d{1,9}`),
		`VM.Hardware`: oneOf(`vmx-\d{1,3}`),

		`FailureDomain.RegionAffinity FailureDomain.ZoneAffinity`: oneOf(`Datacenter ComputeCluster HostGroup`),
		`VMState.Power Holder.Power`:                              oneOf(`poweredOn poweredOff suspended`),
		`VMState.Connection Host.ConnectionState`:                 oneOf(`connected disconnected orphaned inaccessible invalid notResponding`),
		`Adapter.Device Disk.Device`:                              oneOf(`ethernet-\d+ disk-\d+-\d+`),
		`Alarm.SystemName`:                                        oneOf(`alarm\.[A-Z][A-Za-z]+`),
		`Datastore.Type`:                                          oneOf(`(?i:VMFS|NFS|NFS41|CIFS|VFFS|vsan|vsanD|VVOL|PMEM|OTHER)`),
		`DatastoreState.Maintenance`:                              oneOf(`normal enteringMaintenance inMaintenance`),
		`DatastoreState.Unreachable`:                              oneOf(`AllPathsDown_Start AllPathsDown_Timeout PermanentDeviceLoss`),
		`ClusterState.DRSBehavior ClusterState.DRSOverrides`:      oneOf(`fullyAutomated partiallyAutomated manual disabled`),
		`CNSVolume.Disk`:                                          oneOf(`Present Missing`),
		`NodeState.Ready`:                                         oneOf(`True False Unknown`),
		`Machine.Phase`:                                           oneOf(`Provisioning Provisioned Running Deleting Failed`),
		`Pod.Phase`:                                               oneOf(`Pending Running Succeeded Failed Unknown`),
		`Workload.Kind`:                                           oneOf(`Deployment DeploymentConfig StatefulSet DaemonSet ReplicaSet ReplicationController Job CronJob Node`),
		`Event.User Event.Subject`:                                {fixed: regexp.MustCompile("^" + snapshot.OwnAccount + "$")},
		`Install.DiskType DataDisk.Mode`:                          oneOf(`(?i:thin|thick|eagerZeroedThick|eagerlyZeroed)`),
		`Install.Unquoted MachinePool.Field PlannedAddress.Field`: oneOf(`(?:platform|compute|controlPlane|arbiter|networking|metadata)(?:\.[a-z][A-Za-z]*|\[\d+\])*`),
		`CheckResult.Outcome Finding.Outcome`:                     oneOf(`Pass Warn Fail Unknown Skipped`),
		`Finding.Actor`:                                           oneOf(`VSphereAdministrator ClusterAdministrator`),
	} {
		for field := range strings.FieldsSeq(fields) {
			all[field] = how
		}
	}
	return all
}
