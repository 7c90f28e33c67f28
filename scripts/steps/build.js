import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { root, runTool } from './run.js';
import { unlessUpToDate } from './stamp.js';

/** Compressed once here, so that the server never does it. */
function precompress(folder) {
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!/\.(js|css|html|svg)$/.test(name)) continue;
    const path = join(folder, name);
    const content = readFileSync(path);
    writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
    writeFileSync(`${path}.br`, brotliCompressSync(content));
  }
}

export async function build() {
  const inputs = ['src', 'package-lock.json', 'vite.config.js', 'scripts/steps/build.js'];
  await unlessUpToDate('dist/.built', inputs, () => {
    console.log('Building…');
    const production = { NODE_ENV: 'production' };
    runTool(['vite'], ['build', '--logLevel', 'warn'], production);
    runTool(['vite'], ['build', '--ssr', '--logLevel', 'warn'], production);
    precompress(join(root, 'dist', 'web'));
  });
}
