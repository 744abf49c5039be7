package snapshot

// KeyProvider is a source of encryption keys in vCenter.
type KeyProvider struct {
	Name string `json:"name"`
	// Default is true if it is vCenter's default, or that of some of its objects.
	Default bool `json:"default,omitempty"`
	// Native is true for one that vCenter runs by itself. Such a one gives no key until it is BackedUp.
	Native   bool  `json:"native,omitempty"`
	BackedUp *bool `json:"backedUp,omitempty"`
}
