package connector

import (
	"crypto/rand"
	"crypto/x509/pkix"
	"encoding/base64"
	"net/http"
	"slices"
	"time"
)

const tokenLifetime = 10 * time.Minute

type grant struct {
	subject pkix.Name
	expires time.Time
}

// Subject returns the subject of a tenant's runtime. Its six values differ, so that no two can be swapped unseen.
func Subject(tenant, group string) pkix.Name {
	return pkix.Name{
		Organization: []string{tenant}, OrganizationalUnit: []string{group},
		Locality: []string{"Walldorf"}, Province: []string{"Baden"}, Country: []string{"DE"},
		CommonName: "*Runtime*",
	}
}

// NewURL returns a csrInfoUrl for Subject(tenant, group). It works once, within ten minutes.
func (s *Service) NewURL(tenant, group string) string {
	return s.csrInfoURL(s.newToken(Subject(tenant, group)))
}

// Tokens returns every token that has been handed out, so that a test can look for leaks.
func (s *Service) Tokens() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.issued)
}

func (s *Service) csrInfoURL(token string) string {
	return s.publicURL + csrInfoPath + "?token=" + token
}

func (s *Service) newToken(subject pkix.Name) string {
	random := make([]byte, 64)
	_, _ = rand.Read(random) // It never fails.
	token := base64.URLEncoding.EncodeToString(random)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.tokens[token] = grant{subject: subject, expires: s.now().Add(tokenLifetime)}
	s.issued = append(s.issued, token)
	return token
}

// withToken lets a request through to handle once for each token. Only a success spends it.
func (s *Service) withToken(handle func(http.ResponseWriter, *http.Request, pkix.Name) (succeeded bool)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		token := r.URL.Query().Get("token")
		s.mu.Lock()
		granted, known := s.tokens[token]
		delete(s.tokens, token)
		s.mu.Unlock()
		switch {
		case token == "":
			fail(w, http.StatusForbidden, "Token not provided.")
		case !known || s.now().After(granted.expires):
			fail(w, http.StatusForbidden, "Invalid token.")
		case !handle(w, r, granted.subject):
			s.mu.Lock()
			defer s.mu.Unlock()
			s.tokens[token] = granted
		}
	}
}
