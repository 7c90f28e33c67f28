import { build } from './steps/build.js';
import { install } from './steps/install.js';

await install();
await build();
