import { build } from './steps/build.js';
import { install } from './steps/install.js';
import { runTool } from './steps/run.js';

await install();
await build();
runTool(['tsx'], ['bench/run.ts', ...process.argv.slice(2)]);
