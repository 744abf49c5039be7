// Package html opens the HTML report in headless Chromium.
package html

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"clustersteward.io/operator/pkg/detect/baseline"
	"clustersteward.io/operator/pkg/detect/render"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/sample"
	"clustersteward.io/operator/test/framework/world"
)

const (
	desktop = 1280
	phone   = 390
)

func show(t *testing.T, page render.Page) *browser {
	t.Helper()
	var out bytes.Buffer
	world.Must(t, render.Write(&out, "html", page))
	return open(t, out.Bytes(), desktop)
}

func expect[T any](b *browser, what, expression string, want T) {
	b.t.Helper()
	if diff := cmp.Diff(want, eval[T](b, expression)); diff != "" {
		b.t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// expectSound holds for every page: it needs nothing else, its links lead somewhere, and nothing sticks out.
func expectSound(b *browser) {
	b.t.Helper()
	expect(b, "links that lead nowhere, or away", `all('a[href]').map(a => a.getAttribute('href')).filter(h => h[0] != '#' || !document.getElementById(h.slice(1)))`, []string{})
	expect(b, "active content", `all('script, img, iframe, object, form, body style').length`, 0)
	for _, width := range []int{phone, desktop} {
		b.resize(width)
		expect(b, fmt.Sprint("sideways scroll at ", width), `document.documentElement.scrollWidth - document.documentElement.clientWidth`, 0)
	}
	if len(b.requests) != 1 || len(b.complaints) > 0 {
		b.t.Errorf("want one request and a quiet console, got %q and %q", b.requests, b.complaints)
	}
}

func TestEachAdministratorFindsTheirOwnWork(t *testing.T) {
	t.Parallel()
	b := show(t, render.Page{Report: sample.Report(), Snapshot: sample.Snapshot(10, 4)})
	expect(b, "the verdict", `all('.verdict')[0].innerText`, "4 failures and 2 warnings. 2 checks could not look.")
	expect(b, "the tally, whose first row is the verdict's", `all('.tally tr').slice(1).map(e => e.innerText.split(/\s+/).join(' ').trim())`, []string{"Findings 4 2 1", "Checks 3 1 2 2 1"})
	expect(b, "whom it hurts, and since when", `all('dt').map(e => e.innerText + ': ' + e.nextSibling.innerText)`, []string{"Affects: 2 claims (shop/db, shop/logs)",
		"Since: 2026-03-09 08:12 UTC", `Last change: 2026-03-09 08:12 UTC by CORP\backup: Reconfigured worker-4`})
	objects := func(section string) string { return `all('#` + section + ` li > b').map(e => e.innerText)` }
	expect(b, "for vSphere", objects("vsphere"), []string{"Datastore /dc/datastore/ssd-1", "Node worker-4", "Node worker-5",
		"Host /dc/host/rack-0/esx-2", "Host /dc/host/rack-1/esx-3", "vCenter vc1.example.test"})
	expect(b, "for the cluster", objects("cluster"), []string{"StorageClass gold"})
	expect(b, "silenced", objects("silenced"), []string{"Node worker-7"})
	expect(b, "commands", `all('#vsphere code').map(e => e.innerText)`, []string{
		"govc vm.change -vm /dc/vm/worker-4 -e disk.EnableUUID=TRUE", "govc vm.change -vm /dc/vm/worker-5 -e disk.EnableUUID=TRUE"})
	expect(b, "grants, as they are copied", `(getSelection().selectAllChildren(all('.grant pre')[0]), getSelection().toString().trim().split('\n'))`,
		sample.Report().MissingPrivileges[0].Commands)

	expect(b, "the picture", `all('.host').map(h => [h.closest('.domain').querySelector('h4 a').lastChild.data.trim(),
		...[...h.querySelectorAll('a')].map(a => a.innerText + ':' + a.classList[1])].join(' '))`, []string{
		"zone-0 esx-0:Pass master-0:Pass worker-4:Fail worker-8:Pass", "zone-0 esx-2:Warn master-2:Pass worker-6:Pass",
		"zone-1 esx-1:Pass master-1:Pass worker-5:Fail worker-9:Pass", "zone-1 esx-3:Warn worker-3:Pass worker-7:Skipped"})
	expect(b, "colours of a failing, a healthy and a silenced node", `new Set(all('.node').map(e => getComputedStyle(e).backgroundColor)).size`, 3)
	expect(b, "a sign besides the colour", `getComputedStyle(all('.node.Fail')[0], '::before').content`, `"×"`)
	expect(b, "where a click on a datastore leads", `(all('.uses .Fail')[0].click(), all(':target > b')[0].innerText)`, "Datastore /dc/datastore/ssd-1")
	expectSound(b)
}

func TestAVMThatIsOffOrUnreachableLooksIt(t *testing.T) {
	t.Parallel()
	s := sample.Snapshot(6, 3)
	s.VCenters[0].VMs[0].State = &snapshot.VMState{Power: snapshot.PoweredOff, Connection: snapshot.Connected}
	s.VCenters[0].Hosts[1].ConnectionState = "notResponding"
	b := show(t, render.Page{Snapshot: s})
	expect(b, "dashed nodes", `all('.node').filter(e => getComputedStyle(e).outlineStyle == 'dashed').map(e => e.innerText)`,
		[]string{"master-0 off", "master-1 unreachable", "worker-4 unreachable"})
	expect(b, "green nodes", `all('.node.Pass').map(e => e.innerText).sort()`, []string{"master-2", "worker-3", "worker-5"})
	expectSound(b)
}

func TestNamesStayText(t *testing.T) {
	t.Parallel()
	const markup = ` "'><img src=x onerror=document.title=1><script>document.title=2<&sol;script><style>*{display:none}&amp;{{.}}`
	long := markup + strings.Repeat("W", 300)
	s, report := sample.Planted(long)
	_, gone := sample.Planted(long + "</title></pre>")
	onlyNew, comparison := baseline.Compare(gone, baseline.Current{Report: report})
	b := show(t, render.Page{Report: onlyNew, Snapshot: s, Baseline: comparison})
	expect(b, "the title", `document.title`, "vSphere report: prod-x7k2p"+long)
	expect(b, "a host", `all('.host h5 a')[0].innerText`, "esx-0"+long)
	expect(b, "a tooltip", `all('.node')[0].title`, "master-0"+long)
	expect(b, "an object", `all('#cluster li > b')[0].innerText`, "StorageClass gold"+long)
	expect(b, "handlers", `all('[onerror]').length`, 0)
	expectSound(b)
}

func TestAnOldFaultStaysInThePictureOfAComparison(t *testing.T) {
	t.Parallel()
	before, current := sample.Report(), sample.Report()
	current.Findings[3] = sample.DiskUUIDOff("worker-6")
	onlyNew, comparison := baseline.Compare(before, baseline.Current{Report: current})
	b := show(t, render.Page{Report: onlyNew, Snapshot: sample.Snapshot(10, 4), Baseline: comparison})
	expect(b, "new", `all('.step > ul > li > b').map(e => e.innerText)`, []string{"Node worker-6"})
	expect(b, "fixed", `all('#fixed li > b').map(e => e.innerText)`, []string{"Node worker-5"})
	expect(b, "failing nodes", `all('.node.Fail').map(e => e.innerText)`, []string{"worker-4", "worker-6"})
	expectSound(b)
}

func TestAThousandNodesWithAFewFaults(t *testing.T) {
	t.Parallel()
	b := show(t, render.Page{Report: sample.Report(), Snapshot: sample.Snapshot(1000, 32)})
	expect(b, "nodes drawn", `all('.node').filter(e => e.offsetWidth >= 12 && e.offsetHeight >= 12 && e.title).length`, 1000)
	expect(b, "nodes named", `all('.node:not(.square)').map(e => e.innerText).sort()`, []string{"master-0", "master-1", "master-2", "worker-4", "worker-5"})
	expect(b, "the picture fits a screen and a half", `all('#picture')[0].offsetHeight < 1.5 * innerHeight`, true)
	if pages := printed(b); pages > 4 {
		t.Errorf("it prints on %d pages, want at most 4", pages)
	}
	expectSound(b)
}

func TestAThousandFindingsFoldOnScreenAndAllPrint(t *testing.T) {
	t.Parallel()
	report := sample.Report()
	report.Findings = nil
	s := sample.Snapshot(1000, 32)
	for _, n := range s.Cluster.Nodes.Value {
		report.Findings = append(report.Findings, sample.DiskUUIDOff(n.Name))
	}
	b := show(t, render.Page{Report: report, Snapshot: s})
	const visible = `all('.step > ul > li').filter(e => e.checkVisibility()).length`
	expect(b, "findings on screen", visible, 5)
	expect(b, "the page fits four screens", `document.body.offsetHeight < 4 * innerHeight`, true)
	expectSound(b)

	call[struct{}](b, "Emulation.setEmulatedMedia", params{"media": "print"})
	expect(b, "findings on paper", visible, 1000)
	call[struct{}](b, "Emulation.setEmulatedMedia", params{"media": "screen"})

	eval[int](b, `all('.node[title^="worker-999:"]').map(e => e.click()).length`)
	expect(b, "a click unfolds the finding", `all(':target').filter(e => e.checkVisibility()).map(e => e.firstChild.innerText)`, []string{"Node worker-999"})
}

// printed returns the number of A4 pages.
func printed(b *browser) int {
	pdf := call[struct{ Data []byte }](b, "Page.printToPDF", params{"paperWidth": 8.27, "paperHeight": 11.69}).Data
	pages := len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf, -1))
	if pages == 0 {
		b.t.Fatal("the PDF has no pages")
	}
	return pages
}
