package detector

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/gentype"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/controller/crclient"
	"clustersteward.io/operator/pkg/controller/kit"
	"clustersteward.io/operator/pkg/detect/finding"
	"clustersteward.io/operator/pkg/operator/operatorclient"
)

// store keeps the ProblemReport, and the findings for which that has no room.
type store struct {
	client   *gentype.ClientWithList[*v1alpha1.ProblemReport, *v1alpha1.ProblemReportList]
	reports  *kit.Cache[*v1alpha1.ProblemReport]
	overflow overflow
	// wanted is the report that was last put.
	wanted atomic.Pointer[v1alpha1.Report]
}

// newStore returns a store that calls changed when someone else has changed or deleted the report.
func newStore(config *rest.Config, changed func()) (*store, error) {
	client, err := crclient.New(config, v1alpha1.GroupVersion.WithResource("problemreports"), &v1alpha1.ProblemReport{}, &v1alpha1.ProblemReportList{})
	if err != nil {
		return nil, err
	}
	core, err := corev1client.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	s := &store{client: client.In(""), overflow: overflow{client: core.ConfigMaps(operatorclient.Namespace)}}
	s.reports = kit.NewCache(s.client, kit.CacheOptions[*v1alpha1.ProblemReport]{Name: v1alpha1.SingletonName})
	s.reports.OnChange(func(_, after *v1alpha1.ProblemReport) {
		if wanted := s.wanted.Load(); after == nil || wanted != nil && !equality.Semantic.DeepEqual(after.Status, *wanted) {
			changed()
		}
	})
	s.reports.OnState(changed)
	return s, nil
}

// ready returns an error until it is known what is stored.
func (s *store) ready() error {
	if s.reports.Listed() {
		return nil
	}
	return cmp.Or(s.failure(), kit.ErrLoading)
}

func (s *store) failure() error { return refusal("ProblemReports", s.reports.Err()) }

// refusal words the error of a cache that an administrator has to mend. It is nil for any other.
func refusal(kinds string, err error) error {
	switch kit.StateOf(err) {
	case kit.KindAbsent:
		return fmt.Errorf("%s cannot be written, because their CRD is missing: apply Steward's manifests again", kinds)
	case kit.Forbidden:
		return fmt.Errorf("%s cannot be written: apply Steward's manifests again: %w", kinds, err)
	}
	return nil
}

// last returns the stored report, if there is one.
func (s *store) last() *v1alpha1.Report {
	if stored, found := s.reports.Get("", v1alpha1.SingletonName); found && len(stored.Status.Checks) > 0 {
		return &stored.Status
	}
	return nil
}

// whole returns the stored report with the findings that it left out. It is empty if there is none.
func (s *store) whole(ctx context.Context) (report v1alpha1.Report, err error) {
	if last := s.last(); last != nil {
		report = *last
	}
	if report.OmittedFindings == 0 {
		return report, nil
	}
	omitted, err := s.overflow.load(ctx)
	report.Findings = slices.Concat(report.Findings, without(omitted, report.Findings))
	return report, err
}

// put stores a report that was cut down from all findings. It writes nothing that is stored already.
func (s *store) put(ctx context.Context, report v1alpha1.Report, all []v1alpha1.Finding) error {
	// The report is written last, so that it never counts findings which were not kept, and whatever became of those.
	return errors.Join(s.overflow.save(ctx, without(all, report.Findings)), s.write(ctx, report))
}

func (s *store) write(ctx context.Context, report v1alpha1.Report) (err error) {
	s.wanted.Store(&report)
	current, found := s.reports.Get("", v1alpha1.SingletonName)
	if !found {
		current, err = s.client.Create(ctx, &v1alpha1.ProblemReport{ObjectMeta: metav1.ObjectMeta{Name: v1alpha1.SingletonName}}, metav1.CreateOptions{})
		if err != nil {
			return fmt.Errorf("create the ProblemReport: %w", err)
		}
	}
	written, err := kit.WriteStatus(ctx, s.client, current, func(r *v1alpha1.ProblemReport) { r.Status = report })
	if err != nil {
		// The cache tells of a report that was deleted meanwhile.
		if kit.IgnoreNotFound(err) == nil {
			return nil
		}
		return fmt.Errorf("the ProblemReport: %w", err)
	}
	if written != current {
		s.reports.Wrote(written)
	}
	return nil
}

// clear empties the report, and creates none.
func (s *store) clear(ctx context.Context) error {
	if s.last() == nil {
		return nil
	}
	return s.put(ctx, v1alpha1.Report{Checks: []v1alpha1.CheckResult{}, Findings: []v1alpha1.Finding{}}, nil)
}

// without returns the findings of all that are not among those listed.
func without(all, listed []v1alpha1.Finding) (rest []v1alpha1.Finding) {
	for _, change := range finding.Diff(listed, all)[:len(all)] {
		if change.Before == nil {
			rest = append(rest, *change.After)
		}
	}
	return rest
}
