import { join } from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { publicPages } from './scripts/steps/public-pages.js';

const here = (path) => join(import.meta.dirname, path);

const server = {
  publicDir: false,
  // The server needs the pages' addresses, and never loads a page.
  plugins: [
    {
      name: 'addresses-only',
      resolveDynamicImport: (_, importer) => (importer.endsWith('pages.ts') ? false : null),
    },
  ],
  // These are not installed with the package, so the public pages' renderer carries them.
  ssr: { noExternal: ['react', 'react-dom', 'lucide-react'] },
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: here('dist/server'),
    target: 'node20',
    sourcemap: true,
    rolldownOptions: {
      // Lucide's "use client" means nothing here.
      checks: { moduleLevelDirective: false },
      input: {
        cli: here('src/server/cli.ts'),
        worker: here('src/server/platform/worker/worker.ts'),
        site: here('src/web/app/site/answer.ts'),
      },
    },
  },
};

/** The shell would otherwise carry the list of every page's files. The other pages find theirs as they load. */
const everydayPages = /\/(dashboard|today|feed|my-planning|conversations|children|payments)-page-/;

const web = {
  root: here('src/web'),
  cacheDir: here('.cache/vite'),
  plugins: [react(), tailwindcss(), publicPages()],
  build: {
    outDir: here('dist/web'),
    emptyOutDir: true,
    manifest: true,
    modulePreload: {
      resolveDependencies: (file, files, { hostId }) =>
        hostId.includes('signed-in-routes') && /-page-/.test(file) && !everydayPages.test(file) ? [] : files,
    },
    rolldownOptions: { input: { index: here('src/web/index.html'), site: here('src/web/site.html') } },
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
  },
  server: {
    host: '127.0.0.1',
    strictPort: true,
    proxy: { '/api/': { target: `http://127.0.0.1:${process.env.PORT}` } },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? server : web));
