package checks_test

import (
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/test/framework/vcenter"
)

const patience = 2 * time.Minute

func TestConnection(t *testing.T) { play(t, connectionScenarios()) }

func connectionScenarios() []scenario {
	login := func(user string) func(site) {
		return func(s site) {
			s.SetLogin(user, vcenter.Password)
			s.SetCredentials(user, vcenter.Password)
		}
	}
	const secret = "openshift-steward-operator/vsphere-cloud-credentials"
	return []scenario{
		{name: "503", plant: func(s site) { s.Fail(vcenter.Unavailable) }, want: []string{"CheckVCenterConnection Fail ServiceUnavailable 127.0.0.1"}},
		{name: "untrusted certificate", plant: func(s site) { s.UseUntrustedCertificate() }, want: []string{"CheckVCenterConnection Fail TLS 127.0.0.1"}, says: []string{"trustedCA"}},
		{name: "expired certificate", plant: func(s site) { s.SetCertificateExpiry(time.Now().Add(-time.Hour)) },
			want: []string{"CheckVCenterConnection Fail TLS 127.0.0.1"}, says: []string{"expired at", "Renew"}, never: []string{"trustedCA"}},
		{name: "a certificate for another name", plant: func(s site) { s.UseMisnamedCertificate() },
			want: []string{"CheckVCenterConnection Fail TLS 127.0.0.1"}, says: []string{"for another name"}, never: []string{"trustedCA"}},
		{name: "wrong password", plant: func(s site) { s.SetLogin(vcenter.User, "other") }, want: []string{"CheckVCenterConnection Fail InvalidCredentials 127.0.0.1"}, affected: [2]int{6, 3}},
		{name: "line feed in the password", plant: func(s site) { s.SetCredentials(vcenter.User, vcenter.Password+"\n") },
			want: []string{"CheckVCenterConnection Fail PasswordWithNewLine 127.0.0.1"}},
		{name: "line feed in the user name", plant: func(s site) { s.SetCredentials(vcenter.User+"\n", vcenter.Password) },
			want: []string{"CheckVCenterConnection Fail UsernameWithNewLine 127.0.0.1"}},
		{name: "user without a domain", plant: login("robot"), want: []string{"CheckVCenterConnection Warn UsernameWithoutDomain 127.0.0.1"}},
		{name: "user with a domain in front, which vCenter spells otherwise", plant: login(`CORP\robot`), also: outcomes{"CheckAccountPermissions": v1alpha1.Pass}},
		{name: "no Secret, for two vCenters", spec: vcenter.Spec{VCenters: 2}, plant: func(s site) { s.Credentials = nil },
			want: []string{"CheckVCenterConnection Fail CredentialsMissing " + secret}, says: []string{"oc describe credentialsrequest"}, never: []string{"kube-system"}},
		{name: "a placeholder", plant: func(s site) {
			s.CloudConfig.Data[vcenter.CloudConfigKey] = "global: {server: vcenterplaceholder, datacenters: [datacenterplaceholder], secretName: s, secretNamespace: n}"
			s.Infrastructure.Spec.PlatformSpec.VSphere, s.MachineSets = nil, nil
		}, want: []string{"CheckVCenterConnection Fail NotConfigured vcenterplaceholder"}, says: []string{"never configured"}, never: []string{"DNS"}},
		{name: "a key is missing", plant: func(s site) { delete(s.Credentials.Data, "127.0.0.1.password") },
			want: []string{"CheckVCenterConnection Fail CredentialsMissing " + secret}, says: []string{"127.0.0.1.password"}},
		{name: "unreadable cloud config", plant: func(s site) { s.CloudConfig.Data[vcenter.CloudConfigKey] = "[Global" },
			want: []string{"CheckVCenterConnection Fail CloudConfigUnreadable openshift-config/cloud-provider-config"},
			also: outcomes{"CheckInfraConfig": v1alpha1.Unknown, "CheckNodeVM": v1alpha1.Unknown}},
		{name: "the other vCenters are still checked", spec: vcenter.Spec{VCenters: 3},
			plant: func(s site) { s.VCenters[1].Stop(); s.VCenters[2].SetDiskUUID("master-2", false) },
			want:  []string{"CheckVCenterConnection Fail Network 127.0.0.2", "CheckNodeDiskUUID Fail DiskUUIDOff master-2"}},
		{name: "another platform", plant: func(s site) { s.Infrastructure.Status.PlatformStatus.Type = configv1.AWSPlatformType },
			also: outcomes{"CheckVCenterConnection": v1alpha1.Skipped, "CheckNodeVM": v1alpha1.Skipped}},

		{name: "certificate in its last month", plant: func(s site) { s.SetCertificateExpiry(time.Now().Add(245 * time.Hour)) },
			want: []string{"CheckVCenterCertificate Warn CertificateExpiring 127.0.0.1"}, says: []string{"in 10 days"}},
		{name: "certificate with 31 days left", plant: func(s site) { s.SetCertificateExpiry(time.Now().AddDate(0, 0, 31)) }},

		{name: "old vCenter", plant: func(s site) { s.SetVersion("7.0.1") }, want: []string{"CheckVersions Warn VersionBlocksUpgrade 127.0.0.1"}},
		{name: "vCenter 6.7 gives no CPU waits", plant: func(s site) { s.SetVersion("6.7.3") }, want: []string{"CheckVersions Warn VersionBlocksUpgrade 127.0.0.1"},
			also: outcomes{"CheckNodeCPU": v1alpha1.Unknown}},
		{name: "vSphere 7", plant: func(s site) { s.SetVersion("7.0.3") }, want: []string{"CheckVersions Warn VersionBelowDocumented 127.0.0.1"}, affected: [2]int{6, 3}},
		{name: "versions at the minimum", plant: func(s site) {
			s.SetVersion("8.0.1")
			s.SetHostVersion("esx-1", "8.0.1.0")
			s.SetHardware("worker-0", "vmx-15")
		}},
		{name: "old host", plant: func(s site) { s.SetHostVersion("esx-2", "6.7.2") },
			want: []string{"CheckVersions Fail VersionUnsupported /dc-a/host/cl-a/esx-2"}, says: []string{"ESXi 6.7.2 (API 6.7.2): 1 host", "blocks the next"}},
		{name: "old hardware", plant: func(s site) { s.SetHardware("worker-0", "vmx-9") },
			want: []string{"CheckVersions Fail HardwareTooOld worker-0"}, says: []string{"vmx-19: 5 VMs; vmx-9: 1 VM"}},
		{name: "old hardware under Windows", plant: func(s site) {
			s.SetHardware("worker-0", "vmx-13")
			s.Node("worker-0").Labels["kubernetes.io/os"] = "windows"
		}},
	}
}

func TestAHangIsOneTimeout(t *testing.T) {
	t.Parallel()
	for name, plant := range map[string]func(site){
		"at connect":   func(s site) { s.BlackHole() },
		"in mid-round": func(s site) { s.Fail(vcenter.Hang, "RetrievePropertiesEx") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := vcenter.NewSite(t, vcenter.Spec{})
			plant(s)
			scenario{want: []string{"CheckVCenterConnection Fail Timeout 127.0.0.1"}}.verify(t, judge(s.SnapshotWithin(2*time.Second)))
		})
	}
}
