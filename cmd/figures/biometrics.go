package main

import "slices"

func measureBiometrics() ([]figure, error) {
	typists, err := measureTypist()
	if err != nil {
		return nil, err
	}
	signatures, err := measureSignature()
	return slices.Concat(typists, signatures), err
}
