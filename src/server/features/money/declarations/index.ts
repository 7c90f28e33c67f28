import { yearOf } from '#contract/days.ts';
import { writeXlsx } from '#server/platform/xlsx.ts';
import { toEuros } from '#contract/money.ts';
import { route } from '#server/platform/http/route.ts';
import { psuFor } from './estimate.ts';
import { prepareActivity } from './activity.ts';
import { partOf, sheetOf } from '#server/platform/sheets.ts';
import { onRecord } from '#server/features/money/billing/policy.ts';
import { managers } from '#server/access/policy.ts';
import { holdsAuthority } from '#server/features/people/index.ts';
import { fileDeclaration, findChildDays, findDeclaration, listFiled, shownTo } from './declaration.ts';
import { eq } from 'drizzle-orm';
import { disabilities, filedDeclarations, fundingRates, fundingTerms } from './tables.ts';
import {
  describeRates,
  describeTerms,
  loadRates,
  removeRates,
  setDisability,
  setRates,
  setTerms,
} from './terms.ts';
import { describeFunding } from './funding.ts';
import { declarationFileName, declarationSheets, renderDeclaration } from './papers.ts';
import * as api from '#contract/features/money/declarations/endpoints.ts';
import { runsAccounts, adminOnly } from '#server/access/rules.ts';
import { loadHeading } from '#server/features/money/billing/letters.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Feature, Paper } from '#server/platform/feature.ts';

const ofYear = ({ year }: { year: number }) => String(year);

async function preparePrint(scope: Scope, declaration: api.YearDeclaration) {
  const heading = await loadHeading(scope);
  return {
    name: `${declarationFileName(declaration)}.pdf`,
    render: () => renderDeclaration(declaration, heading),
  };
}

export const declarationsFeature: Feature = {
  name: 'declarations',
  routes: [
    route(api.getDeclaration, {
      allow: managers.money,
      handle: async (caller, input) => ({
        ...shownTo(caller, await findDeclaration(caller, input)),
        filed: await listFiled(caller, input.year),
      }),
    }),
    route(api.exportDeclaration, {
      allow: managers.money,
      async handle(caller, input) {
        const declaration = await findDeclaration(caller, input);
        return async () => ({
          name: `${declarationFileName(declaration)}.xlsx`,
          content: await writeXlsx(declarationSheets(declaration, caller.language)),
        });
      },
    }),
    route(api.printDeclaration, {
      allow: managers.money,
      async handle(caller, input) {
        const { name, render } = await preparePrint(caller, await findDeclaration(caller, input));
        return async () => ({ name, content: await render() });
      },
    }),
    route(api.fileDeclaration, {
      allow: managers.money,
      audit: 'psu.file_declaration',
      subject: ofYear,
      handle: fileDeclaration,
    }),
    route(api.listChildDays, { allow: onRecord(runsAccounts, 'children'), handle: findChildDays }),
    route(api.setDisability, {
      allow: onRecord(adminOnly, 'children'),
      audit: 'psu.set_child',
      handle: setDisability,
    }),
    route(api.getFunding, { allow: managers.money, handle: describeFunding }),
    route(api.estimatePsu, {
      allow: managers.money,
      evenExpired: true,
      audit: 'psu.estimate',
      async handle({ tx }, { year, ...activity }) {
        const { ceiling, hourly, amount } = psuFor(activity, await loadRates(tx, year));
        return { ceiling: toEuros(ceiling), hourly: toEuros(hourly), amount: toEuros(amount) };
      },
    }),
    route(api.setFundingTerms, {
      allow: managers.money,
      audit: 'psu.set_terms',
      subject: ofYear,
      current: describeTerms,
      handle: (caller, input) => setTerms(caller, input).then(() => describeTerms(caller, input)),
    }),
    route(api.setRates, {
      allow: managers.money,
      audit: 'psu.set_rates',
      subject: ofYear,
      current: describeRates,
      handle: (caller, input) => setRates(caller, input).then(() => describeRates(caller, input)),
    }),
    route(api.removeRates, {
      allow: managers.money,
      audit: 'psu.set_rates',
      subject: ofYear,
      handle: removeRates,
    }),
    route(api.printActivity, { allow: managers.money, handle: prepareActivity }),
  ],

  async papers(scope, caller) {
    const papers: Paper[] = [];
    for (const { figures, createdAt } of caller ? [] : await scope.tx.select().from(filedDeclarations)) {
      const { name, render } = await preparePrint(scope, figures);
      papers.push({
        folder: { fr: 'Déclarations CAF', en: 'CAF declarations' },
        name,
        date: createdAt,
        content: render,
      });
    }
    return papers;
  },

  async seedsDays(scope) {
    const year = yearOf(scope.today);
    await setTerms(scope, { year, schemeShare: 99, teachingDays: 2 });
    await fileDeclaration(scope, { year, kind: 'update' });
  },

  async erases({ tx }, { kind, id }) {
    if (kind === 'child') await tx.delete(disabilities).where(eq(disabilities.childId, id));
  },

  sheets: {
    center: [
      sheetOf(fundingTerms, 'Convention CAF', 'CAF agreement'),
      sheetOf(fundingRates, 'Prix plafonds CAF', 'CAF ceiling prices'),
      sheetOf(disabilities, 'Situations de handicap', 'Disabilities'),
      sheetOf(filedDeclarations, 'Déclarations CAF déposées', 'CAF declarations filed', 'figures'),
    ],
    own: (caller) => [
      partOf(
        disabilities,
        ['Situations de handicap', 'Disabilities'],
        holdsAuthority.where(caller, disabilities.childId),
        ['childId'],
      ),
    ],
    headings: {
      filedOn: ['Déposée le', 'Filed on'],
      hourlyCost: ['Prix de revient horaire (€)', 'Hourly cost (€)'],
      mealsAndNappies: ['Repas et couches fournis', 'Meals and nappies supplied'],
      rates: ['Barème (centimes)', 'Rates (cents)'],
      schemeShare: ['Part du régime général (%)', 'Share of the general scheme (%)'],
      teachingDays: ['Journées pédagogiques', 'Teaching days'],
    },
    choices: {
      forecast: ['Prévisionnel', 'Forecast'],
      update: ['Actualisé', 'Update'],
      actual: ['Réel', 'Actual'],
    },
  },
};
