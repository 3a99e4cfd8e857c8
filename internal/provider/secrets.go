package provider

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"strings"
)

// secrets are the HMAC-SHA256 keys that are live at once. The first signs samples.
type secrets [][]byte

// newSecrets checks each secret, and turns it into a key with decode.
func newSecrets(option string, texts []string, decode func(string) ([]byte, error)) (secrets, error) {
	if len(texts) == 0 {
		return nil, &OptionError{option, "it is required"}
	}
	keys := make(secrets, len(texts))
	for i, text := range texts {
		key, err := decode(text)
		switch {
		case strings.TrimSpace(text) != text:
			return nil, entryError(option, i, len(texts), "it begins or ends with blank space: remove that")
		case err != nil:
			return nil, entryError(option, i, len(texts), err.Error())
		case len(key) == 0:
			return nil, entryError(option, i, len(texts), "it is empty: if it comes from the environment, set the variable")
		}
		keys[i] = key
	}
	return keys, nil
}

// entryError is a fault in entry i of an option that lists n.
func entryError(option string, i, n int, problem string) error {
	if n > 1 {
		problem = fmt.Sprintf("entry %d: %s", i+1, problem)
	}
	return &OptionError{option, problem}
}

// sign returns the first key's signature of prefix and body.
func (s secrets) sign(prefix string, body []byte) []byte { return mac(s[0], prefix, body) }

// verify checks that some key made one of the signatures. The body is hashed once for each key,
// however many signatures a sender offers.
func (s secrets) verify(prefix string, body []byte, signatures ...[]byte) error {
	for _, key := range s {
		want := mac(key, prefix, body)
		for _, signature := range signatures {
			if hmac.Equal(signature, want) {
				return nil
			}
		}
	}
	return refuse(Forged, "no configured secret made the signature")
}

func mac(key []byte, prefix string, body []byte) []byte {
	h := hmac.New(sha256.New, key)
	h.Write([]byte(prefix))
	h.Write(body)
	return h.Sum(nil)
}
