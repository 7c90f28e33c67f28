import { eq } from 'drizzle-orm';
import type { Review } from '#contract/features/hosting/reviews/endpoints.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { notify, type Message } from '#server/features/identity/index.ts';
import { inCenter } from '#server/platform/scope.ts';
import type { Services } from '#server/platform/services.ts';

/** Quotes nothing that the visitor typed, or anyone could have this server mail their words and links. */
export async function announceReview(services: Services, { rating }: Review): Promise<void> {
  const message: Omit<Message, 'accountId'> = {
    type: 'system',
    title: { fr: 'Un nouvel avis est en attente', en: 'A new review is waiting' },
    body: {
      fr: `Un visiteur a laissé un avis noté ${rating}/5. Il ne sera publié qu'avec votre accord.`,
      en: `A visitor left a review rated ${rating}/5. It is published only once you approve it.`,
    },
    link: '/admin/reviews?status=pending',
    email: {},
  };
  const superAdmins = await services.database.inDirectory(async (tx) =>
    tx
      .select({ accountId: accounts.id, centerId: accounts.centerId })
      .from(accounts)
      .where(eq(accounts.isSuperAdmin, true)),
  );
  for (const { accountId, centerId } of superAdmins) {
    await inCenter(services, centerId, (scope) => notify(scope, [{ ...message, accountId }]));
  }
}
