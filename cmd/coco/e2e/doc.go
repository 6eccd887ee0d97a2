// Package e2e holds the tests that drive the built command as a person would:
// the window under Xvfb, the terminal in a pseudo-terminal, the web page in
// headless Chromium, and the commands in the README.
package e2e
