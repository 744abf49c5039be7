package protocol

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"clustersteward.io/operator/pkg/apis/connection/v1alpha1"
	"clustersteward.io/operator/pkg/connection/failure"
	"clustersteward.io/operator/pkg/connection/pki"
)

// call is one of the protocol's five. Its name is a metric's label, and its purpose starts an error's text.
type call struct{ name, method, purpose string }

// CSRInfo is what a one-time URL is traded for. CSRURL holds the next token.
type CSRInfo struct {
	CSRURL string `json:"csrUrl"`
	API    struct {
		InfoURL string `json:"infoUrl"`
	} `json:"api"`
	Certificate Requirements `json:"certificate"`
}

// ManagementInfo says where a certificate is renewed and revoked.
type ManagementInfo struct {
	URLs struct {
		Renew  string `json:"renewCertUrl"`
		Revoke string `json:"revokeCertUrl"`
	} `json:"urls"`
	Certificate Requirements `json:"certificate"`
}

// Requirements are what the service asks of a signing request.
type Requirements struct {
	Subject      string `json:"subject"`
	KeyAlgorithm string `json:"key-algorithm"`
}

// KeyBits returns the RSA key size that the service asks for, or zero.
func (r Requirements) KeyBits() int {
	bits, _ := strconv.Atoi(strings.TrimPrefix(strings.ToLower(r.KeyAlgorithm), "rsa"))
	return bits
}

// Validate says why an enrolment could not finish with this answer.
func (i *CSRInfo) Validate() error {
	_, err := pki.ParseSubject(i.Certificate.Subject)
	if i.Certificate.KeyBits() > pki.MaxKeyBits {
		err = fmt.Errorf("it asks for a key of more than the limit of %d bits", pki.MaxKeyBits)
	}
	// Kyma's service gives no infoUrl unless it is told to. Only renewal needs one, and it can be set later.
	if i.API.InfoURL != "" {
		err = errors.Join(err, CheckURL("api.infoUrl", i.API.InfoURL))
	}
	if err := errors.Join(err, CheckURL("csrUrl", i.CSRURL)); err != nil {
		return failure.New(v1alpha1.ReasonInvalidResponse, "the service's answer is unusable: %s", Redact(err.Error(), i.CSRURL))
	}
	return nil
}

type signingRequest struct {
	CSR []byte `json:"csr"`
}

// CSRInfo spends the token in a one-time URL.
func (c *Client) CSRInfo(ctx context.Context, url string) (*CSRInfo, error) {
	return exchange[CSRInfo](ctx, c, call{"csr_info", http.MethodGet, "redeem the token"}, url, nil)
}

// Sign spends the token in a CSRInfo's CSRURL on a PEM signing request.
func (c *Client) Sign(ctx context.Context, url string, csr []byte) (*pki.Answer, error) {
	return exchange[pki.Answer](ctx, c, call{"sign", http.MethodPost, "ask for the certificate"}, url, &signingRequest{CSR: csr})
}

// ManagementInfo checks the connection. It succeeds for a revoked certificate too.
func (c *Client) ManagementInfo(ctx context.Context, url string) (*ManagementInfo, error) {
	return exchange[ManagementInfo](ctx, c, call{"management_info", http.MethodGet, "check the connection"}, url, nil)
}

// Renew asks for a successor to the client's certificate.
func (c *Client) Renew(ctx context.Context, info *ManagementInfo, csr []byte) (*pki.Answer, error) {
	if err := CheckURL("the service's renewCertUrl", info.URLs.Renew); err != nil {
		return nil, failure.New(v1alpha1.ReasonInvalidResponse, "%w", err)
	}
	return exchange[pki.Answer](ctx, c, call{"renew", http.MethodPost, "renew the certificate"}, info.URLs.Renew, &signingRequest{CSR: csr})
}

// Revoke revokes the client's certificate.
func (c *Client) Revoke(ctx context.Context, info *ManagementInfo) error {
	if err := CheckURL("the service's revokeCertUrl", info.URLs.Revoke); err != nil {
		return failure.New(v1alpha1.ReasonInvalidResponse, "%w", err)
	}
	return c.do(ctx, call{"revoke", http.MethodPost, "revoke the certificate"}, info.URLs.Revoke, nil, func([]byte) error { return nil })
}
