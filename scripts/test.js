import { nodeFlags } from '../test/support/node-flags.js';
import { build } from './steps/build.js';
import { findChromium, findPostgres, findRclone } from './steps/find-programs.js';
import { install } from './steps/install.js';
import { run, toolPath } from './steps/run.js';

const skipped = [
  !findPostgres() &&
    'the API tests on PostgreSQL, and the tests of two instances. Install its server (apt install postgresql), ' +
      'or set POSTGRES_BIN to the folder that holds initdb.',
  !findRclone() &&
    'the tests of S3 storage and of two instances. Install rclone 1.65 or later ' +
      '(micromamba create -p .cache/rclone -c conda-forge rclone), or set RCLONE_PATH to the program.',
  !findChromium() &&
    'the browser tests. Install Chrome or Chromium (apt install chromium), or set CHROMIUM_PATH to the program.',
].filter(Boolean);

if (skipped.length > 0 && process.env.CI === 'true') {
  for (const part of skipped) console.error(`CI=true allows no skip, and this machine cannot run ${part}`);
  process.exit(1);
}

const runTests = (tool, words) => run(process.execPath, [...nodeFlags, toolPath(...tool), ...words]);

await install();

const [domain] = process.argv.slice(2);
if (domain) {
  const projects = ['rules', findPostgres() ? 'postgres' : 'embedded'].map((name) => `--project=${name}`);
  runTests(['vitest'], ['run', ...projects, `features/${domain}/`]);
  process.exit(0);
}

await build();
runTests(['vitest'], ['run']);
if (findChromium()) runTests(['@playwright/test', 'playwright'], ['test']);
for (const part of skipped) console.log(`SKIPPED: ${part}`);
