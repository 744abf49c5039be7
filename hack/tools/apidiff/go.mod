module clustersteward.io/operator/hack/tools/apidiff

go 1.26.0

tool clustersteward.io/operator/hack/tools/apidiff

require (
	golang.org/x/exp v0.0.0-20251219203646-944ab1f22d93
	golang.org/x/tools v0.44.0
)

require (
	golang.org/x/mod v0.35.0 // indirect
	golang.org/x/sync v0.20.0 // indirect
)
