import { randomUUID } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { Bilingual } from '#contract/language.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { notify } from '#server/features/identity/index.ts';
import { backUpNightly, lastNightly } from '#server/platform/backup/nightly.ts';
import { after, hour } from '#server/platform/clock.ts';
import { centers } from '#server/platform/db/tables.ts';
import { roomIn } from '#server/platform/disk.ts';
import { countAttempt } from '#server/platform/http/rate-limits.ts';
import type { Schedule } from '#server/platform/jobs/job.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { inCenter } from '#server/platform/scope.ts';
import type { Services } from '#server/platform/services.ts';
import { StartupError } from '#server/platform/startup-error.ts';

/* What whoever runs the installation must hear of. */

/** The super-admins or, in an installation that has none, the admins of its first centre. */
async function findOperators({ database }: Services) {
  const admins = await database.inDirectory((tx) =>
    tx
      .select({ centerId: accounts.centerId, accountId: accounts.id, isSuperAdmin: accounts.isSuperAdmin })
      .from(accounts)
      .innerJoin(centers, eq(centers.id, accounts.centerId))
      .where(and(eq(accounts.isAdmin, true), eq(centers.isDemo, false)))
      .orderBy(centers.createdAt),
  );
  const supers = admins.filter(({ isSuperAdmin }) => isSuperAdmin);
  return supers.length > 0 ? supers : admins.filter(({ centerId }) => centerId === admins[0]?.centerId);
}

/** What fails does not count, so the next hour tries it again. */
async function onceADay(services: Services, what: string, work: () => Promise<unknown>): Promise<void> {
  let takeBack;
  try {
    takeBack = await countAttempt(services, { name: 'operator', max: 1, minutes: 23 * 60 }, what);
    await work();
  } catch (err) {
    if (err instanceof Refusal && !takeBack) return;
    services.log.warn({ err }, 'operator not told');
    await takeBack?.();
  }
}

/** Logs the trouble each time, and tells the operator of each kind once a day. */
async function tellOperator(
  services: Services,
  kind: string,
  title: Bilingual,
  body: Bilingual,
): Promise<void> {
  const { config, mailer, log } = services;
  log.error({ trouble: kind }, `${title.en}. ${body.en}`);
  await onceADay(services, kind, async () => {
    for (const { centerId, accountId } of await findOperators(services))
      await inCenter(services, centerId, (scope) =>
        notify(scope, [{ accountId, type: 'system', title, body, link: '/notifications' }]),
      );
  });
  const to = config.OPERATOR_EMAIL;
  if (!to) return;
  const mail = {
    id: randomUUID(),
    to,
    subject: `${title.fr} · ${title.en}`,
    text: `${body.fr}\n\n${body.en}`,
  };
  await onceADay(services, `${kind} by mail`, () => mailer.deliver(mail));
}

/** Tried each hour from 01:10, so that one that fails, or that a stopped server missed, is made up for. */
export const nightlyBackup: Schedule = {
  name: 'backup.nightly',
  cron: '10 1-23 * * *',
  lane: 'backups',
  async run(services) {
    try {
      await backUpNightly(services);
      services.troubles.delete('backup');
    } catch (err) {
      services.troubles.add('backup');
      services.log.error({ err }, 'backup failed');
      const cause =
        err instanceof StartupError ? err.message : `(${(err as NodeJS.ErrnoException).code ?? 'unknown'})`;
      await tellOperator(
        services,
        'backup',
        { fr: 'La sauvegarde de cette nuit a échoué', en: 'Last night’s backup failed' },
        {
          fr: `Frimousse réessaie chaque heure. Cause : ${cause}`,
          en: `Frimousse tries again each hour. Cause: ${cause}`,
        },
      );
    }
  },
};

export const watchInstallation: Schedule = {
  name: 'system.watch',
  cron: '50 * * * *',
  async run(services) {
    const { config, storage } = services;
    if (await isBackupOverdue(services)) {
      await tellOperator(
        services,
        'backup',
        { fr: 'Aucune sauvegarde récente', en: 'There is no recent backup' },
        {
          fr: 'La dernière sauvegarde a plus de 30 heures. Consultez le journal du serveur.',
          en: 'The last backup is over 30 hours old. See the server’s log.',
        },
      );
    }
    if (roomIn(config.DATA_DIR, 2 * config.MIN_FREE_MB) < 0) {
      await tellOperator(
        services,
        'disk',
        { fr: 'Le disque du serveur est presque plein', en: 'The server’s disk is almost full' },
        {
          fr: `Sous ${config.MIN_FREE_MB} Mo libres, plus rien n'est enregistré.`,
          en: `Below ${config.MIN_FREE_MB} MB of free space, nothing more is saved.`,
        },
      );
    }
    if (await storage.isShared()) {
      await tellOperator(
        services,
        'bucket',
        { fr: 'Deux installations partagent le même stockage', en: 'Two installations share one bucket' },
        {
          fr: "Des fichiers supprimés y restent. Donnez à l'autre son propre S3_PREFIX, puis lancez « frimousse claim ».",
          en: 'Deleted files stay in it. Give the other its own S3_PREFIX, then run “frimousse claim”.',
        },
      );
    }
  },
};

/** An installation that has never made a backup counts from its first centre. */
async function isBackupOverdue(services: Services): Promise<boolean> {
  const [first] = await services.database.inDirectory((tx) =>
    tx
      .select({ createdAt: centers.createdAt })
      .from(centers)
      .where(eq(centers.isDemo, false))
      .orderBy(centers.createdAt)
      .limit(1),
  );
  const since = (await lastNightly(services).catch(() => undefined)) ?? first?.createdAt;
  return since !== undefined && after(since, 30 * hour) < services.clock.now();
}
