package e2e_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/test/framework/bed"
	"clustersteward.io/operator/test/framework/vcenter"
	"clustersteward.io/operator/test/framework/world"
)

// awaitProvisioning waits until a claim is bound or has been refused.
func awaitProvisioning(t *testing.T, b *bed.Bed, name string) (refusal string) {
	t.Helper()
	b.Await(func() error {
		claim := b.GetClaim(name)
		refusal = b.Warning(claim, "ProvisioningFailed")
		return world.Expect(refusal != "" || claim.Status.Phase == corev1.ClaimBound, "it is %s", claim.Status.Phase)
	}, "claim %s is bound or refused", name)
	return refusal
}

func requireAffects(t *testing.T, f v1alpha1.Finding, claims ...string) {
	t.Helper()
	if f.Affects == nil || !slices.Equal(f.Affects.Claims, claims) {
		t.Errorf("%s affects %+v, and not the claims %q", f.Reason, f.Affects, claims)
	}
}

func TestTroubleWithVolumes(t *testing.T) {
	t.Parallel()
	b := bed.New(t, bed.Options{Prepare: func(s *vcenter.Site) { s.CloneVM("worker-0", "/dc-a/vm/backup/proxy") }})
	aBackupProxyKeepsADisk(t, b)
	aClaimCannotBeProvisioned(t, b)
	aPrivilegeIsTakenAway(t, b)
}

func aBackupProxyKeepsADisk(t *testing.T, b *bed.Bed) {
	db := b.StatefulSet("db")
	b.Run("oc", "scale", "-n", bed.Namespace, "statefulset/db", "--replicas=0")
	b.AwaitDetached(db.Volume)
	b.Site.AttachDisk(db.Volume, "proxy")
	b.Site.Post(time.Now(), `CORP\backup`, "proxy", vcenter.DiskAdded(b.Site.DiskOf(db.Volume).ID))
	b.Run("oc", "scale", "-n", bed.Namespace, "statefulset/db", "--replicas=1")
	b.AwaitWaiting("db")

	found := b.AwaitFailures("HeldByOtherVM " + db.Volume)
	requireAffects(t, found[0], db.Claim)
	if verdict := b.RequireCause("pod/"+db.Name, "HeldByOtherVM").Verdict; !strings.Contains(verdict, "proxy") ||
		!strings.Contains(verdict, `CORP\backup`) {
		t.Errorf("the verdict does not name the VM and who attached the disk: %s", verdict)
	}
	b.Follow(found[0], "govc disk.detach")
	b.AwaitRunning("db")
	b.AwaitFailures()
}

func aClaimCannotBeProvisioned(t *testing.T, b *bed.Bed) {
	b.Site.RemovePolicy(vcenter.Policy)
	b.Start("StatefulSet", "queue")
	if awaitProvisioning(t, b, "queue") == "" {
		t.Fatal("the claim was provisioned")
	}
	found := b.AwaitFailures("PolicyNotFound thin-csi")
	requireAffects(t, found[0], "apps/queue")
	b.RequireCause("pvc/queue", "PolicyNotFound")
	b.RequireCause("pod/queue-0", "PolicyNotFound")
	b.Site.SetPolicy(vcenter.Policy, "ds-a")
	b.AwaitRunning("queue")
	b.AwaitFailures()
}

func aPrivilegeIsTakenAway(t *testing.T, b *bed.Bed) {
	const privilege, folder = "VirtualMachine.Config.AddExistingDisk", "/dc-a/vm/prod"
	b.Site.Revoke(folder, privilege)
	b.Start("StatefulSet", "cache")
	cache := b.AwaitWaiting("cache")
	found := b.AwaitFailures("MissingPrivileges "+folder, "AttachFailing "+cache.Volume)
	if !slices.Equal(found[0].Privileges, []string{privilege}) {
		t.Errorf("the finding asks for %q", found[0].Privileges)
	}
	b.RequireCause("pod/"+cache.Name, "MissingPrivileges")
	b.Site.Grant(folder)
	b.AwaitRunning("cache")
	b.AwaitFailures()
}

// classCase is a StorageClass, and whether a claim of it gets a volume.
type classCase struct {
	works      bool
	parameters map[string]string
}

// classCases also makes the datastores and policies that they name.
func classCases(s *vcenter.Site) map[string]classCase {
	hosts := s.Zones[0].Hosts
	shared, local := s.DatastoreURL("ds-a"), s.AddDatastore("/dc-a/datastore/local", hosts[0])
	second, readOnly := s.AddDatastore("/dc-a/datastore/second", hosts...), s.AddDatastore("/dc-a/datastore/iso", hosts...)
	s.AddDatastore("/dc-a/datastore/archive", hosts...)
	s.AddDatastore("/dc-a/datastore/templates", hosts...)
	for _, name := range []string{"iso", "archive", "templates"} {
		s.Revoke(name)
	}
	s.SetPolicy("nothing")
	s.SetPolicy("local", "local")
	s.SetPolicy("partly-local", "local", "ds-a")
	s.SetPolicy("read-only", "archive")
	s.SetPolicy("partly-read-only", "templates", "ds-a")
	policy := func(name string) map[string]string { return map[string]string{"storagepolicyname": name} }
	url := func(url string) map[string]string { return map[string]string{"datastoreurl": url} }
	return map[string]classCase{
		"no-parameters":           {true, nil},
		"url":                     {true, url(second)},
		"url-and-policy":          {true, map[string]string{"DatastoreURL": shared, "STORAGEPOLICYNAME": "gold"}},
		"old-fstype":              {true, map[string]string{"fstype": "xfs"}},
		"fstype":                  {true, map[string]string{"csi.storage.k8s.io/fstype": "xfs"}},
		"policy-partly-local":     {true, policy("partly-local")},
		"policy-partly-read-only": {true, policy("partly-read-only")},

		"both-fstypes":         {false, map[string]string{"fstype": "xfs", "csi.storage.k8s.io/fstype": "xfs"}},
		"misspelt-prefixed":    {false, map[string]string{"csi.storage.k8s.io/fs-type": "xfs"}},
		"in-tree-datastore":    {false, map[string]string{"datastore": "ds-a"}},
		"in-tree-diskformat":   {false, map[string]string{"diskformat": "thin"}},
		"policy-missing":       {false, policy("silver")},
		"policy-in-capitals":   {false, policy("GOLD")},
		"policy-with-a-space":  {false, policy("gold ")},
		"policy-matches-none":  {false, policy("nothing")},
		"policy-local":         {false, policy("local")},
		"policy-read-only":     {false, policy("read-only")},
		"url-missing":          {false, url("ds:///vmfs/volumes/gone/")},
		"url-is-a-name":        {false, url("ds-a")},
		"url-without-slash":    {false, url(strings.TrimSuffix(shared, "/"))},
		"url-with-a-space":     {false, url(shared + " ")},
		"url-local":            {false, url(local)},
		"url-read-only":        {false, url(readOnly)},
		"url-against-a-policy": {false, map[string]string{"datastoreurl": second, "storagepolicyname": "gold"}},
	}
}

func TestStewardFailsExactlyTheStorageClassesThatGetNoVolume(t *testing.T) {
	t.Parallel()
	b := bed.New(t, bed.Options{UserProvisioned: true})
	cases := classCases(b.Site)
	for name, c := range cases {
		b.Site.AddStorageClass(name, c.parameters)
	}
	b.Site.Apply(b.Cluster)
	for name := range cases {
		b.Claim(name, name)
	}
	for _, name := range slices.Sorted(maps.Keys(cases)) {
		if refusal := awaitProvisioning(t, b, name); (refusal == "") != cases[name].works {
			t.Errorf("%s: the provisioner's refusal is %q", name, refusal)
		} else {
			t.Logf("%s: %s", name, refusal)
		}
	}
	// A failure is a class's if it is on the class, or on something else and affects the class's claim.
	failures := bed.Failures(b.Check())
	for _, name := range slices.Sorted(maps.Keys(cases)) {
		var said []string
		for _, f := range failures {
			if f.Object.Name == name || f.Affects != nil && slices.Contains(f.Affects.Claims, bed.Namespace+"/"+name) {
				said = append(said, fmt.Sprintf("%s: %s", f.Reason, f.Message))
			}
		}
		if (len(said) == 0) != cases[name].works {
			t.Errorf("%s: Steward's failures are %q", name, said)
		}
	}
	for _, f := range failures {
		if f.Affects == nil || len(f.Affects.Claims) == 0 {
			t.Errorf("this failure keeps no claim from its volume: %s", f.Message)
		}
	}
	b.AwaitAgreement()
}
