package history

import (
	"regexp"
	"strings"

	"clustersteward.io/operator/pkg/detect/snapshot"
	"clustersteward.io/operator/pkg/text"
)

// withheld stands for a text that may hold a credential.
const withheld = "(its text is left out, since it may quote a VM's settings or a credential)"

var (
	// quotesSettings matches a text that names a place where a VM keeps secrets, or that quotes a value, a document or a key.
	// Such a text goes whole, because nothing says where in it the secret begins or ends.
	quotesSettings = regexp.MustCompile(`(?i:guestinfo|ignition|extraconfig|user-?data|ovfenv|vappconfig|machine\.id|\bbearer\s|` +
		`(?:passw|pwd|secret|token|credential|auth|key)\w*\\?["']?\s*[:=]|(?:value|password|secret|token)\s*["'])|` +
		`\{\s*\\?"|-----BEGIN|data:[\w/;=+-]*,|\beyJ[\w+/-]{8}|\bH4sI`)
	// encoded matches a run of base64 that is longer than a name, and inURL a URL's login or query.
	encoded = regexp.MustCompile(`[A-Za-z0-9+/]{40,}=*`)
	inURL   = regexp.MustCompile(`(://)[^/\s]*@|(\?)\S+=\S*`)
	// userName matches DOMAIN\user, user@domain, and a quoted word.
	userName = regexp.MustCompile(`[\w.-]+\\[\w.$-]*\w|[\w.$-]+@[\w.-]*\w|'[\w.$-]+'|"[\w.$-]+"`)
)

// Words returns a text of vCenter's as a snapshot may hold it: one line, with no login and nothing of a VM's settings.
func (l Login) Words(words string) string {
	if password := strings.TrimSpace(l.Password); quotesSettings.MatchString(words) || password != "" && strings.Contains(words, password) {
		return withheld
	}
	words = encoded.ReplaceAllString(inURL.ReplaceAllString(words, "$1$2"), "(left out)")
	words = hideUser(hideUser(words, l.Names, snapshot.OwnAccount), l.Auditor, auditingAccount)
	return text.Line(words, maxDetail)
}

// hideUser leaves a bare name, such as "admin", unless it is quoted: it would be found in other words.
func hideUser(words string, spellings []string, standIn string) string {
	for _, login := range spellings {
		words = userName.ReplaceAllStringFunc(words, func(name string) string {
			if sameUser(login, strings.Trim(name, `'"`)) {
				return standIn
			}
			return name
		})
		if strings.ContainsAny(login, `@\`) {
			words = strings.ReplaceAll(words, strings.TrimSpace(login), standIn)
		}
	}
	return words
}
