import { sql } from 'drizzle-orm';
import { getHealth, getOpenApi, getReadiness } from '#contract/features/hosting/system/endpoints.ts';
import { after, day } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Feature } from '#server/platform/feature.ts';
import { forgetOldKeys } from '#server/platform/http/idempotency.ts';
import { describeApi } from '#server/platform/http/openapi.ts';
import { forgetOldAttempts } from '#server/platform/http/rate-limits.ts';
import { anyone, publicRoute } from '#server/platform/http/route.ts';
import { version } from '#server/platform/package-files.ts';
import { inEachCenter } from '#server/platform/scope.ts';
import { removeFileJob, sweepFiles } from '#server/platform/storage/files.ts';
import { nightlyBackup, watchInstallation } from './watch.ts';

const reach = (database: Database) => database.inDirectory(async (tx) => tx.execute(sql`select 1`));

/** Takes the list of features lazily, because it is in that list. */
export function systemFeature(allFeatures: () => Feature[]): Feature {
  let document: Record<string, unknown> | undefined;
  return {
    name: 'system',
    routes: [
      publicRoute(getHealth, {
        allow: anyone,
        async handle({ services: { database } }) {
          await reach(database);
          return { status: 'ok' as const, version, database: database.kind };
        },
      }),
      publicRoute(getReadiness, {
        allow: anyone,
        async handle({ services: { database, storage } }) {
          await Promise.all([reach(database), storage.check()]);
          return { status: 'ready' as const };
        },
      }),
      publicRoute(getOpenApi, { allow: anyone, handle: () => (document ??= describeApi(allFeatures())) }),
    ],
    jobs: [removeFileJob],
    schedules: [
      nightlyBackup,
      watchInstallation,
      sweepFiles,
      {
        name: 'system.forget_keys',
        cron: '47 2 * * *',
        run: (services) => inEachCenter(services, forgetOldKeys),
      },
      {
        name: 'system.tidy',
        cron: '17 * * * *',
        async run(services) {
          await forgetOldAttempts(services);
          await services.mailer.discardKeptBefore(after(services.clock.now(), -7 * day));
        },
      },
    ],
  };
}
