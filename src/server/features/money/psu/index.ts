import { sql } from 'drizzle-orm';
import { dayFrom } from '#contract/days.ts';
import * as api from '#contract/features/money/psu/endpoints.ts';
import { psuRate, scaleOn } from '#contract/features/money/psu/rules.ts';
import { toEuros } from '#contract/money.ts';
import { isWithin, managers, signedIn, type Policy } from '#server/access/policy.ts';
import { runsAccounts, knowsAccount } from '#server/access/rules.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { describeDeclaration, describeScale, findHouseholds } from './answers.ts';
import { declare, removeDeclaration, removeScaleRow, saveScaleRow } from './commands.ts';
import { seedHouseholds } from './demo.ts';
import { eraseFromPsu } from './erasure.ts';
import { tooManyDisabled } from './messages.ts';
import { loadPsuFacts } from './queries.ts';
import { declaredOn, scaleWith } from './rules.ts';
import { psuSheets } from './sheets.ts';

/** A guardian reads their declarations but cannot make one: it sets their price. */
const onHousehold: Policy<{ parentId: string }> = {
  admits: runsAccounts.admits,
  reaches: (caller, { parentId }) => isWithin(caller, runsAccounts, 'parents', parentId),
};

export const psuFeature: Feature = {
  name: 'psu',
  routes: [
    route(api.quoteRate, {
      allow: signedIn,
      evenExpired: true,
      audit: 'psu.quote',
      async handle({ tx, center, today }, { date, monthlyResources = null, ...counts }) {
        if (counts.disabledChildren > counts.children) throw tooManyDisabled();
        const { kind, edits } = await loadPsuFacts(tx, sql`false`);
        const day = date ? dayFrom(date, center.timeZone) : today;
        const { hourlyRate } = psuRate(scaleWith(edits), kind, { monthlyResources, ...counts }, day);
        return { hourlyRate: toEuros(hourlyRate) };
      },
    }),

    route(api.getScale, { allow: signedIn, handle: ({ tx }) => describeScale(tx) }),

    route(api.saveScaleRow, {
      allow: managers.money,
      audit: 'psu.save_scale',
      current: async ({ tx }, { from }) => scaleOn((await describeScale(tx)).rows, from),
      subject: ({ from }) => from,
      async handle(caller, input) {
        await saveScaleRow(caller, input);
        return describeScale(caller.tx);
      },
    }),

    route(api.removeScaleRow, {
      allow: managers.money,
      audit: 'psu.remove_scale',
      subject: ({ from }) => from,
      handle: (caller, { from }) => removeScaleRow(caller, from),
    }),

    route(api.listHouseholds, { allow: knowsAccount, audit: 'household.read', handle: findHouseholds }),

    route(api.declare, {
      allow: onHousehold,
      audit: 'household.declare',
      async current({ tx }, { parentId, from }) {
        const inForce = declaredOn(await loadPsuFacts(tx, sql`parent_id = ${parentId}`), parentId, from);
        return inForce ? describeDeclaration(inForce) : {};
      },
      subject: ({ parentId, from }) => `${parentId}_${from}`,
      handle: async (caller, input) => describeDeclaration(await declare(caller, input)),
    }),

    route(api.removeDeclaration, {
      allow: onHousehold,
      audit: 'household.delete',
      subject: ({ parentId, from }) => `${parentId}_${from}`,
      handle: (caller, { parentId, from }) => removeDeclaration(caller, parentId, from),
    }),
  ],
  seedsRecords: seedHouseholds,
  erases: eraseFromPsu,
  sheets: psuSheets,
};
