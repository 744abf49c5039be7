package baseline_test

import (
	"bytes"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/baseline"
	"clustersteward.io/operator/pkg/detect/check"
	"clustersteward.io/operator/pkg/detect/render"
	"clustersteward.io/operator/pkg/detect/report"
	"clustersteward.io/operator/pkg/detect/site"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/sample"
)

func written(t testing.TB, format string, page render.Page) string {
	t.Helper()
	var out bytes.Buffer
	if err := render.Write(&out, format, page); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func samplePage() render.Page { return render.Page{Report: sample.Report()} }

func TestABaselineIsReadAsPeopleSaveIt(t *testing.T) {
	asJSON, asYAML := written(t, "json", samplePage()), written(t, "yaml", samplePage())
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(asJSON)
	if err != nil {
		t.Fatal(err)
	}
	for name, file := range map[string]string{
		"JSON": asJSON, "YAML": asYAML, "by PowerShell": utf16,
		"by Notepad":              "\ufeff" + strings.ReplaceAll(asJSON, "\n", "\r\n"),
		"with a comment":          "# accepted in March\r\n---\r\n" + strings.ReplaceAll(asYAML, "\n", "\r\n"),
		"from a newer release":    `{"later": "\ud83d\ude00",` + asJSON[1:],
		"as a ProblemReport":      `{"kind": "ProblemReport", "metadata": {"name": "cluster"}, "status": ` + asJSON + "}",
		"ProblemReport from YAML": "kind: ProblemReport\nstatus:\n  " + strings.ReplaceAll(asYAML, "\n", "\n  "),
		"at the limit of size":    asJSON + strings.Repeat(" ", baseline.MaxBytes-len(asJSON)),
	} {
		got, err := baseline.Parse([]byte(file))
		if diff := cmp.Diff(sample.Report(), got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestAWrongBaselineIsRefusedWithTheCause(t *testing.T) {
	good := written(t, "json", samplePage())
	for name, c := range map[string]struct{ file, want string }{
		"empty":              {"", "it has no checks"},
		"a snapshot":         {`{"formatVersion": 1, "cluster": {}}`, "it has no checks"},
		"no findings key":    {`{"checks": [{"name": "A"}]}`, "no list of findings"},
		"a table":            {written(t, "table", samplePage()), "it is not a report"},
		"cut short":          {good[:len(good)/2], "it is not a report"},
		"two documents":      {"checks: []\n---\nchecks: []\n", "more than one"},
		"a comparison":       {written(t, "json", render.Page{Report: sample.Report(), Baseline: &baseline.Comparison{}}), "written with --baseline"},
		"capped":             {`{"omittedFindings": 3,` + good[1:], "leaves out 3 of its findings"},
		"a wrong outcome":    {strings.ReplaceAll(good, `"Fail"`, `"Broken"`), `findings[0] has the outcome "Broken"`},
		"no check":           {strings.ReplaceAll(good, `"check"`, `"test"`), "findings[0] names no check"},
		"too large":          {good + strings.Repeat(" ", baseline.MaxBytes+1-len(good)), "limit of 32 MiB"},
		"too large for YAML": {"checks: []\n#" + strings.Repeat(" ", 16<<20), "as YAML it is larger than the limit of 16 MiB"},
		"too dense for YAML": {"checks: [" + strings.Repeat("a,", 500_000) + "]", "limit of 500000 keys"},
		"an alias":           {"a: &a b\nchecks: [*a]\n", "line 2 has a YAML alias"},
		"too many findings":  {`{"status": {"findings": [` + strings.Repeat("null,", 100_000) + `1], "findings": []}}`, "limit of 100000 entries"},
	} {
		if _, err := baseline.Parse([]byte(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestCompare(t *testing.T) {
	type change func(*v1alpha1.Report)
	type result struct {
		New, Fixed, NotRechecked string
		Outcome                  v1alpha1.Outcome
	}
	const check = "CheckNodeDiskUUID"
	same := func(*v1alpha1.Report) {}
	gone := func(outcome v1alpha1.Outcome, incomplete bool) change {
		return func(r *v1alpha1.Report) {
			r.Findings, r.Checks[0].Outcome, r.Checks[0].Incomplete = r.Findings[:1], outcome, incomplete
		}
	}
	// The finding about b is listed under another check, which met the same cause first.
	shared := func(r *v1alpha1.Report) {
		r.Findings = r.Findings[1:]
		r.Findings[0].Check, r.Checks[0].ListedUnder = "CheckNodeVM", []string{"CheckNodeVM"}
		r.Checks = append(r.Checks, v1alpha1.CheckResult{Name: "CheckNodeVM", Outcome: v1alpha1.Fail})
	}
	lacks := func(privileges ...string) change {
		return func(r *v1alpha1.Report) {
			r.Findings[1].Privileges = privileges
			r.MissingPrivileges = []v1alpha1.Grant{{VCenter: sample.Server, Object: r.Findings[1].Object, Privileges: privileges}}
		}
	}
	warn := func(r *v1alpha1.Report) { r.Findings[1].Outcome = v1alpha1.Warn }
	for name, c := range map[string]struct {
		before, after change
		want          result
	}{
		"nothing changed":                {same, same, result{Outcome: v1alpha1.Pass}},
		"new wording is not new":         {same, func(r *v1alpha1.Report) { r.Findings[0].Message = "other" }, result{Outcome: v1alpha1.Pass}},
		"nor is a server in upper case":  {same, func(r *v1alpha1.Report) { r.Findings[0].VCenter = "VC1.example.test" }, result{Outcome: v1alpha1.Pass}},
		"another object is new":          {gone(v1alpha1.Fail, false), same, result{New: "b", Outcome: v1alpha1.Fail}},
		"another reason is new":          {same, func(r *v1alpha1.Report) { r.Findings[1].Reason = "Other" }, result{New: "b", Fixed: "b", Outcome: v1alpha1.Fail}},
		"another vCenter is new":         {same, func(r *v1alpha1.Report) { r.Findings[1].VCenter = "vc2" }, result{New: "b", Fixed: "b", Outcome: v1alpha1.Fail}},
		"a warning that now fails":       {warn, same, result{New: "b", Outcome: v1alpha1.Fail}},
		"a failure that now warns":       {same, warn, result{Outcome: v1alpha1.Pass}},
		"a new warning by a known fault": {gone(v1alpha1.Fail, false), warn, result{New: "b", Outcome: v1alpha1.Warn}},
		"a silence that ended":           {func(r *v1alpha1.Report) { r.Findings[1].Silenced = "later" }, same, result{New: "b", Outcome: v1alpha1.Fail}},
		"one more missing privilege":     {lacks("A.Read"), lacks("A.Read", "B.Write"), result{New: "b", Outcome: v1alpha1.Fail}},
		"one fewer missing privilege":    {lacks("A.Read", "B.Write"), lacks("A.Read"), result{Outcome: v1alpha1.Pass}},
		"fixed":                          {same, gone(v1alpha1.Fail, false), result{Fixed: "b", Outcome: v1alpha1.Pass}},
		"the check was partly blind":     {same, gone(v1alpha1.Fail, true), result{NotRechecked: "b", Outcome: v1alpha1.Unknown}},
		"the object is now unreadable": {same, func(r *v1alpha1.Report) {
			r.Findings[1].Outcome, r.Findings[1].Reason = v1alpha1.Unknown, "NoPermission"
		},
			result{New: "b", NotRechecked: "b", Outcome: v1alpha1.Unknown}},
		"the check was skipped": {same, func(r *v1alpha1.Report) { r.Findings, r.Checks[0].Outcome = nil, v1alpha1.Skipped },
			result{NotRechecked: "ab", Outcome: v1alpha1.Skipped}},
		"the check did not run": {same, func(r *v1alpha1.Report) {
			r.Findings, r.Checks[0] = nil, v1alpha1.CheckResult{Name: "Other", Outcome: v1alpha1.Pass}
		},
			result{NotRechecked: "ab", Outcome: v1alpha1.Pass}},
		"a known cause under another check": {shared, shared, result{Outcome: v1alpha1.Pass}},
		"a cause that moved is not new":     {same, shared, result{Fixed: "a", Outcome: v1alpha1.Pass}},
	} {
		t.Run(name, func(t *testing.T) {
			build := func(change change) v1alpha1.Report {
				r := v1alpha1.Report{Checks: []v1alpha1.CheckResult{{Name: check, Outcome: v1alpha1.Fail}}, Findings: []v1alpha1.Finding{sample.DiskUUIDOff("a"), sample.DiskUUIDOff("b")}}
				change(&r)
				return r
			}
			names := func(findings []v1alpha1.Finding) (all string) {
				for _, f := range findings {
					all += f.Object.Name
				}
				return all
			}
			current := build(c.after)
			onlyNew, comparison := baseline.Compare(build(c.before), baseline.Current{Report: current})
			got := result{names(onlyNew.Findings), names(comparison.Fixed), names(comparison.NotRechecked), onlyNew.Checks[0].Outcome}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			if failed := onlyNew.Summary.Fail > 0; failed != (c.want.Outcome == v1alpha1.Fail) {
				t.Errorf("the summary is %+v", onlyNew.Summary)
			}
			if diff := cmp.Diff(build(c.after), current); diff != "" {
				t.Errorf("it changed its argument:\n%s", diff)
			}
		})
	}
}

func TestWhatALostVMHidesIsNotFixed(t *testing.T) {
	s := sample.Snapshot(3, 2)
	judge := func() baseline.Current {
		spread, err := check.Named("CheckControlPlaneSpread")
		if err != nil {
			t.Fatal(err)
		}
		v := &s.VCenters[0]
		v.Clusters = []snapshot.ComputeCluster{{Ref: v.Sites[0].Cluster.Found[0]}, {Ref: v.Sites[1].Cluster.Found[0]}}
		results := check.Run(site.New(s), []check.Check{spread}, v1alpha1.Thresholds{})
		return baseline.Current{Report: report.Build(s, results), Snapshot: s, Results: results}
	}
	before := judge().Report
	if len(before.Findings) != 1 {
		t.Fatalf("two control-plane VMs on a host give %+v", before.Findings)
	}
	// The first release did not say which nodes a finding affects.
	released := *before.DeepCopy()
	released.Findings[0].Affects = nil

	s.VCenters[0].VMs = s.VCenters[0].VMs[:2]
	for _, earlier := range []v1alpha1.Report{before, released} {
		if _, c := baseline.Compare(earlier, judge()); len(c.Fixed) != 0 || len(c.NotRechecked) != 1 {
			t.Errorf("without the VM: %+v", c)
		}
	}
	s = sample.Snapshot(3, 3)
	if _, c := baseline.Compare(released, judge()); len(c.Fixed) != 1 {
		t.Errorf("with the VM on another host: %+v", c)
	}
}

// BenchmarkParse reads the costliest files that are within the limits. Run one at a time: the peak is the process's.
func BenchmarkParse(b *testing.B) {
	fill := func(head, entry, tail string, size int) []byte {
		return []byte(head + strings.Repeat(entry, (size-len(head)-len(tail))/len(entry)) + tail)
	}
	for name, file := range map[string]func() []byte{
		"yaml-words":   func() []byte { return fill("a: '&*'\nnotes: [", strings.Repeat("<", 33)+",", "a]", 16<<20) },
		"yaml-objects": func() []byte { return fill("a: '&*'\nfindings: [", strings.Repeat("<", 65)+": ,", "a]", 16<<20) },
		"json-strings": func() []byte { return fill(`{"notes": [`, `"",`, `""]}`, baseline.MaxBytes) },
	} {
		b.Run(name, func(b *testing.B) {
			data := file()
			for b.Loop() {
				if _, err := baseline.Parse(data); err == nil || strings.Contains(err.Error(), "as YAML") {
					b.Fatalf("it was not read to its end: %v", err)
				}
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys>>20), "peak-MiB")
		})
	}
}

// Whatever is accepted as a baseline holds nothing new against itself, and can be written in every format.
func FuzzParse(f *testing.F) {
	f.Add(written(f, "json", samplePage()))
	f.Add(`{status: {checks: [{name: A, outcome: Warn}], findings: [{check: A, outcome: Warn, fix: "` + "`a`" + `"}]}}`)
	f.Fuzz(func(t *testing.T, file string) {
		before, err := baseline.Parse([]byte(file))
		if err != nil {
			return
		}
		if onlyNew, c := baseline.Compare(before, baseline.Current{Report: before}); len(onlyNew.Findings)+len(c.Fixed)+len(c.NotRechecked) > 0 {
			t.Errorf("it differs from itself: %v, %v", onlyNew.Findings, c)
		}
		page := samplePage()
		page.Report, page.Baseline = baseline.Compare(before, baseline.Current{Report: page.Report})
		for _, format := range render.Formats() {
			written(t, format, page)
		}
	})
}
