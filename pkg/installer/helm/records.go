package helm

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	chartcommon "helm.sh/helm/v4/pkg/chart/common"
	"helm.sh/helm/v4/pkg/release"
	"helm.sh/helm/v4/pkg/release/common"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	"helm.sh/helm/v4/pkg/storage"
	"helm.sh/helm/v4/pkg/storage/driver"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"clustersteward.io/operator/pkg/installer/budget"
)

const requestTimeout = time.Minute

// A record is one revision as Helm stores it in a Secret, with the whole chart and manifest. Decoded, each can take
// megabytes. A stub is a record with only what the Secret's labels tell.

func (r Release) secretName(number int) string {
	return fmt.Sprintf("%s.%s.v%d", storage.HelmStorageType, r.Name, number)
}

// stubs returns the records in the storage namespace that have the labels, latest revision first.
// A stub's namespace is that of its Secret.
func (r Release) stubs(ctx context.Context, selector labels.Set) ([]*releasev1.Release, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	secrets, err := r.Client.Metadata.Resource(corev1.SchemeGroupVersion.WithResource("secrets")).Namespace(r.Storage).
		List(ctx, metav1.ListOptions{LabelSelector: labels.Merge(selector, labels.Set{"owner": "helm"}).String()})
	if err != nil {
		return nil, err
	}
	var stubs []*releasev1.Release
	for _, secret := range secrets.Items {
		number, err := strconv.Atoi(secret.Labels["version"])
		// Helm never reads a Secret of another name, such as a copy that someone kept.
		if name := secret.Labels["name"]; err == nil && secret.Name == (Release{Name: name}).secretName(number) {
			stubs = append(stubs, &releasev1.Release{
				Name: name, Namespace: secret.Namespace, Version: number, Labels: secret.Labels,
				Info: &releasev1.Info{Status: common.Status(secret.Labels["status"])},
			})
		}
	}
	slices.SortFunc(stubs, func(a, b *releasev1.Release) int { return b.Version - a.Version })
	return stubs, nil
}

// withRecord calls use with one revision's record, which it must not keep.
func (r Release) withRecord(ctx context.Context, number int, use func(*releasev1.Release) error) error {
	getCtx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	secret, err := r.Client.Core.Secrets(r.Storage).Get(getCtx, r.secretName(number), metav1.GetOptions{})
	if err != nil {
		return err
	}
	share, err := r.Budget.Take(ctx, len(secret.Data["release"])*budget.Compression)
	if err != nil {
		return err
	}
	defer share.Release()
	decoded, err := driver.NewSecrets(oneSecret{secret: secret}).Get(secret.Name)
	record, ok := decoded.(*releasev1.Release)
	if err != nil || !ok || record.Info == nil {
		return fmt.Errorf("the Secret %s holds no revision that Helm can read: restore or delete it", secret.Name)
	}
	record.Labels = secret.Labels
	return use(record)
}

// oneSecret lets Helm's driver decode a Secret that has been read already.
type oneSecret struct {
	corev1client.SecretInterface
	secret *corev1.Secret
}

func (o oneSecret) Get(context.Context, string, metav1.GetOptions) (*corev1.Secret, error) {
	return o.secret, nil
}

// sparingDriver is Helm's storage, except that it decodes only the latest and the deployed records of a query.
// Helm asks for the whole history several times in each action, and uses only the number and status of the others.
type sparingDriver struct {
	driver.Driver
	ctx     context.Context
	release Release
}

func (d sparingDriver) Query(selector map[string]string) ([]release.Releaser, error) {
	stubs, err := d.release.stubs(d.ctx, selector)
	if err != nil {
		return nil, err
	} else if len(stubs) == 0 {
		return nil, driver.ErrReleaseNotFound
	}
	found := make([]release.Releaser, len(stubs))
	for i, stub := range stubs {
		if found[i] = stub; i > 0 && stub.Info.Status != common.StatusDeployed {
			continue
		}
		if found[i], err = d.Get(d.release.secretName(stub.Version)); err != nil {
			return nil, err
		}
		if record, ok := found[i].(*releasev1.Release); ok {
			record.Labels = stub.Labels
		}
	}
	return found, nil
}

// Update refuses a stub, which would erase the revision. Today's Helm never sends one.
func (d sparingDriver) Update(key string, updated release.Releaser) error {
	if record, ok := updated.(*releasev1.Release); ok && record.Chart == nil {
		return errors.New("a revision that was not read in full cannot be stored")
	}
	return d.Driver.Update(key, updated)
}

// amendingDriver lets the installer add to a new record. Helm stores that before it changes anything else.
type amendingDriver struct {
	driver.Driver
	amend func(*releasev1.Release) error
}

func (d amendingDriver) Create(key string, created release.Releaser) error {
	if record, ok := created.(*releasev1.Release); ok {
		if err := d.amend(record); err != nil {
			return err
		}
	}
	return d.Driver.Create(key, created)
}

// What the installer adds to a record is in files of the stored chart, which no helm command prints.
const (
	// leftoversFile is a manifest with the identity of each object that an earlier revision had and this one has not.
	leftoversFile = ".installer/leftovers.yaml"
	// derivedFile is a JSON list of the texts in the manifest and hooks that depend on a secret.
	derivedFile = ".installer/derived.json"
)

// storedFile returns nil if the record lacks the file.
func storedFile(record *releasev1.Release, name string) []byte {
	if record.Chart == nil {
		return nil
	}
	if i := slices.IndexFunc(record.Chart.Files, func(file *chartcommon.File) bool { return file.Name == name }); i >= 0 {
		return record.Chart.Files[i].Data
	}
	return nil
}

// storeFile replaces a file, or with no data removes it.
func storeFile(record *releasev1.Release, name string, data []byte) {
	record.Chart.Files = slices.DeleteFunc(record.Chart.Files, func(file *chartcommon.File) bool { return file.Name == name })
	if len(data) > 0 {
		record.Chart.Files = append(record.Chart.Files, &chartcommon.File{Name: name, Data: data})
	}
}
