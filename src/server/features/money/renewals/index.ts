import { sendingJob } from '#server/features/money/contracts/sender.ts';
import { inArray } from 'drizzle-orm';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import { route } from '#server/platform/http/route.ts';
import { rehearse } from '#server/platform/db/rehearsal.ts';
import { plannedDaysOf, sign } from '#server/features/money/contracts/commands.ts';
import { planRenewals } from './plan.ts';
import { managers } from '#server/access/policy.ts';
import { firstClash } from '#contract/features/money/contracts/rules.ts';
import { checkRoom } from '#server/features/planning/index.ts';
import * as api from '#contract/features/money/renewals/endpoints.ts';
import { refusal, notFound } from '#server/platform/refusal.ts';
import type { Input } from '#contract/endpoint.ts';
import type { Feature } from '#server/platform/feature.ts';
import type { Draft } from '#server/features/money/contracts/drafts.ts';
import type { Caller } from '#server/access/actor.ts';

const notRenewable = (cause?: { name: string; refusal: string }) =>
  refusal(409, 'not_renewable', {
    fr: `Rien n'a été renouvelé. ${cause ? `${cause.name} : ${cause.refusal}` : "Un de ces contrats vient d'être renouvelé ou modifié : relisez la liste."}`,
    en: `Nothing was renewed. ${cause ? `${cause.name}: ${cause.refusal}` : 'One of these contracts has just been renewed or changed: read the list again.'}`,
    field: 'contractIds',
  });

async function signAll(caller: Caller, { contractIds, movesUp, ...period }: Input<typeof api.checkRenewals>) {
  await takeTurn(caller.tx, 'renewals');
  const planned = await planRenewals(caller, period, contractIds);
  if ((await caller.tx.$count(contracts, inArray(contracts.id, contractIds))) < contractIds.length)
    throw notFound('contractIds');
  if (planned.length < contractIds.length) throw notRenewable();
  const signed: { id: string; draft: Draft; canBeSigned: boolean }[] = [];
  for (const { draft, child, section, refusal: cause, canBeSigned } of planned) {
    if (!draft) throw notRenewable({ name: child.name, refusal: cause ?? '' });
    // Two contracts of one child were each drafted without the other.
    const terms = signed.map((it) => it.draft.terms).filter(({ childId }) => childId === child.id);
    if (terms.some((other) => firstClash(draft.terms, other))) throw notRenewable();
    signed.push({
      draft,
      canBeSigned,
      id: await sign(caller, { ...draft, sectionId: movesUp ? section?.id : null }),
    });
  }
  const days = signed.flatMap(({ draft: { terms } }) =>
    plannedDaysOf(terms).map((day) => ({ ...day, childId: terms.childId })),
  );
  return { signed, room: await checkRoom(caller, { days }) };
}

export const renewalsFeature: Feature = {
  name: 'renewals',
  routes: [
    route(api.previewRenewals, {
      allow: managers.money,
      handle: (caller, period) => planRenewals(caller, period),
    }),
    route(api.checkRenewals, {
      allow: managers.money,
      audit: 'contract.check_renewals',
      handle: async (caller, input) => (await rehearse(caller.tx, () => signAll(caller, input))).room,
    }),
    route(api.renewContracts, {
      allow: managers.money,
      audit: 'contract.renew_many',
      async handle(caller, { send, ...input }) {
        const { signed, room } = await signAll(caller, input);
        const toSend = signed.filter(({ canBeSigned }) => send && canBeSigned);
        for (const { id } of toSend)
          await caller.enqueue(sendingJob, { id, accountId: caller.actor.accountId });
        return { contractIds: signed.map(({ id }) => id), sent: toSend.length, ...room };
      },
    }),
  ],
};
