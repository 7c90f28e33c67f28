import { nodeFlags } from '../test/support/node-flags.js';
import { build } from './steps/build.js';
import { findChromium, findPostgres, findRclone } from './steps/find-programs.js';
import { install } from './steps/install.js';
import { run, runTogether, toolPath } from './steps/run.js';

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

await install();

const vitest = [...nodeFlags, toolPath('vitest'), 'run'];
const playwright = [...nodeFlags, toolPath('@playwright/test', 'playwright'), 'test'];

const [domain] = process.argv.slice(2);
if (domain) {
  const projects = ['rules', findPostgres() ? 'postgres' : 'embedded'].map((name) => `--project=${name}`);
  run(process.execPath, [...vitest, ...projects, `features/${domain}/`]);
  process.exit(0);
}

await build();
// Both runners need it, and would otherwise race to make it.
const { tsImport } = await import('tsx/esm/api');
const { default: prepareTemplate } = await tsImport('../test/support/embedded.setup.ts', import.meta.url);
await prepareTemplate();

// Side by side, each fills the other's waits, and so needs one worker fewer than alone.
const suites = findChromium()
  ? { Vitest: [...vitest, '--maxWorkers=2'], Playwright: [...playwright, '--workers=2'] }
  : { Vitest: vitest };
const outcomes = await runTogether(Object.values(suites));
const failed = Object.keys(suites).filter((_, rank) => !outcomes[rank]);

for (const part of skipped) console.log(`SKIPPED: ${part}`);
for (const name of failed) console.error(`FAILED: the tests that ${name} runs. Its report is above.`);
process.exitCode = failed.length > 0 ? 1 : 0;
