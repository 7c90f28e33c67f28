import * as api from '#contract/features/money/deposits/endpoints.ts';
import { cents } from '#contract/money.ts';
import { runsAccounts, knowsAccount } from '#server/access/rules.ts';
import { onRecord } from '#server/features/money/billing/policy.ts';
import { only } from '#server/platform/db/sql.ts';
import { childCalled, daysAgo } from '#server/platform/demo.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { found } from '#server/platform/refusal.ts';
import { is, partOf, sheetOf } from '#server/platform/sheets.ts';
import { applyDeposit, describeDeposit, findDeposits, moveDeposit, voidMove } from './holdings.ts';
import { deposits } from './tables.ts';

const onPayer = onRecord(runsAccounts, 'parents');

export const depositsFeature: Feature = {
  name: 'deposits',
  routes: [
    route(api.listDeposits, {
      allow: knowsAccount,
      async handle(caller) {
        const { managesMoney, parentId } = caller.actor;
        const all = await findDeposits(caller, managesMoney ? undefined : found(parentId));
        return all.filter(({ moves }) => moves.length > 0);
      },
    }),
    route(api.moveDeposit, {
      allow: onPayer,
      audit: 'deposit.record',
      async handle(caller, input) {
        await moveDeposit(caller, input);
        return describeDeposit(caller, input.id);
      },
    }),
    route(api.applyDeposit, {
      allow: onPayer,
      audit: 'deposit.apply',
      async handle(caller, { id }) {
        await applyDeposit(caller, id);
        return describeDeposit(caller, id);
      },
    }),
    route(api.voidDepositMove, { allow: onPayer, audit: 'deposit.void', handle: voidMove }),
  ],
  async seedsDays(scope, cast) {
    for (const name of ['Ilyès', 'Maëlys'])
      await moveDeposit(daysAgo(scope, 95), {
        id: only(childCalled(cast, name).parentIds),
        amount: cents(30_000),
        method: 'transfer',
      });
  },
  sheets: {
    center: [sheetOf(deposits, 'Dépôts de garantie', 'Deposits')],
    headings: { isCarried: ["Repris de l'ancien outil", 'From the former tool'] },
    own: (caller) => [
      partOf(deposits, ['Dépôts de garantie', 'Deposits'], is(deposits.parentId, caller.actor.parentId), [
        'amount',
        'paidOn',
        'method',
        'reference',
        'voidedAt',
      ]),
    ],
  },
};
