#!/usr/bin/env node
/* eslint-disable @typescript-eslint/no-require-imports, no-undef -- CommonJS spares Node loading its ES module loader. */
require("../dist/launch.cjs");
