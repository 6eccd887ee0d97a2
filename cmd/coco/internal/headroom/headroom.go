// Package headroom spares a short run most of its garbage collections.
//
// Ebitengine allocates megabytes as it is initialized, in every command, and
// from an empty heap that sets off a collection every few milliseconds. This
// package is initialized sooner, since it imports only the runtime and its path
// sorts first. runtime/debug, which could set the pace directly, comes too late.
package headroom

import "runtime"

// ballast counts as live heap, and so puts off the next collection. It is
// never touched, so the host gives it no memory.
var ballast = make([]byte, 16<<20)

// Release lets collections after the next one keep their usual pace.
func Release() {
	runtime.KeepAlive(ballast)
	ballast = nil
}
