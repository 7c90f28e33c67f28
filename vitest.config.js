import { defineConfig } from 'vitest/config';
import { findPostgres } from './scripts/steps/find-programs.js';

const apiTests = ['{src,test}/**/*.api.test.ts'];

/** Files share a worker's server, which takes a second to start. Each test makes its own centre. */
const shared = { isolate: false, testTimeout: 60_000, hookTimeout: 60_000 };

const databases = findPostgres() ? ['embedded', 'postgres'] : ['embedded'];
const setUpOf = (name) => `test/support/${name}.setup.ts`;

/** These make thousands of calls, so they run once: on PostgreSQL when it is there. */
const walksOfEveryRoute = ['test/guards/{access,bad-input,retries}.api.test.ts'];

const onDatabase = (name) => ({
  test: {
    ...shared,
    name,
    include: apiTests,
    exclude: name === databases.at(-1) ? [] : walksOfEveryRoute,
    globalSetup: setUpOf(name),
  },
});

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    maxWorkers: 2,
    projects: [
      { test: { ...shared, name: 'rules', include: ['{src,test/guards}/**/*.test.ts'], exclude: apiTests } },
      ...databases.map(onDatabase),
      {
        test: {
          ...shared,
          name: 'built',
          include: ['test/built/*.test.ts'],
          globalSetup: databases.map(setUpOf),
        },
      },
    ],
  },
});
