import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Month } from '#contract/days.ts';
import { formatIn } from '#contract/format.ts';
import type { Language } from '#contract/language.ts';
import { toEuros } from '#contract/money.ts';
import { signInColumns } from '#server/features/accounts/queries.ts';
import { accounts } from '#server/features/accounts/tables.ts';
import { notify, type Message } from '#server/features/notifications/notify.ts';
import { parents } from '#server/features/parents/tables.ts';
import { siteAddress } from '#server/platform/config/config.ts';
import { mailTemplate } from '#server/platform/mail/template.ts';
import type { Scope } from '#server/platform/scope.ts';
import { invoiceFileName, renderInvoice } from './invoice-pdf.ts';
import { findInvoice, type Invoice } from './ledger.ts';
import { invoices } from './tables.ts';

type Payload = Pick<Invoice, 'number' | 'month' | 'parentId'>;
type Issued = Payload & Pick<Invoice, 'total'>;

const words = {
  fr: {
    title: (month: string) => `Votre facture ${/^[ao]/.test(month) ? "d'" : 'de '}${month}`,
    ready: (number: string, total: string) => `La facture ${number}, de ${total}, est disponible.`,
    greeting: (name: string) => `Bonjour ${name},`,
    attached: 'Vous trouverez votre facture en pièce jointe, au format PDF.',
    facts: { number: 'Facture', total: 'Montant', dueOn: 'Échéance' },
    open: 'Voir mes paiements',
    note: "Si vous l'avez déjà réglée, vous n'avez rien à faire.",
  },
  en: {
    title: (month: string) => `Your invoice for ${month}`,
    ready: (number: string, total: string) => `Invoice ${number}, for ${total}, is ready.`,
    greeting: (name: string) => `Hello ${name},`,
    attached: 'Your invoice is attached, as a PDF.',
    facts: { number: 'Invoice', total: 'Amount', dueOn: 'Due on' },
    open: 'See my payments',
    note: 'If you have already paid it, there is nothing to do.',
  },
};

const titleOf = (month: Month, language: Language) => words[language].title(formatIn(language).month(month));
const pageOf = (month: Month) => `/payment-history?month=${month}`;

/** A payer who has left, or has no account, still has an address. They have nowhere to sign in. */
function loadPayers({ tx }: Scope, ids: string[]) {
  return tx
    .select({
      id: parents.id,
      email: signInColumns(parents.email).email,
      language: sql<Language>`coalesce(${accounts.language}, 'fr')`,
      accountId: sql<string | null>`case when ${parents.archivedAt} is null then ${accounts.id} end`,
    })
    .from(parents)
    .leftJoin(accounts, eq(accounts.id, parents.accountId))
    .where(inArray(parents.id, ids));
}

async function isCancelled({ tx }: Scope, { month, parentId, revision }: Invoice): Promise<boolean> {
  const creditNote = and(
    eq(invoices.month, month),
    eq(invoices.parentId, parentId),
    eq(invoices.revision, revision),
    eq(invoices.kind, 'credit_note'),
  );
  return (await tx.$count(invoices, creditNote)) > 0;
}

export const invoiceMail = mailTemplate<Payload>({
  name: 'invoice',
  lane: 'files',
  resendableFor: Infinity,
  subject: ({ center }, { month }) => ({
    fr: `${titleOf(month, 'fr')} · ${center.name}`,
    en: `${titleOf(month, 'en')} · ${center.name}`,
  }),

  async addressee(scope, { parentId }) {
    const [payer] = await loadPayers(scope, [parentId]);
    return payer?.email ? { email: payer.email, language: payer.language } : undefined;
  },

  async compose(scope, { number, month, parentId }, { language }) {
    const invoice = await findInvoice(scope.tx, number);
    if (!invoice || (await isCancelled(scope, invoice))) return undefined;
    const [payer] = await loadPayers(scope, [parentId]);
    const [text, format] = [words[language], formatIn(language)];
    return {
      heading: titleOf(month, language),
      paragraphs: [text.greeting(invoice.document.billedTo.name), text.attached],
      facts: [
        { label: text.facts.number, value: number },
        { label: text.facts.total, value: format.money(toEuros(invoice.total)) },
        { label: text.facts.dueOn, value: format.longDate(invoice.dueOn) },
      ],
      action: payer?.accountId
        ? { label: text.open, url: siteAddress(scope.config) + pageOf(month) }
        : undefined,
      note: text.note,
      attach: async () => [
        {
          filename: invoiceFileName(invoice),
          contentType: 'application/pdf',
          content: await renderInvoice(invoice, scope.center),
        },
      ],
    };
  },
});

function notification(accountId: string, { number, month, total }: Issued): Message {
  const body = (language: Language) =>
    words[language].ready(number, formatIn(language).money(toEuros(total)));
  return {
    accountId,
    type: 'system',
    title: { fr: titleOf(month, 'fr'), en: titleOf(month, 'en') },
    body: { fr: body('fr'), en: body('en') },
    link: pageOf(month),
  };
}

/** The e-mail is how an invoice is served, so it goes to every payer who has an address, whatever their settings. */
export async function sendInvoices(scope: Scope, issued: Issued[]): Promise<void> {
  const byPayer = new Map(issued.map((invoice) => [invoice.parentId, invoice]));
  const messages: Message[] = [];
  for (const { id, email, language, accountId } of await loadPayers(scope, [...byPayer.keys()])) {
    const invoice = byPayer.get(id);
    if (!invoice) continue;
    const { number, month } = invoice;
    if (email) await invoiceMail.send(scope, { email, language }, { number, month, parentId: id }, number);
    if (accountId) messages.push(notification(accountId, invoice));
  }
  await notify(scope, messages);
}
