package check

import (
	"fmt"
	"time"

	"clustersteward.io/operator/pkg/detect/snapshot"
)

// ReasonUsernameWithoutDomain is the reason of the finding about a login that the CSI driver rejects.
const ReasonUsernameWithoutDomain = "UsernameWithoutDomain"

const certificateNotice = 30 * 24 * time.Hour

// untried are the findings that still stand for a vCenter that cannot even be tried.
var untried = []string{ReasonUsernameWithoutDomain, string(snapshot.ReasonDNS), string(snapshot.ReasonNetwork), string(snapshot.ReasonTLS),
	string(snapshot.ReasonTimeout), string(snapshot.ReasonUnavailable)}

func checkConnection(r *recorder) {
	if p := r.Cluster.Config.Problem; p != nil {
		r.fail(subject{kind: p.Kind, name: p.Name}, string(p.Reason), sentence(p.Message),
			inCluster("Repair the ConfigMap in openshift-config that spec.cloudConfig of Infrastructure names. Until then no vCenter is checked."))
		r.keepEarlier(Gap{Reasons: untried})
	}
	if r.Cluster.Config.Problem == nil && (len(r.VCenters) == 0 || len(r.Missing()) > 0) {
		r.vcenters()
	}
	for _, v := range r.VCenters {
		r.connection(v)
	}
}

func (r *recorder) connection(v snapshot.VCenter) {
	s := subject{server: v.Server, kind: KindVCenter, name: v.Server}
	switch p := v.Problem; {
	case p == nil && v.UserHasDomain == nil:
		r.couldNotLook("the snapshot does not say how the user name for vCenter " + v.Server + " is spelt")
	case p == nil && !*v.UserHasDomain:
		r.warn(s, ReasonUsernameWithoutDomain, fmt.Sprintf("The user name for vCenter %s has no domain, and the CSI driver rejects such a name", v.Server),
			inCluster(`Spell it user@domain or DOMAIN\user in `+r.logins()+"."))
	case p == nil:
	case p.Reason == snapshot.ReasonPending:
		r.couldNotLookIn(v.Server, "vCenter "+v.Server+" has not answered yet")
	case snapshot.Placeholder(v.Server):
		r.fail(s, string(p.Reason), fmt.Sprintf("vSphere was never configured: %s is what the assisted and agent-based installers write in place of a vCenter", v.Server),
			inCluster("Open vSphere connection in the web console's overview, and fill it in. Otherwise put the real vCenter in "+r.cloudConfig()+" and in "+
				r.infrastructure()+", and its login in Secret kube-system/vsphere-creds."))
	case p.Kind != "":
		r.fail(subject{kind: p.Kind, name: p.Name}, string(p.Reason), sentence(p.Message), r.connectionFix(v))
		r.keepEarlier(Gap{VCenter: v.Server, Reasons: untried})
	default:
		message := fmt.Sprintf("Could not use vCenter %s on port %d: %s", v.Server, v.Port, p.Message)
		if !p.RetryAt.IsZero() {
			message += ". So that the account is not locked, the next try is at " + p.RetryAt.UTC().Format("15:04:05 UTC")
		}
		r.fail(s, string(p.Reason), message, r.connectionFix(v))
	}
}

// logins says where the vCenter logins are edited.
func (r *recorder) logins() string {
	if r.Cluster.LoginFromEnvironment {
		return "$STEWARD_VCENTER_USER and $STEWARD_VCENTER_PASSWORD"
	}
	if r.Cluster.Preflight {
		return "the install-config"
	}
	return "Secret kube-system/vsphere-creds, from which the cloud credential operator fills the others"
}

func (r *recorder) connectionFix(v snapshot.VCenter) fix {
	switch v.Problem.Reason {
	case snapshot.ReasonDNS:
		return inCluster("Correct the server's name in " + r.cloudConfig() + ", or add it to DNS.")
	case snapshot.ReasonNetwork, snapshot.ReasonTimeout:
		return inVSphere(fmt.Sprintf("Make sure that vCenter is running and not overloaded, and that firewalls and any proxy let the cluster reach TCP port %d.", v.Port))
	case snapshot.ReasonTLS:
		if r.Cluster.Preflight {
			return inCluster(trustCA + " Have an expired or misnamed certificate replaced.")
		}
		return inCluster("Add vCenter's CA certificate to the trustedCA of Proxy cluster, or correct the thumbprint in " + r.cloudConfig() +
			". Have an expired or misnamed certificate replaced.")
	case snapshot.ReasonLogin:
		return inCluster("Put the right user name and password in " + r.logins() + ". Ask whether the account is locked or its password has expired.")
	case snapshot.ReasonUsernameWithNewLine, snapshot.ReasonPasswordWithNewLine:
		return inCluster("Remove the line feed in " + r.logins() + ". Encode the value with `printf %s VALUE | base64 -w0`, because echo adds one.")
	case snapshot.ReasonCredentialsMissing:
		return r.credentialsFix(v.Problem)
	case snapshot.ReasonLoginExpired:
		return inVSphere("Find what ends the account's sessions, such as a restart or a clean-up job. Steward logs in again by itself.")
	case snapshot.ReasonNoPermission:
		return inVSphere("Grant the account at least the Read-only role on the vCenter root folder.")
	case snapshot.ReasonLimit:
		return inVSphere("Limit what the account can see to the objects that this cluster uses.")
	default:
		return inVSphere("Check the health of vCenter's services: `service-control --status` on the appliance.")
	}
}

func (r *recorder) credentialsFix(p *snapshot.Problem) fix {
	switch p.Object {
	case snapshot.ObjectAbsent:
		return inCluster("The cloud credential operator makes this Secret. See why it has not: " +
			ocOn("describe", "credentialsrequest", "openshift-cloud-credential-operator/openshift-steward-operator") +
			". If that operator is off or in manual mode, create the Secret yourself, with the keys SERVER.username and SERVER.password for each vCenter.")
	case snapshot.ObjectUnreadable:
		return inCluster("Run the check as a user who may read that Secret, or give a login in STEWARD_VCENTER_USER and STEWARD_VCENTER_PASSWORD.")
	}
	return inCluster("Give each vCenter the keys SERVER.username and SERVER.password in " + r.logins() + ".")
}

const trustCA = "Add vCenter's CA certificate to the trust store of the machine that runs the installer, which looks nowhere else."

func checkCertificate(r *recorder) {
	renew := inVSphere("Renew vCenter's machine SSL certificate. If its CA or thumbprint changes, have the cluster trust the new one first.")
	for _, v := range r.vcenters() {
		if r.Cluster.Preflight && v.TrustedByBundleOnly {
			r.warn(ofVCenter(v), "NotInSystemTrustStore",
				fmt.Sprintf("Only additionalTrustBundle vouches for the certificate of vCenter %s, and the installer does not use that to connect", v.Server), inCluster(trustCA))
		}
		day := v.CertificateExpires.UTC().Format(time.DateOnly)
		switch left := v.CertificateExpires.Sub(r.Time); {
		case v.CertificateExpires.IsZero():
			r.couldNotLook("the certificate of vCenter " + v.Server + " was not recorded")
		case left <= 0:
			r.fail(ofVCenter(v), "CertificateExpired", fmt.Sprintf("The certificate of vCenter %s expired on %s", v.Server, day), renew)
		case left < certificateNotice:
			r.warn(ofVCenter(v), "CertificateExpiring", fmt.Sprintf("The certificate of vCenter %s expires in %s, on %s", v.Server, span(left), day), renew)
		default:
			r.note(fmt.Sprintf("%s: valid until %s", v.Server, day))
		}
	}
}

func clusterInfo(r *recorder) {
	for _, v := range r.vcenters() {
		r.note(fmt.Sprintf("%s: vCenter %s, build %s, API %s, instance %s", v.Server, v.Product.Version, v.Product.Build, v.Product.APIVersion, v.InstanceUUID))
	}
}
