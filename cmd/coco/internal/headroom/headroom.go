// Package headroom spares a short run most of its garbage collections.
//
// Ebitengine allocates megabytes as it is initialized, in every command, and
// from an empty heap that sets off a collection every few milliseconds. This
// package is initialized sooner, since it imports nothing and its path sorts
// first. runtime/debug, which could set the pace directly, comes too late.
package headroom

// Ballast counts as live heap, and so puts off the next collection. It is
// never touched, so the host gives it no memory.
var Ballast = make([]byte, 16<<20)
