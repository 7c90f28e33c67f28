import { install } from './steps/install.js';
import { runTool } from './steps/run.js';

await install();
runTool(['oxfmt'], ['--check']);
runTool(['oxlint'], ['--deny-warnings']);
runTool(['oxlint'], ['--deny-warnings', '--type-aware', '--config', '.oxlintrc.typed.json', 'src']);
runTool(['typescript', 'tsc'], []);
console.log('Formatting, lint and types are clean.');
