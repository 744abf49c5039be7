package chartserver

import (
	"bytes"

	"github.com/ProtonMail/go-crypto/openpgp"
	"github.com/ProtonMail/go-crypto/openpgp/packet"
	"helm.sh/helm/v4/pkg/provenance"
)

// Signer is a PGP key that signs charts as "helm package --sign" does.
type Signer struct{ entity *openpgp.Entity }

// NewSigner makes a key.
func NewSigner() (Signer, error) {
	entity, err := openpgp.NewEntity("charts", "", "charts@example.test", &packet.Config{Algorithm: packet.PubKeyAlgoEdDSA})
	return Signer{entity}, err
}

// Keyring returns the public key as "gpg --export" writes it.
func (s Signer) Keyring() ([]byte, error) {
	var keyring bytes.Buffer
	err := s.entity.Serialize(&keyring)
	return keyring.Bytes(), err
}

// Sign returns the chart with a provenance file, which Publish and Push serve with it.
func (s Signer) Sign(chart Chart) (signed Chart, err error) {
	signatory := provenance.Signatory{Entity: s.entity}
	chart.Provenance, err = signatory.ClearSign(chart.Archive(), chart.Name+"-"+chart.Version+".tgz", []byte(chart.Under("")["Chart.yaml"]))
	return chart, err
}
