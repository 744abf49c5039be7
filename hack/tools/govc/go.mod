module clustersteward.io/operator/hack/tools/govc

go 1.26.8

tool clustersteward.io/operator/hack/tools/govc

require github.com/vmware/govmomi v0.56.2

require (
	github.com/a8m/tree v0.0.0-20240104212747-2c8764a5f17e // indirect
	github.com/dougm/pretty v0.0.0-20160325215624-add1dbc86daf // indirect
	github.com/google/uuid v1.6.0 // indirect
	github.com/kr/text v0.2.0 // indirect
	github.com/rogpeppe/go-internal v1.16.0 // indirect
)
