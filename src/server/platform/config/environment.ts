import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { parseConfig, type Config } from './config.ts';

/** Settings come from the environment, then from `.env` in the working folder. */
export function readConfig(): Config {
  const file = existsSync('.env') ? parseEnv(readFileSync('.env', 'utf8').replace(/^\uFEFF/, '')) : {};
  return parseConfig({ ...file, ...process.env });
}
