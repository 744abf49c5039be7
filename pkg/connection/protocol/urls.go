package protocol

import (
	"net/url"
	"regexp"
	"strings"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/pkg/connection/failure"
	"clustersteward.io/operator/pkg/text"
)

const (
	maxURLBytes = 4096
	// maxQuoteBytes bounds how much of a remote system's words is repeated.
	maxQuoteBytes = 512
	// minTokenBytes keeps a query such as v=1 from blanking every 1 in a message.
	minTokenBytes = 6
)

var (
	query = regexp.MustCompile(`\?[^\s"]+`)
	// tokenLike catches a token that a server repeats from some other request. The service's have 86 characters.
	tokenLike = regexp.MustCompile(`[\w-]{80,}`)
)

// CheckURL says why a URL may not be called. Its error names the field and never repeats the URL.
func CheckURL(field, raw string) error {
	parsed, err := url.Parse(raw)
	var problem string
	switch {
	case raw == "":
		problem = "is empty"
	case len(raw) > maxURLBytes:
		return failure.New(v1alpha1.ReasonInvalidURL, "%s is longer than the limit of %d bytes", field, maxURLBytes)
	case err != nil || strings.Contains(raw, " "):
		problem = "is not a URL; look for a space or a line break in it"
	case parsed.Scheme != "https" || parsed.Hostname() == "":
		problem = "must start with https:// and a host"
	case parsed.User != nil:
		problem = "must not hold a user name or password"
	default:
		return nil
	}
	return failure.New(v1alpha1.ReasonInvalidURL, "%s %s", field, problem)
}

// Redact makes a message that may repeat the given URL, or any other, fit for a status: one short line with no token.
func Redact(message, secretURL string) string {
	message = query.ReplaceAllString(message, "")
	_, parameters, _ := strings.Cut(secretURL, "?")
	for parameter := range strings.SplitSeq(parameters, "&") {
		_, value, _ := strings.Cut(parameter, "=")
		decoded, _ := url.QueryUnescape(value)
		for _, form := range []string{value, decoded, url.QueryEscape(decoded), strings.TrimRight(decoded, "=")} {
			if len(form) >= minTokenBytes {
				message = strings.ReplaceAll(message, form, "[redacted]")
			}
		}
	}
	return text.Line(tokenLike.ReplaceAllString(message, "[redacted]"), maxQuoteBytes)
}
