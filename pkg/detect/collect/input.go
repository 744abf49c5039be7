package collect

import (
	"time"

	"clustersteward.io/operator/internal/detect/collect"
	"clustersteward.io/operator/pkg/detect/snapshot"
)

// PasswordVariable names the environment variable that overrides an install-config's vCenter passwords.
// With _1, _2 and so on appended, it overrides that of one vCenter, counting from the first in the file.
const PasswordVariable = collect.PasswordVariable

// MaxInstallConfigBytes is the size of the largest install-config that is read.
const MaxInstallConfigBytes = collect.MaxInstallConfigBytes

// Input is the cluster's side of a snapshot, with the logins that read the other side.
type Input struct {
	Cluster snapshot.Cluster
	// DriverRemoved is true when the administrator has turned vSphere storage off.
	DriverRemoved bool

	inner collect.Input
}

func wrapInput(in collect.Input) Input {
	return Input{Cluster: in.Cluster, DriverRemoved: in.DriverRemoved, inner: in}
}

func (in Input) unwrap() collect.Input {
	in.inner.Cluster, in.inner.DriverRemoved = in.Cluster, in.DriverRemoved
	return in.inner
}

// SameSettings reports whether Infrastructure, the cloud config, the logins and the CSI driver's settings are unchanged.
func (in Input) SameSettings(other Input) bool { return in.unwrap().SameSettings(other.unwrap()) }

// SameNodes reports whether the set of nodes, and the VM that each claims, are unchanged.
func (in Input) SameNodes(other Input) bool { return in.unwrap().SameNodes(other.unwrap()) }

// FromObjects turns the cluster's objects into an Input. What is missing or unreadable is recorded in it.
func FromObjects(o Objects, now time.Time) Input {
	return wrapInput(collect.FromObjects(o.unwrap(), now))
}

// FromInstallConfig reads an install-config.yaml, for a check before the cluster exists. No error quotes a secret.
func FromInstallConfig(text []byte, getenv func(string) string) (Input, error) {
	in, err := collect.FromInstallConfig(text, getenv)
	return wrapInput(in), err
}
