import { and, eq, isNull } from 'drizzle-orm';
import * as api from '#contract/features/money/debits/endpoints.ts';
import type { TodoItem } from '#contract/todo.ts';
import type { Caller } from '#server/access/actor.ts';
import { managers, managersOf, type Policy } from '#server/access/policy.ts';
import { knowsAccount } from '#server/access/rules.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { consentWords } from '#server/features/people/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { inEachCenter } from '#server/platform/scope.ts';
import { seedMandates } from './demo.ts';
import {
  describeMandate,
  enterMandate,
  eraseMandates,
  findMandates,
  prepareMandate,
  readsMandate,
  revokeMandates,
  signMandate,
  termsOf,
} from './mandates.ts';
import { debitMail } from './news.ts';
import { previewRun } from './preview.ts';
import { describeRun, findRuns, prepareFile } from './queries.ts';
import { cancelRun, collectDue, createRun, markSent, returnDebit } from './runs.ts';
import { debitSheets } from './sheets.ts';
import { debitRuns, debits, mandates } from './tables.ts';

const guardians: Policy = { admits: ({ parentId }) => parentId !== null };
const onRun = managersOf(debitRuns);

async function debitTodos(caller: Caller): Promise<TodoItem[]> {
  const { tx, actor } = caller;
  if (!actor.managesMoney) return [];
  const hasMandates = (await tx.$count(mandates, isNull(mandates.revokedOn))) > 0;
  return [
    {
      kind: 'debits_to_prepare',
      count: hasMandates ? (await previewRun(caller, {})).count : 0,
      href: '/bank',
    },
    {
      kind: 'runs_to_send',
      count: await tx.$count(debitRuns, and(isNull(debitRuns.sentAt), isNull(debitRuns.cancelledAt))),
      href: '/bank',
    },
  ];
}

export const debitsFeature: Feature = {
  name: 'debits',
  routes: [
    route(api.listMandates, { allow: knowsAccount, handle: (caller) => findMandates(caller) }),
    route(api.enterMandate, {
      allow: managers.money,
      audit: 'mandate.enter',
      handle: async (caller, input) => describeMandate(caller, await enterMandate(caller, input)),
    }),
    route(api.getMandateTerms, {
      allow: knowsAccount,
      async handle({ tx, language }) {
        const paragraphs = termsOf(await loadSettings(tx));
        return { terms: paragraphs ? { paragraphs, consent: consentWords[language] } : null };
      },
    }),
    route(api.signMandate, {
      allow: guardians,
      audit: 'mandate.sign',
      prepare: async (input, _exchange, asCaller) =>
        (await asCaller((caller) => prepareMandate(caller, input)))(),
      handle: async (caller, input, frozen) =>
        describeMandate(caller, await signMandate(caller, input, frozen)),
    }),
    route(api.revokeMandate, {
      allow: {
        admits: knowsAccount.admits,
        reaches: async (caller, { id }) =>
          (await caller.tx.$count(mandates, and(eq(mandates.id, id), readsMandate(caller)))) > 0,
      },
      evenExpired: true,
      audit: 'mandate.revoke',
      handle: (caller, { id }) => revokeMandates(caller, eq(mandates.id, id)),
    }),

    route(api.previewRun, { allow: managers.money, handle: previewRun }),
    route(api.listRuns, { allow: managers.money, handle: (caller) => findRuns(caller) }),
    route(api.createRun, {
      allow: managers.money,
      audit: 'debit.prepare',
      handle: async (caller, input) => describeRun(caller, await createRun(caller, input)),
    }),
    route(api.downloadRun, { allow: onRun, audit: 'debit.download', handle: prepareFile }),
    route(api.markRunSent, {
      allow: onRun,
      audit: 'debit.send',
      async handle(caller, { id }) {
        await markSent(caller, id);
        return describeRun(caller, id);
      },
    }),
    route(api.cancelRun, { allow: onRun, audit: 'debit.cancel', handle: cancelRun }),
    route(api.returnDebit, { allow: managersOf(debits), audit: 'debit.return', handle: returnDebit }),
  ],
  jobs: [debitMail.job],
  schedules: [
    { name: 'debits.collect', cron: '2 * * * *', run: (services) => inEachCenter(services, collectDue) },
  ],
  todos: debitTodos,
  seedsDays: seedMandates,
  erases: eraseMandates,
  sheets: debitSheets,
};
