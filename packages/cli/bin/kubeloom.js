#!/usr/bin/env node
// A package manager links a command only if its file is there, and in a checkout `dist` comes later.
require('../dist/bin.js');
