import { takeoverSheets } from './sheets.ts';
import { seedTakeover } from './demo.ts';
import { route } from '#server/platform/http/route.ts';
import { onRecord } from '#server/features/money/billing/policy.ts';
import { onPricedContract } from '#server/features/money/contracts/policy.ts';
import { managers } from '#server/access/policy.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { invoices } from '#server/features/money/billing/tables.ts';
import { describeYearTotals, findYearTotals, setYearTotals } from './totals.ts';
import { describeOpeningBalance, findOpeningBalances, setOpeningBalance } from './balances.ts';
import { describeCarriedContract, findCarriedContracts, setBilledInstalments } from './months.ts';
import { closures } from '#server/features/planning/closures/tables.ts';
import * as api from '#contract/features/money/takeover/endpoints.ts';
import { runsAccounts } from '#server/access/rules.ts';
import type { Feature } from '#server/platform/feature.ts';
import type { Caller } from '#server/access/actor.ts';

async function describeTakeover(caller: Caller): Promise<api.Takeover> {
  const { tx } = caller;
  const { billedElsewhereUntil: until } = await loadSettings(tx);
  return {
    until,
    closures: await tx.$count(closures),
    families: await findOpeningBalances(caller),
    children: await findYearTotals(caller, until),
    contracts: (await findCarriedContracts(caller)).filter(({ instalments }) => instalments.length > 0),
    hasInvoices: (await tx.$count(invoices)) > 0,
  };
}

export const takeoverFeature: Feature = {
  name: 'takeover',
  routes: [
    route(api.getTakeover, { allow: managers.money, handle: describeTakeover }),
    route(api.setOpeningBalance, {
      allow: onRecord(runsAccounts, 'parents'),
      audit: 'payment.set_opening',
      current: (caller, { id }) => describeOpeningBalance(caller, id),
      async handle(caller, input) {
        await setOpeningBalance(caller, input);
        return describeOpeningBalance(caller, input.id);
      },
    }),
    route(api.setYearTotals, {
      allow: onRecord(runsAccounts, 'children'),
      audit: 'contract.set_year_totals',
      current: (caller, { id }) => describeYearTotals(caller, id),
      async handle(caller, input) {
        await setYearTotals(caller, input);
        return describeYearTotals(caller, input.id);
      },
    }),
    route(api.setBilledInstalments, {
      allow: { ...onPricedContract, admits: managers.money.admits },
      audit: 'contract.set_billed_elsewhere',
      current: (caller, { id }) => describeCarriedContract(caller, id),
      async handle(caller, input) {
        await setBilledInstalments(caller, input);
        return describeCarriedContract(caller, input.id);
      },
    }),
  ],
  seedsDays: seedTakeover,
  sheets: takeoverSheets,
};
