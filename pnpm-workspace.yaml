packages:
  - packages/*
  - apps/*
  - tools/*

# No dependency needs its install script, and the root's `prepare` is for installs from git.
ignoreScripts: true
updateNotifier: false

# The toolchain is declared in tools/workspace and run from the root.
publicHoistPattern:
  - '@eslint/js'
  - '@microsoft/api-extractor'
  - '@nx/*'
  - '@swc/*'
  - '@types/jest'
  - eslint
  - jest
  - nx
  - pnpm
  - prettier
  - tsx
  - typedoc
  - typescript-eslint
