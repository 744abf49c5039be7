package html

import (
	"bytes"
	"strings"
	"testing"

	"clustersteward.io/operator/pkg/apis/operator/v1alpha1"
	"clustersteward.io/operator/pkg/detect/overview"
	"clustersteward.io/operator/pkg/detect/render"
	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/test/framework/world"
)

func TestALongErrorDoesNotSqueezeTheOtherClustersRows(t *testing.T) {
	t.Parallel()
	all := overview.New([]overview.Cluster{
		{Context: "east", Name: "prod", Report: &v1alpha1.Report{}, Snapshot: &snapshot.Snapshot{VCenters: []snapshot.VCenter{{Server: "vc1.example.test"}}}},
		{Context: "gone", Error: strings.Repeat(`<img src=x onerror="alert(1)"> `, 20)},
	})
	var out bytes.Buffer
	world.Must(t, render.WriteOverview(&out, "html", render.Page{Command: "operator"}, all))

	b := open(t, out.Bytes(), desktop)
	expect(b, "short cells that are broken over lines", `all('th, td:not(:first-child):not(:last-child)').filter(cell => {
		const range = document.createRange(); range.selectNodeContents(cell)
		return range.getBoundingClientRect().height > 1.5 * parseFloat(getComputedStyle(cell).fontSize) }).map(cell => cell.innerText)`, []string{})
	expectSound(b)
}
