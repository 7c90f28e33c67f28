import { zipOf } from '#server/platform/zip.ts';
import { showFile } from '#server/platform/storage/downloads.ts';
import { route } from '#server/platform/http/route.ts';
import { reviewSheets } from './sheets.ts';
import { receiveDocument } from '#server/features/people/index.ts';
import { prescriptionTypes } from '#contract/features/people/prescriptions/rules.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { only } from '#server/platform/db/sql.ts';
import { noLetter } from './messages.ts';
import { knowsAccount } from '#server/access/rules.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { loadReview, loadReviewOf, reviewTodos } from './queries.ts';
import { letterMail, letterOf } from './letter.ts';
import { joinName } from '#contract/names.ts';
import { is } from '#server/platform/sheets.ts';
import { incomeYearOf } from '#contract/features/money/income-review/rules.ts';
import { incomeNotices, incomeSubmissions } from './tables.ts';
import { found } from '#server/platform/refusal.ts';
import { files } from '#server/platform/storage/tables.ts';
import * as api from '#contract/features/money/income-review/endpoints.ts';
import {
  answerSubmission,
  askFamilies,
  dropSubmissions,
  saveReview,
  sendLetters,
  submitIncome,
} from './commands.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type SQL, and, eq } from 'drizzle-orm';
import { type Policy, managers } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import type { Caller } from '#server/access/actor.ts';
import { onPayersPaper } from '#server/features/money/billing/policy.ts';

const ofYear = ({ year }: { year: number }) => String(year);

const findReview = (caller: Caller, { year }: { year: number }) =>
  loadReview(caller, year, (id) => knowsAccount.where(caller, id));

function findProofs({ tx }: Scope, which?: SQL) {
  return tx
    .select({ file: files, year: incomeSubmissions.year, payer: parents })
    .from(incomeSubmissions)
    .innerJoin(files, eq(files.id, incomeSubmissions.fileId))
    .innerJoin(parents, eq(parents.id, incomeSubmissions.parentId))
    .where(which)
    .then((rows) =>
      rows.map(({ file, year, payer }) => ({
        file,
        name: `${joinName(payer)} - ${incomeYearOf(year)}.${prescriptionTypes[file.type]}`,
      })),
    );
}

/** A proof of income is its sender's and the direction's: the other guardian does not reach it. */
const onSubmission = ({ admits }: Pick<Policy, 'admits'>): Policy<{ id: string }> => ({
  admits,
  reaches: async (caller, { id }) =>
    (await caller.tx.$count(
      incomeSubmissions,
      and(eq(incomeSubmissions.id, id), knowsAccount.where(caller, incomeSubmissions.parentId)),
    )) > 0,
});

export const incomeReviewFeature: Feature = {
  name: 'income-review',
  routes: [
    route(api.getReview, { allow: knowsAccount, audit: 'household.read', handle: findReview }),
    route(api.saveReview, {
      allow: managers.money,
      audit: 'psu.review_incomes',
      subject: ofYear,
      handle: (caller, input) => saveReview(caller, input).then(() => findReview(caller, input)),
    }),
    route(api.submitIncome, {
      allow: { admits: ({ parentId }) => parentId !== null },
      audit: 'psu.submit_income',
      prepare: (_input, exchange, asCaller) => receiveDocument(exchange, asCaller),
      handle: submitIncome,
    }),
    route(api.showProof, {
      allow: onSubmission(knowsAccount),
      audit: 'household.read',
      async handle(caller, { id }) {
        const { file, name } = only(await findProofs(caller, eq(incomeSubmissions.id, id)));
        return showFile(file, name);
      },
    }),
    route(api.answerSubmission, {
      allow: onSubmission(managers.money),
      audit: 'psu.answer_income',
      handle: answerSubmission,
    }),
    route(api.askFamilies, {
      allow: managers.money,
      audit: 'psu.ask_incomes',
      subject: ofYear,
      handle: askFamilies,
    }),
    route(api.sendLetters, {
      allow: managers.money,
      audit: 'psu.send_letters',
      subject: ofYear,
      handle: sendLetters,
    }),
    route(api.downloadLetters, {
      allow: managers.money,
      async handle(caller, { year }) {
        const from = await loadSettings(caller.tx);
        const letters = (await loadReview(caller, year))
          .filter(({ after }) => after)
          .map((row) => ({ ...letterOf(caller, from, year, row), date: caller.now }));
        if (letters.length === 0) throw noLetter();
        return async () => ({ name: `tarifs-${year}.zip`, content: await zipOf(letters) });
      },
    }),
    route(api.downloadLetter, {
      allow: onPayersPaper,
      async handle(caller, { year, parentId }) {
        const { name, open } = letterOf(
          caller,
          await loadSettings(caller.tx),
          year,
          found(await loadReviewOf(caller, year, parentId)),
        );
        return async () => ({ name, content: await open() });
      },
    }),
  ],
  jobs: [letterMail.job],
  todos: reviewTodos,

  async papers(scope, caller) {
    const proofs = await findProofs(scope, caller && is(incomeSubmissions.parentId, caller.actor.parentId));
    return proofs.map(({ file, name }) => ({
      folder: { fr: 'Justificatifs de revenus', en: 'Proofs of income' },
      name,
      date: file.createdAt,
      content: file,
    }));
  },

  async erases(scope, { kind, id }) {
    if (kind !== 'parent') return;
    await dropSubmissions(scope, eq(incomeSubmissions.parentId, id));
    await scope.tx.delete(incomeNotices).where(eq(incomeNotices.parentId, id));
  },

  sheets: reviewSheets,
};
