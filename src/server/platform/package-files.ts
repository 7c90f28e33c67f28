import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** This code runs from `src/` in development and from `dist/` once built, at different depths. */
function findPackageRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : findPackageRoot(dirname(folder));
}

const root = findPackageRoot(import.meta.dirname);

export const migrationsFolder = join(root, 'migrations');
export const builtServerFolder = join(root, 'dist', 'server');
export const builtPagesFolder = join(root, 'dist', 'web');
export const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as {
  version: string;
};

/** Reads a file that a dependency ships, such as a font. */
export function readDependencyFile(specifier: string): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve(specifier));
}
