packages:
  - packages/*
  - bench
  - examples
  - tools

# These ship their binaries ready built, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - esbuild
  - node-pty

catalog:
  esbuild: ^0.28.2
  fast-check: ^4.11.1
  jiti: ^2.7.0
  libsql: ~0.5.29
  valibot: ^1.6.0
  vitest: ~4.1.12
  xstate: ^5.33.4
