package basic

// watchEntryPoints notes a call into the free ROM at an address that it does not offer.
func (s *Session) watchEntryPoints() {}
