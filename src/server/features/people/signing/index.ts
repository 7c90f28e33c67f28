import { and, eq } from 'drizzle-orm';
import * as api from '#contract/features/people/signing/endpoints.ts';
import { managers, type Policy } from '#server/access/policy.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { recordPaper, sign, withdraw } from './commands.ts';
import { eraseFromSigning } from './erasure.ts';
import { outdated } from './messages.ts';
import { describeSigned, findSigned, readsSigned, signingTodos, type StillHolds } from './queries.ts';
import { prepareSealed, sealedMail } from './sealing.ts';
import { signingPapers, signingSheets } from './sheets.ts';
import { signedDocuments } from './tables.ts';

const asParty: Policy = { admits: ({ managesMoney, parentId }) => managesMoney || parentId !== null };

const onSigned = ({ admits }: Policy): Policy<{ id: string }> => ({
  admits,
  reaches: async (caller, { id }) =>
    (await caller.tx.$count(signedDocuments, and(eq(signedDocuments.id, id), readsSigned(caller)))) > 0,
});

export const signingFeature = (stillHolds: StillHolds): Feature => ({
  name: 'signing',
  routes: [
    route(api.listSigned, {
      allow: asParty,
      handle: (caller, { childId }) =>
        findSigned(
          caller,
          childId ? eq(signedDocuments.childId, childId) : undefined,
          caller.actor.managesMoney ? undefined : stillHolds,
        ),
    }),
    route(api.getSigned, {
      allow: onSigned(asParty),
      handle: (caller, { id }) => describeSigned(caller, id, stillHolds),
    }),
    route(api.readFrozen, {
      allow: onSigned(asParty),
      async handle({ tx }, { id }) {
        const { title, pdf } = only(
          await tx.select().from(signedDocuments).where(eq(signedDocuments.id, id)),
        );
        return async () => ({ name: `${title}.pdf`, content: Buffer.from(pdf, 'base64') });
      },
    }),
    route(api.readSealed, {
      allow: onSigned(asParty),
      handle: (caller, { id }) => prepareSealed(caller, id),
    }),
    route(api.signDocument, {
      allow: onSigned({ admits: ({ parentId }) => parentId !== null }),
      audit: 'signature.sign',
      async handle(caller, input) {
        if ((await describeSigned(caller, input.id, stillHolds)).isOutdated) throw outdated();
        await sign(caller, input);
        return describeSigned(caller, input.id);
      },
    }),
    route(api.recordPaperSignature, {
      allow: onSigned(managers.money),
      audit: 'signature.paper',
      async handle(caller, input) {
        await recordPaper(caller, input);
        return describeSigned(caller, input.id);
      },
    }),
    route(api.withdrawSigned, {
      allow: onSigned(managers.money),
      audit: 'signature.withdraw',
      handle: withdraw,
    }),
  ],
  jobs: [sealedMail.job],
  todos: (caller) => signingTodos(caller, stillHolds),
  erases: eraseFromSigning,
  sheets: signingSheets,
  papers: signingPapers,
});
