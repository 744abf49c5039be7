// Package snapshot is all that the checks may know: plain data about a cluster and its vCenters, free of credentials.
package snapshot

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"
	"unicode/utf8"
)

// FormatVersion is the version of the saved form. It changes only when an older file needs a migration.
const FormatVersion = 1

// Revision counts the times that facts were added to the saved form. A file that gives none is of revision 1.
const Revision = 2

// MaxFileBytes is the size of the largest saved snapshot that is read.
const MaxFileBytes = 128 << 20

// Snapshot is one look at a cluster and its vCenters.
type Snapshot struct {
	FormatVersion int `json:"formatVersion"`
	Revision      int `json:"revision,omitempty"`
	// Redacted is true if its names are stand-ins.
	Redacted bool `json:"redacted,omitempty"`
	// Time is when the last full round began.
	Time time.Time `json:"time"`
	// Updated is when it was last brought up to date, if that was after Time.
	Updated  time.Time `json:"updated,omitzero"`
	Cluster  Cluster   `json:"cluster"`
	VCenters []VCenter `json:"vcenters,omitempty"`
}

// Now returns the moment that the snapshot shows.
func (s *Snapshot) Now() time.Time {
	if s.Updated.After(s.Time) {
		return s.Updated
	}
	return s.Time
}

// Section is something that was read, or the reason why it could not be.
type Section[T any] struct {
	Value   T        `json:"value,omitzero"`
	Problem *Problem `json:"problem,omitempty"`
}

// Problem says why something could not be read.
type Problem struct {
	Reason  Reason `json:"reason"`
	Message string `json:"message"`
	// Privilege is the vSphere privilege that was lacking, if vCenter named one.
	Privilege string `json:"privilege,omitempty"`
	// Kind and Name are the cluster object at fault, if one is.
	Kind string `json:"kind,omitempty"`
	Name string `json:"name,omitempty"`
	// Object says whether that object is missing or could not be read. It is empty if its content is at fault.
	Object ObjectFault `json:"object,omitempty"`
	// Privileges are all that were lacking, where vCenter named several.
	Privileges *Privileges `json:"privileges,omitempty"`
	// RetryAt is when a refused login is tried next, if anything is to try it.
	RetryAt time.Time `json:"retryAt,omitzero"`
}

// ObjectFault is what is wrong with a cluster object as a whole.
type ObjectFault string

// The values of ObjectFault.
const (
	ObjectAbsent     ObjectFault = "Absent"
	ObjectUnreadable ObjectFault = "Unreadable"
)

// Privileges is what a NoPermission fault says is missing, and on which object.
type Privileges struct {
	On  Ref      `json:"on,omitzero"`
	IDs []string `json:"ids"`
}

// Reason is the kind of a Problem. Reports and metrics show it, so the values are fixed.
type Reason string

// Why something could not be read.
const (
	ReasonDNS                 Reason = "DNS"
	ReasonNetwork             Reason = "Network"
	ReasonTLS                 Reason = "TLS"
	ReasonTimeout             Reason = "Timeout"
	ReasonUnavailable         Reason = "ServiceUnavailable"
	ReasonLogin               Reason = "InvalidCredentials"
	ReasonLoginExpired        Reason = "LoginExpired"
	ReasonUsernameWithNewLine Reason = "UsernameWithNewLine"
	ReasonPasswordWithNewLine Reason = "PasswordWithNewLine"
	ReasonCredentialsMissing  Reason = "CredentialsMissing"
	ReasonCloudConfig         Reason = "CloudConfigUnreadable"
	ReasonNoPermission        Reason = "NoPermission"
	ReasonLimit               Reason = "LimitExceeded"
	// ReasonNotConfigured is that of a placeholder for a vCenter.
	ReasonNotConfigured Reason = "NotConfigured"
	// ReasonPending is that of a vCenter whose answer has not come yet. It is no finding.
	ReasonPending Reason = "Pending"
	ReasonFault   Reason = "Fault"
)

// Write saves the snapshot as JSON.
func (s *Snapshot) Write(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	return encoder.Encode(s)
}

// Parse reads what Write saved.
func Parse(data []byte) (*Snapshot, error) {
	if !utf8.Valid(data) {
		return nil, errors.New(`it is not the UTF-8 text that "operator check --save" writes`)
	}
	if err := measure(data); errors.As(err, new(limitError)) {
		return nil, err
	}
	s := &Snapshot{}
	err := json.Unmarshal(data, s)
	switch {
	case s.FormatVersion > FormatVersion:
		return nil, fmt.Errorf("it has format version %d and this build reads up to %d: use a newer operator", s.FormatVersion, FormatVersion)
	case err != nil:
		return nil, fmt.Errorf("it is not the UTF-8 JSON that \"operator check --save\" writes: %w", err)
	case s.FormatVersion < 1 || s.Cluster.Platform == "":
		return nil, errors.New(`it has no formatVersion or cluster.platform: give a file written by "operator check --save"`)
	}
	return s, s.markUnrecorded(data)
}
