package collect

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"clustersteward.io/operator/pkg/text"
)

// maxQuoting is how many times over a dump may have been quoted. The driver does so once.
const maxQuoting = 3

// maxFaults is how many faults are read in a chain of causes.
const maxFaults = 8

var (
	// localizedMessage matches up to where vCenter's sentence begins in the dump of a fault.
	localizedMessage = regexp.MustCompile(`LocalizedMessage: \(string\) \(len=\d+\) `)
	unescape         = strings.NewReplacer(`\\`, `\`, `\"`, `"`)
)

// driverError returns what matters of an error of the CSI driver, in one line. For a fault of vCenter's, the driver gives
// a dump of a Go struct, about a thousand bytes long, that ends with vCenter's own sentence. Only the sentences are kept of that.
func driverError(message string, limit int) string {
	var sentences []string
	for _, match := range localizedMessage.FindAllStringIndex(message, maxFaults) {
		if sentence := firstQuoted(message[match[1]:]); sentence != "" && !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	if len(sentences) > 0 {
		// A fault's cause is dumped before it.
		slices.Reverse(sentences)
		message = "vCenter: " + strings.Join(sentences, " ")
	}
	return text.Line(strings.Join(strings.Fields(message), " "), limit)
}

// firstQuoted returns the Go string with which s begins, or as much of it as there is.
func firstQuoted(s string) string {
	for i := 0; i < maxQuoting && strings.HasPrefix(s, `\`); i++ {
		s = unescape.Replace(s)
	}
	quoted, err := strconv.QuotedPrefix(s)
	if err != nil {
		// Kubernetes cuts a long event short.
		return strings.TrimPrefix(s, `"`)
	}
	unquoted, _ := strconv.Unquote(quoted)
	return unquoted
}
