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
        foundations:
          files: ["**/internal/{diag,game,gametest,generate,insight,moves,parallel,search,yamlfile,tiled,rules,progress,archive}/**", "!$test"]
          list-mode: lax
          allow: [playproof/internal/diag$, playproof/internal/game$, playproof/internal/insight$, playproof/internal/moves$, playproof/internal/parallel$, playproof/internal/search$, playproof/internal/rules, playproof/internal/progress$]
          deny: [{pkg: playproof/, desc: "what games are built on knows no game"}]
        plain-rules:
          files: ["**/internal/*/world/**", "**/internal/puzzlescript/{syntax,compile}/**", "!$test"]
          deny:
            - {pkg: playproof/internal/search, desc: &trusted "the rules that proofs are replayed on share nothing with a prover"}
            - {pkg: playproof/internal/carrier/prove, desc: *trusted}
            - {pkg: playproof/internal/walrus/prove, desc: *trusted}
            - {pkg: playproof/internal/runner/prove, desc: *trusted}
            - {pkg: playproof/internal/puzzlescript/prove, desc: *trusted}
            - {pkg: playproof/internal/zurk/prove, desc: *trusted}
            - {pkg: playproof/internal/zurk/symbolic, desc: *trusted}
            - {pkg: playproof/internal/zurk/planner, desc: *trusted}
            - {pkg: playproof/internal/zurk/diagram, desc: *trusted}
        carrier:
          files: ["**/internal/carrier/**", "!$test"]
          list-mode: lax
          allow: [playproof/internal/carrier, playproof/internal/diag$, playproof/internal/game$, playproof/internal/generate$, playproof/internal/moves$, playproof/internal/search$, playproof/internal/yamlfile$]
          deny: &others [{pkg: playproof/, desc: "a game knows no other game, and nothing above it"}]
        walrus:
          files: ["**/internal/walrus/**", "!$test"]
          list-mode: lax
          allow: [playproof/internal/walrus, playproof/internal/diag$, playproof/internal/game$, playproof/internal/generate$, playproof/internal/moves$, playproof/internal/search$, playproof/internal/tiled$]
          deny: *others
        zurk:
          files: ["**/internal/zurk/**", "!$test"]
          list-mode: lax
          allow: [playproof/internal/zurk, playproof/internal/diag$, playproof/internal/game$, playproof/internal/generate$, playproof/internal/moves$, playproof/internal/search$]
          deny: *others
        runner:
          files: ["**/internal/runner/**", "!$test"]
          list-mode: lax
          allow: [playproof/internal/runner, playproof/internal/diag$, playproof/internal/game$, playproof/internal/generate$, playproof/internal/moves$, playproof/internal/search$, playproof/internal/yamlfile$]
          deny: *others
        puzzlescript:
          files: ["**/internal/puzzlescript/**", "!$test"]
          list-mode: lax
          allow: [playproof/internal/puzzlescript, playproof/internal/diag$, playproof/internal/game$, playproof/internal/generate$, playproof/internal/moves$, playproof/internal/search$]
          deny: *others
        any-game:
          files: ["**/internal/{campaign,catalog,check,cli,disk,engine,grade,handout,link,mend,scorm,roster,site,workspace}/**", "!**/internal/cli/zurk*.go", "!$test"]
          deny:
            - {pkg: playproof/internal/games, desc: "the list of the games is passed in"}
            - {pkg: playproof/internal/carrier, desc: &listed "only internal/games names the games"}
            - {pkg: playproof/internal/walrus, desc: *listed}
            - {pkg: playproof/internal/zurk, desc: *listed}
            - {pkg: playproof/internal/runner, desc: *listed}
            - {pkg: playproof/internal/puzzlescript, desc: *listed}
        portable:
          files: ["**/internal/**", "!**/internal/{cli,disk,site,workspace}/**", "!**/{sheetgen,rules/generate}/**", "!$test"]
          deny:
            - {pkg: os, desc: "this runs in the browser too: take a game.File or an io.Writer"}
            - {pkg: net, desc: "this runs in the browser too"}
            - {pkg: playproof/internal/disk, desc: "this runs in the browser too: take a game.File"}
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
