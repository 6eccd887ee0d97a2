package programs

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
)

// published holds the listings of Aaron Banerjee's article on neural networks,
// by checksum. Their text is not ours to ship.
var published = map[string]Program{
	"38cae8b89f2960a5d87f94cc1cf30b08e0043a25390bd1f834aab31c2c84bff5": {
		Name:  "banerjee-or",
		About: About{Summary: "Aaron Banerjee's single neuron, which learns the OR gate"},
	},
	"ad2ceed1a66e7d8c8232ae399d2317aabab5542d45bada3569043affbace2fdc": {
		Name:  "banerjee-xor",
		About: About{Summary: "Aaron Banerjee's two-layer network, which learns XOR"},
	},
	"39b88a047c4f4da7077d339c17fb6deaccc37b84cb0dc6e0bafcd0727b2f9eb6": {
		Name:  "banerjee-identifier",
		About: About{Summary: "Aaron Banerjee's network that tells typists apart"},
	},
}

// checksum is the SHA-256 of a listing without its white space, which differs
// between copies of an article.
func checksum(source []byte) string {
	sum := sha256.Sum256(bytes.Join(bytes.Fields(source), nil))
	return hex.EncodeToString(sum[:])
}
