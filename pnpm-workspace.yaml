packages:
  - packages/*
  - apps/*

# `npm start` and `npm test` install on first use, with no question asked.
verifyDepsBeforeRun: install
confirmModulesPurge: false
onlyBuiltDependencies:
  - esbuild
# Only the manifest analyzer's command line uses it.
ignoredBuiltDependencies:
  - rs-module-lexer

catalog:
  esbuild: 0.28.2
  fast-check: 4.11.1
  lit: ^3.3.3
  playwright: 1.66.1
  tsx: ^4.20.0
  vite: 8.4.5
  vitest: 4.1.12
