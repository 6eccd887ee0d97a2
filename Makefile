export CGO_ENABLED := 0

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
RELEASE := -trimpath -ldflags '-s -w -X main.version=$(VERSION)'
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64
WEB ?= dist/web
SHA256 := $(if $(shell command -v sha256sum),sha256sum,shasum -a 256)

.PHONY: build test lint rom figures bench web dist clean

build:
	go build -o bin/coco ./cmd/coco

test:
	go test ./...

lint:
	go vet ./...
	GOOS=js GOARCH=wasm go vet ./cmd/coco/web ./cmd/coco/internal/window
	golangci-lint run ./...
	GOOS=js GOARCH=wasm golangci-lint run ./cmd/coco/web ./cmd/coco/internal/window

# The ROM images and the Go constants that come from their source.
rom:
	go generate ./rom

# ONLY picks a group: biometrics, backprop, digits or autonet.
figures:
	@go run ./cmd/figures $(ONLY)

# ONLY picks a group: rom, native, pace or commands.
bench:
	@go build -o bin/coco ./cmd/coco
	@go run ./cmd/bench $(ONLY)

web:
	mkdir -p $(WEB)
	GOOS=js GOARCH=wasm go build $(RELEASE) -o $(WEB)/coco.wasm ./cmd/coco/web
	install -m 644 cmd/coco/web/index.html "$$(go env GOROOT)/lib/wasm/wasm_exec.js" $(WEB)

dist: build
	rm -f dist/coco-*.tar.gz dist/coco-*.zip
	$(MAKE) $(addprefix archive-,$(PLATFORMS))
	cd dist && $(SHA256) coco-* > SHA256SUMS

archive-%: name = coco-$(VERSION)-$*
archive-%: stage = bin/$*/$(name)
archive-%:
	rm -rf bin/$* && mkdir -p dist $(stage)/completions
	GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) go build $(RELEASE) -o $(stage)/ ./cmd/coco
	cp -R README.md CHANGELOG.md docs $(stage)
	bin/coco completion bash > $(stage)/completions/coco.bash
	bin/coco completion zsh > $(stage)/completions/_coco
	bin/coco completion fish > $(stage)/completions/coco.fish
	bin/coco completion powershell > $(stage)/completions/coco.ps1
	go run ./cmd/archive dist/$(name)$(if $(findstring windows,$*),.zip,.tar.gz) bin/$*
	rm -rf bin/$*

clean:
	rm -rf bin dist
