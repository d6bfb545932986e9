version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, gocritic, misspell, nolintlint, revive, unconvert, unparam]
  settings:
    misspell:
      ignore-rules: [ornage]
    # The import rules of docs/architecture.md.
    depguard:
      rules:
        format:
          files: ["**/internal/format/**", "!$test"]
          list-mode: lax
          allow: [playproof/internal/format, playproof/internal/games/game$]
          deny: [{pkg: playproof/, desc: "a file format knows no game, and nothing above it"}]
        prover:
          files: ["**/internal/prove/**", "**/internal/games/{game,moves}/**", "!$test"]
          list-mode: lax
          allow: [playproof/internal/format, playproof/internal/prove, playproof/internal/games/game$]
          deny: [{pkg: playproof/, desc: "what games are built on knows no game"}]
        plain-rules:
          files: ["**/internal/games/*/{world,syntax,compile,wdl,play}/**", "**/internal/prove/{referee,verify}/**", "!$test"]
          deny:
            - {pkg: playproof/internal/prove/search, desc: &plain "the rules that proofs are replayed on share nothing with a prover"}
            - {pkg: playproof/internal/prove/diagram, desc: *plain}
            - {pkg: playproof/internal/games/carrier/prove, desc: *plain}
            - {pkg: playproof/internal/games/walrus/prove, desc: *plain}
            - {pkg: playproof/internal/games/zurk/prove, desc: *plain}
            - {pkg: playproof/internal/games/runner/prove, desc: *plain}
            - {pkg: playproof/internal/games/puzzlescript/prove, desc: *plain}
            - {pkg: playproof/internal/games/python/prove, desc: *plain}
        trusted:
          files: ["**/internal/games/*/{world,syntax,compile,wdl,play,prove}/**", "!$test"]
          deny:
            - {pkg: playproof/internal/games/carrier/find, desc: &finder "nothing that a verdict rests on imports a finder: it is passed in"}
            - {pkg: playproof/internal/games/walrus/find, desc: *finder}
            - {pkg: playproof/internal/games/zurk/find, desc: *finder}
            - {pkg: playproof/internal/games/runner/find, desc: *finder}
            - {pkg: playproof/internal/games/puzzlescript/find, desc: *finder}
            - {pkg: playproof/internal/games/python/find, desc: *finder}
        carrier:
          files: ["**/internal/games/carrier/**", "!$test"]
          list-mode: lax
          allow: [playproof/internal/games/carrier, playproof/internal/games/game$, playproof/internal/games/moves$, playproof/internal/format, playproof/internal/prove, playproof/internal/author/generate$]
          deny: &others [{pkg: playproof/, desc: "a game knows no other game, and nothing above it"}]
        walrus:
          files: ["**/internal/games/walrus/**", "!$test"]
          list-mode: lax
          allow: [playproof/internal/games/walrus, playproof/internal/games/game$, playproof/internal/games/moves$, playproof/internal/format, playproof/internal/prove, playproof/internal/author/generate$]
          deny: *others
        zurk:
          files: ["**/internal/games/zurk/**", "!$test"]
          list-mode: lax
          allow: [playproof/internal/games/zurk, playproof/internal/games/game$, playproof/internal/games/moves$, playproof/internal/format, playproof/internal/prove, playproof/internal/author/generate$]
          deny: *others
        runner:
          files: ["**/internal/games/runner/**", "!$test"]
          list-mode: lax
          allow: [playproof/internal/games/runner, playproof/internal/games/game$, playproof/internal/games/moves$, playproof/internal/format, playproof/internal/prove, playproof/internal/author/generate$]
          deny: *others
        puzzlescript:
          files: ["**/internal/games/puzzlescript/**", "!$test"]
          list-mode: lax
          allow: [playproof/internal/games/puzzlescript, playproof/internal/games/game$, playproof/internal/games/moves$, playproof/internal/format, playproof/internal/prove, playproof/internal/author/generate$]
          deny: *others
        python:
          files: ["**/internal/games/python/**", "!$test"]
          list-mode: lax
          allow: [playproof/internal/games/python, playproof/internal/games/game$, playproof/internal/games/moves$, playproof/internal/format, playproof/internal/prove, playproof/internal/author/generate$]
          deny: *others
        any-game:
          files: ["**/internal/{app,author,classroom,content}/**", "!**/internal/app/cli/zurk*.go", "!$test"]
          deny:
            - {pkg: playproof/internal/games$, desc: &listed "only internal/games names the games, and its list is passed in"}
            - {pkg: playproof/internal/games/carrier, desc: *listed}
            - {pkg: playproof/internal/games/walrus, desc: *listed}
            - {pkg: playproof/internal/games/zurk, desc: *listed}
            - {pkg: playproof/internal/games/runner, desc: *listed}
            - {pkg: playproof/internal/games/puzzlescript, desc: *listed}
            - {pkg: playproof/internal/games/python, desc: *listed}
        portable:
          files: ["**/internal/**", "!**/internal/app/{cli,disk,lsp,site,workspace}/**", "!**/internal/testkit/**", "!**/{sheetgen,rules/generate}/**", "!$test"]
          deny:
            - {pkg: os, desc: "this runs in the browser too: take a game.File or an io.Writer"}
            - {pkg: net, desc: "this runs in the browser too"}
            - {pkg: playproof/internal/app/disk, desc: "this runs in the browser too: take a game.File"}
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
