package connector

import (
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"strings"
)

const (
	tokensPath  = "/v1/runtimes/tokens"
	csrInfoPath = "/v1/runtimes/signingRequests/info"
	signPath    = "/v1/runtimes/certificates"
	infoPath    = "/v1/runtimes/management/info"
	renewPath   = "/v1/runtimes/certificates/renewals"
	revokePath  = "/v1/runtimes/certificates/revocations"
)

// fields is a JSON object. The answers are spelt out here, and share no type with the client that they test.
type fields map[string]string

func (s *Service) adminRoutes() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("POST "+tokensPath, func(w http.ResponseWriter, r *http.Request) {
		tenant, group := r.Header.Get("Tenant"), r.Header.Get("Group")
		if tenant == "" || group == "" {
			fail(w, http.StatusBadRequest, "Required headers not specified.")
			return
		}
		token := s.newToken(Subject(tenant, group))
		reply(w, http.StatusCreated, fields{"url": s.csrInfoURL(token), "token": token})
	})
	routes.HandleFunc("POST "+revokePath, func(w http.ResponseWriter, r *http.Request) {
		var body fields
		if json.NewDecoder(r.Body).Decode(&body) != nil || body["hash"] == "" {
			fail(w, http.StatusBadRequest, "Hash not provided.")
			return
		}
		s.Revoke(body["hash"])
		w.WriteHeader(http.StatusCreated)
	})
	return routes
}

func (s *Service) publicRoutes() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET "+csrInfoPath, s.faulty(CSRInfo, s.withToken(func(w http.ResponseWriter, _ *http.Request, subject pkix.Name) bool {
		reply(w, http.StatusOK, map[string]any{
			"csrUrl":      s.publicURL + signPath + "?token=" + s.newToken(subject),
			"api":         fields{"infoUrl": s.InfoURL, "certificatesUrl": s.publicURL + signPath},
			"certificate": describe(subject),
		})
		return true
	})))
	routes.Handle("POST "+signPath, s.faulty(Sign, s.withToken(s.sign)))
	return routes
}

func (s *Service) gatewayRoutes() http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET "+infoPath, s.faulty(ManagementInfo, func(w http.ResponseWriter, r *http.Request) {
		subject := clientSubject(r)
		reply(w, http.StatusOK, map[string]fields{
			"clientIdentity": {"tenant": first(subject.Organization), "group": first(subject.OrganizationalUnit)},
			"urls":           {"renewCertUrl": s.gatewayURL + renewPath, "revokeCertUrl": s.gatewayURL + revokePath},
			"certificate":    describe(subject),
		})
	}))
	routes.Handle("POST "+renewPath, s.faulty(Renew, func(w http.ResponseWriter, r *http.Request) {
		client := r.TLS.PeerCertificates[0]
		if s.Revoked(Fingerprint(client)) {
			fail(w, http.StatusForbidden, "Certificate has been revoked.")
			return
		}
		s.sign(w, r, clientSubject(r))
	}))
	routes.Handle("POST "+revokePath, s.faulty(Revoke, func(w http.ResponseWriter, r *http.Request) {
		s.Revoke(Fingerprint(r.TLS.PeerCertificates[0]))
		w.WriteHeader(http.StatusCreated)
	}))
	return routes
}

// clientSubject reads the tenant as the real service does: from the gateway's escaped text, and up to the first comma.
func clientSubject(r *http.Request) pkix.Name {
	subject := r.TLS.PeerCertificates[0].Subject
	if tenant, _, cut := strings.Cut(first(subject.Organization), ","); cut {
		subject.Organization = []string{tenant + `\`}
	}
	return subject
}

// ReadCSR returns the signing request in a Sign or Renew call. If there is none, it has answered the call.
func ReadCSR(w http.ResponseWriter, r *http.Request) (*x509.CertificateRequest, bool) {
	var body fields
	if err := json.NewDecoder(r.Body).Decode(&body); err != nil {
		fail(w, http.StatusInternalServerError, "Error while unmarshalling request body.")
		return nil, false
	}
	text, err := base64.StdEncoding.DecodeString(body["csr"])
	if err != nil {
		fail(w, http.StatusBadRequest, "There was an error while parsing the base64 content.")
		return nil, false
	}
	block, _ := pem.Decode(text)
	if block == nil || block.Type != "CERTIFICATE REQUEST" {
		fail(w, http.StatusBadRequest, "Error while decoding pem block.")
		return nil, false
	}
	csr, err := x509.ParseCertificateRequest(block.Bytes)
	if err == nil {
		err = csr.CheckSignature()
	}
	if err != nil {
		fail(w, http.StatusBadRequest, "Error while parsing CSR: "+err.Error())
		return nil, false
	}
	return csr, true
}

func (s *Service) sign(w http.ResponseWriter, r *http.Request, subject pkix.Name) bool {
	csr, ok := ReadCSR(w, r)
	if !ok {
		return false
	}
	got := attributes(csr.Subject)
	for i, want := range attributes(subject) {
		if got[i] != want {
			fail(w, http.StatusBadRequest, fmt.Sprintf("CSR: Invalid %s provided.", want.name))
			return false
		}
	}
	// The real service signs with the CSR's algorithm, which its RSA key cannot do for another kind of key.
	answer, err := s.Issue(csr.Subject, csr.PublicKey, func(c *x509.Certificate) { c.SignatureAlgorithm = csr.SignatureAlgorithm })
	if err != nil {
		fail(w, http.StatusInternalServerError, "Error while creating certificate: "+err.Error())
		return false
	}
	reply(w, http.StatusCreated, answer)
	return true
}

type attribute struct{ name, value string }

func attributes(subject pkix.Name) []attribute {
	return []attribute{
		{"organization", first(subject.Organization)}, {"organizational unit", first(subject.OrganizationalUnit)},
		{"locality", first(subject.Locality)}, {"province", first(subject.Province)},
		{"country", first(subject.Country)}, {"common name", subject.CommonName},
	}
}

func describe(subject pkix.Name) fields {
	a := attributes(subject)
	return fields{
		"subject":       fmt.Sprintf("O=%s,OU=%s,L=%s,ST=%s,C=%s,CN=%s", a[0].value, a[1].value, a[2].value, a[3].value, a[4].value, a[5].value),
		"extensions":    "",
		"key-algorithm": "rsa2048",
	}
}

func first(values []string) string {
	if len(values) == 0 {
		return ""
	}
	return values[0]
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // The client has left.
}

func fail(w http.ResponseWriter, status int, message string) {
	reply(w, status, map[string]any{"code": status, "error": message})
}
