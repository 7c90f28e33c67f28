/* npm runs this before it packs the project or installs it from git, and after a plain `npm install`. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './steps/build.js';
import { install } from './steps/install.js';
import { root } from './steps/run.js';

// Its own install is not the global one, or the dry run, that npm may be in the middle of.
for (const name of ['global', 'location', 'prefix', 'dry_run']) delete process.env[`npm_config_${name}`];

if (!existsSync(join(root, 'node_modules', 'vite'))) await install();
await build();
