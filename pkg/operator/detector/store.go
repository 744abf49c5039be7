package detector

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/gentype"
	"k8s.io/client-go/listers"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"

	"clustersteward.io/operator/internal/crclient"
	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
)

// store keeps the ProblemReport.
type store struct {
	client   *gentype.ClientWithList[*v1alpha1.ProblemReport, *v1alpha1.ProblemReportList]
	informer cache.SharedIndexInformer
	lister   listers.ResourceIndexer[*v1alpha1.ProblemReport]
	// version is the newest that the server has given us. The cache may lag behind it.
	version string
}

func newStore(config *rest.Config) (*store, error) {
	client, err := crclient.New(config, v1alpha1.GroupVersion.WithResource("problemreports"), &v1alpha1.ProblemReport{}, &v1alpha1.ProblemReportList{})
	if err != nil {
		return nil, err
	}
	s := &store{client: client.In("")}
	s.informer, s.lister = client.Informer("", nil)
	return s, nil
}

// get returns the current ProblemReport, or one without a resource version if there is none.
func (s *store) get(ctx context.Context) (*v1alpha1.ProblemReport, error) {
	if cached, err := s.lister.Get(v1alpha1.SingletonName); err == nil && cached.ResourceVersion == s.version {
		return cached, nil
	}
	live, err := s.client.Get(ctx, v1alpha1.SingletonName, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return &v1alpha1.ProblemReport{ObjectMeta: metav1.ObjectMeta{Name: v1alpha1.SingletonName}}, nil
	}
	if err != nil {
		return nil, fmt.Errorf("read the ProblemReport: %w", err)
	}
	s.version = live.ResourceVersion
	return live, nil
}

// last returns the cached report, if there is one.
func (s *store) last() *v1alpha1.Report {
	cached, err := s.lister.Get(v1alpha1.SingletonName)
	if err != nil || len(cached.Status.Checks) == 0 {
		return nil
	}
	return &cached.Status
}

// put replaces the report in current, which get returned, unless it is the same.
func (s *store) put(ctx context.Context, current *v1alpha1.ProblemReport, report v1alpha1.Report) error {
	if equality.Semantic.DeepEqual(current.Status, report) {
		return nil
	}
	var err error
	if current.ResourceVersion == "" {
		if current, err = s.client.Create(ctx, current, metav1.CreateOptions{}); err != nil {
			return fmt.Errorf("create the ProblemReport: %w", err)
		}
	}
	next := *current
	next.Status = report
	written, err := s.client.UpdateStatus(ctx, &next, metav1.UpdateOptions{})
	if err != nil {
		return fmt.Errorf("write the ProblemReport: %w", err)
	}
	s.version = written.ResourceVersion
	return nil
}

// clear empties the report, and creates none.
func (s *store) clear(ctx context.Context) error {
	if s.last() == nil {
		return nil
	}
	current, err := s.get(ctx)
	if err != nil {
		return err
	}
	return s.put(ctx, current, v1alpha1.Report{Checks: []v1alpha1.CheckResult{}, Findings: []v1alpha1.Finding{}})
}
