#!/usr/bin/env node
import { existsSync } from 'node:fs';

const built = new URL('../dist/server/cli.js', import.meta.url);

if (!existsSync(built)) {
  console.error('Frimousse is not built yet. Run "npm run build" first.');
  process.exit(1);
}

process.setSourceMapsEnabled(true);
await import(built.href);
