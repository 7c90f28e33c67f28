import { register } from 'tsx/esm/api';

// A thread inherits neither tsx's loader nor Vitest's, so it needs its own to read TypeScript.
register();
await import('./worker.ts');
