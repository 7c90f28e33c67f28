import { addMonths, monthOf } from '#contract/days.ts';
import * as api from '#contract/features/money/fees/endpoints.ts';
import { cents } from '#contract/money.ts';
import type { Caller } from '#server/access/actor.ts';
import { managers, managersOf } from '#server/access/policy.ts';
import { childCalled, type Seed } from '#server/platform/demo.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import type { Scope } from '#server/platform/scope.ts';
import { sheetOf } from '#server/platform/sheets.ts';
import { attachFee, changeFee, createFee, endLinks, keepMeals, removeFee, setPrice } from './commands.ts';
import { describeFee, findFees } from './queries.ts';
import { feeLinks, feePrices, fees } from './tables.ts';

const onFee = managersOf(fees);

const thenDescribe =
  <Given extends { id: string }>(change: (scope: Scope, input: Given) => Promise<void>) =>
  async (caller: Caller, input: Given) => {
    await change(caller, input);
    return describeFee(caller, input);
  };

const seedFees: Seed = async (scope, cast) => {
  const from = addMonths(monthOf(scope.today), -3);
  const enrolment = await createFee(scope, {
    name: 'Frais de dossier',
    kind: 'once',
    amount: cents(3000),
    from,
    excludedFrom: ['caf', 'tax', 'cmg'],
  });
  await attachFee(scope, { ...enrolment, childIds: [childCalled(cast, 'Maëlys').id], from });
  const surcharge = await createFee(scope, {
    name: 'Majoration hors commune',
    kind: 'percent',
    amount: cents(1000),
    from,
  });
  await attachFee(scope, {
    ...surcharge,
    childIds: ['Gabin', 'Iris'].map((name) => childCalled(cast, name).id),
    from,
  });
};

export const feesFeature: Feature = {
  name: 'fees',
  routes: [
    route(api.listFees, { allow: managers.money, handle: (caller) => findFees(caller) }),
    route(api.createFee, {
      allow: managers.money,
      audit: 'fee.create',
      handle: async (caller, input) => describeFee(caller, await createFee(caller, input)),
    }),
    route(api.updateFee, {
      allow: onFee,
      audit: 'fee.update',
      current: describeFee,
      handle: thenDescribe(changeFee),
    }),
    route(api.setFeePrice, { allow: onFee, audit: 'fee.update', handle: thenDescribe(setPrice) }),
    route(api.removeFee, { allow: onFee, audit: 'fee.delete', handle: removeFee }),
    route(api.attachFee, { allow: onFee, audit: 'fee.attach', handle: thenDescribe(attachFee) }),
    route(api.endFeeLinks, { allow: onFee, audit: 'fee.end', handle: thenDescribe(endLinks) }),
  ],
  seedsRecords: seedFees,
  erases: keepMeals,
  sheets: {
    center: [
      sheetOf(fees, 'Frais et remises', 'Fees and discounts'),
      sheetOf(feePrices, 'Prix des frais', 'Prices of fees'),
      sheetOf(feeLinks, 'Frais appliqués', 'Fees applied', 'keptMeals'),
    ],
    headings: {
      feeId: ['Frais ou remise', 'Fee or discount'],
      contractId: ['Contrat', 'Contract'],
      untilMonth: ['Dernier mois', 'Last month'],
    },
    choices: {
      once: ['Une fois', 'One-off'],
      monthly: ['Par mois', 'Monthly'],
      per_day: ['À la journée', 'By the day'],
      per_meal: ['Par repas', 'Per meal'],
      percent: ['Pourcentage', 'Percentage'],
    },
  },
};
