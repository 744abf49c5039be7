package pki

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509/pkix"
	"errors"
	"fmt"

	"golang.org/x/sync/semaphore"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
)

// The sizes between which keys are made.
const (
	MinKeyBits = 2048
	MaxKeyBits = 4096
)

// KeyMaker makes RSA keys, few at a time, so that many renewals at once do not starve the Lease and the probes of CPU.
type KeyMaker struct{ turns *semaphore.Weighted }

// NewKeyMaker returns a KeyMaker.
func NewKeyMaker() KeyMaker { return KeyMaker{turns: semaphore.NewWeighted(2)} }

// Ensure returns the PEM key that it is given if that has at least the given size, and otherwise a new one.
func (m KeyMaker) Ensure(ctx context.Context, text []byte, bits int) ([]byte, error) {
	bits = min(max(bits, MinKeyBits), MaxKeyBits)
	if key, err := ParseKey(text); err == nil && key.N.BitLen() >= bits {
		return text, nil
	}
	if err := m.turns.Acquire(ctx, 1); err != nil {
		return nil, fmt.Errorf("wait for a turn to make a key: %w", err)
	}
	defer m.turns.Release(1)
	key, err := rsa.GenerateKey(rand.Reader, bits)
	if err != nil {
		return nil, fmt.Errorf("make a key: %w", err)
	}
	return keyutil.MarshalPrivateKeyToPEM(key)
}

// ParseKey reads a PEM RSA key in PKCS#1 or PKCS#8.
func ParseKey(text []byte) (*rsa.PrivateKey, error) {
	parsed, _ := keyutil.ParsePrivateKeyPEM(margin.ReplaceAll(text, nil))
	key, ok := parsed.(*rsa.PrivateKey)
	if !ok {
		return nil, errors.New("the key is not an RSA key in PEM")
	}
	return key, nil
}

// NewCSR returns a PEM signing request for a PEM key.
func NewCSR(keyText []byte, subject pkix.Name) ([]byte, error) {
	key, err := ParseKey(keyText)
	if err != nil {
		return nil, err
	}
	csr, err := certutil.MakeCSR(key, &subject, nil, nil)
	if err != nil {
		return nil, fmt.Errorf("make a signing request: %w", err)
	}
	return csr, nil
}
