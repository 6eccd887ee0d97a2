version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, modernize, revive, unconvert, usestdlibvars, nolintlint]
  settings:
    misspell:
      ignore-rules: [colour, cancelled]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
