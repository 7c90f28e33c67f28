import { defineConfig } from 'vitest/config';
import { findPostgres } from './scripts/steps/find-programs.js';
import { nodeFlags } from './test/support/node-flags.js';

const apiTests = ['{src,test}/**/*.api.test.ts'];

/** Files share a worker's server, which takes a second to start. Each test makes its own centre. */
const shared = { isolate: false, execArgv: nodeFlags, testTimeout: 60_000, hookTimeout: 60_000 };

const databases = findPostgres() ? ['embedded', 'postgres'] : ['embedded'];
const setUpOf = (name) => `test/support/${name}.setup.ts`;

/** These make thousands of calls, so they run once: on PostgreSQL when it is there. */
const walksOfEveryRoute = ['test/guards/{access,bad-input,retries}.api.test.ts'];

/** With PostgreSQL there, the embedded database runs these. The browser tests and the built command's run on it too. */
const sample = [
  'src/server/platform/{db,backup,http,live,mail,storage}/*.api.test.ts',
  'test/{releases/*,guards/isolation}.api.test.ts',
  'src/server/features/**/{sign-in,children,assignments,attendance,accounts}.api.test.ts',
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
    // One more than a small machine has cores, since a worker often waits for its database.
    maxWorkers: 3,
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
