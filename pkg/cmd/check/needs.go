package check

import (
	"github.com/spf13/cobra"

	"clustersteward.io/operator/internal/cli"
)

// addNeedFlags adds the flags that change what is read.
func (o *options) addNeedFlags(cmd *cobra.Command) {}

// needs returns what is read.
func (o *options) needs() cli.Needs {
	return o.asked
}
