import { build } from './steps/build.js';
import { install } from './steps/install.js';

await install();
await build();

// In this process, so that a signal reaches the server itself.
process.argv.splice(2, Infinity, 'serve');
await import('../bin/frimousse.js');
