import { defineConfig } from 'vitest/config';
import { findPostgres } from './scripts/steps/find-programs.js';

const apiTests = ['{src,test}/**/*.api.test.ts'];

/** Files share a worker's server, which takes a second to start. Each test makes its own centre. */
const shared = { isolate: false, testTimeout: 60_000, hookTimeout: 60_000 };

const databases = findPostgres() ? ['embedded', 'postgres'] : ['embedded'];
const setUpOf = (name) => `test/support/${name}.setup.ts`;

/** These make thousands of calls, so they run once: on PostgreSQL when it is there. */
const walksOfEveryRoute = ['test/guards/{access,bad-input,retries}.api.test.ts'];

/** With PostgreSQL there, the embedded database runs the platform's tests and one story of each domain. */
const stories = 'sign-in,children,assignments,attendance,accounts,erasure,demo';
const sample = [
  '{src/server/platform,test}/**/*.api.test.ts',
  `src/server/features/**/{${stories}}.api.test.ts`,
];

const onDatabase = (name) => ({
  test: {
    ...shared,
    name,
    include: name === databases.at(-1) || process.env.DATABASES === 'all' ? apiTests : sample,
    exclude: name === databases.at(-1) ? [] : walksOfEveryRoute,
    setupFiles: 'test/support/cheap-hashing.ts',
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
