import type { Month } from '#contract/days.ts';
import { of } from '#contract/elision.ts';
import { spacedIban } from '#contract/features/identity/centers/rules.ts';
import { formatIn } from '#contract/format.ts';
import type { Language } from '#contract/language.ts';
import { cents, toEuros, type Cents } from '#contract/money.ts';
import { notify, type Message, linkFor } from '#server/features/identity/index.ts';
import { siteAddress } from '#server/platform/config/config.ts';
import { mailTemplate } from '#server/platform/mail/template.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { attachmentsOf } from './invoice-pdf.ts';
import { loadDocuments, type Invoice } from './ledger.ts';
import { loadPayers, pageOf, payerAddress } from './payers.ts';
import { statementId, toPayOn } from './rules.ts';

type Payload = Pick<Invoice, 'number' | 'month' | 'parentId' | 'kind'>;
type Issued = Payload & Pick<Invoice, 'total'>;

const words = {
  fr: {
    invoice: {
      name: 'Facture',
      title: (month: string) => `Votre facture ${of(month)}`,
      ready: (number: string, total: string) => `La facture ${number}, de ${total}, est disponible.`,
    },
    credit_note: {
      name: 'Avoir',
      title: (month: string) => `Votre facture ${of(month)} est annulée`,
      ready: (number: string, total: string) => `L'avoir ${number}, de ${total}, est disponible.`,
    },
    greeting: (name: string) => `Bonjour ${name},`,
    attached: 'Vous trouverez votre facture en pièce jointe, au format PDF.',
    replaces: (number: string, creditNote: string) =>
      `Elle remplace la facture ${number}, annulée par l'avoir ${creditNote}, également joint. Vos règlements sont reportés sur la nouvelle facture.`,
    cancels: (number: string) =>
      `L'avoir ci-joint annule la facture ${number} : vous ne devez plus rien pour ce mois.`,
    facts: {
      total: 'Montant',
      paid: 'Déjà réglé',
      earlier: 'Solde des autres mois',
      toPay: 'Total à payer',
      dueOn: 'Échéance',
      debit: 'Prélèvement',
    },
    open: 'Voir mes paiements',
    note: "Si vous l'avez déjà réglée, vous n'avez rien à faire.",
    nothingToPay: "Vous n'avez rien à régler pour ce mois.",
  },
  en: {
    invoice: {
      name: 'Invoice',
      title: (month: string) => `Your invoice for ${month}`,
      ready: (number: string, total: string) => `Invoice ${number}, for ${total}, is ready.`,
    },
    credit_note: {
      name: 'Credit note',
      title: (month: string) => `Your invoice for ${month} is cancelled`,
      ready: (number: string, total: string) => `Credit note ${number}, for ${total}, is ready.`,
    },
    greeting: (name: string) => `Hello ${name},`,
    attached: 'Your invoice is attached, as a PDF.',
    replaces: (number: string, creditNote: string) =>
      `It replaces invoice ${number}, which is cancelled by credit note ${creditNote}, also attached. Your payments carry over to the new invoice.`,
    cancels: (number: string) =>
      `The attached credit note cancels invoice ${number}: you no longer owe anything for that month.`,
    facts: {
      total: 'Amount',
      paid: 'Already paid',
      earlier: 'Balance of other months',
      toPay: 'Total to pay',
      dueOn: 'Due on',
      debit: 'Direct debit',
    },
    open: 'See my payments',
    note: 'If you have already paid it, there is nothing to do.',
    nothingToPay: 'You have nothing to pay for this month.',
  },
};

const titleOf = ({ kind, month }: { kind: Invoice['kind']; month: Month }, language: Language) =>
  words[language][kind].title(formatIn(language).month(month));

const money = (amount: Cents, language: Language) => formatIn(language).money(toEuros(amount));

/** A credit note is for the amount that it cancels. An invoice keeps its sign: a settlement can be a credit. */
const faceValue = ({ kind, total }: Pick<Invoice, 'kind' | 'total'>) =>
  kind === 'invoice' ? total : cents(-total);

function bodyOf({ kind, number, total, dueOn, debitOn, debitAmount, document }: Invoice, language: Language) {
  const text = words[language];
  const { billedTo, cancels, replaces, paidBefore, earlierBalance, issuer } = document;
  const greeting = text.greeting(billedTo.name);
  const facts = [
    { label: text[kind].name, value: number },
    { label: text.facts.total, value: money(faceValue({ kind, total }), language) },
  ];
  if (cancels) return { paragraphs: [greeting, text.cancels(cancels.number)], facts };

  if (paidBefore) facts.push({ label: text.facts.paid, value: money(paidBefore, language) });
  if (earlierBalance) facts.push({ label: text.facts.earlier, value: money(earlierBalance, language) });
  const paragraphs = [greeting, text.attached];
  if (replaces) paragraphs.push(text.replaces(replaces.number, replaces.creditNote));
  const toPay = toPayOn({ total, document });
  if (toPay <= 0) return { paragraphs, facts, note: text.nothingToPay };
  if (toPay !== total) facts.push({ label: text.facts.toPay, value: money(toPay, language) });

  if (debitOn && debitAmount) {
    const value = `${money(debitAmount, language)}, ${formatIn(language).longDate(debitOn)}`;
    return { paragraphs, facts: [...facts, { label: text.facts.debit, value }] };
  }
  facts.push({ label: text.facts.dueOn, value: formatIn(language).longDate(dueOn) });
  if (issuer.iban) facts.push({ label: 'IBAN', value: spacedIban(issuer.iban) });
  return { paragraphs, facts, note: replaces ? undefined : text.note };
}

/** Carries a statement's latest document, and with a new invoice the credit note that it follows. */
export const invoiceMail = mailTemplate<Payload>({
  name: 'invoice',
  lane: 'files',
  resendableFor: Infinity,
  subject: ({ center }, payload) => ({
    fr: `${titleOf(payload, 'fr')} · ${center.name}`,
    en: `${titleOf(payload, 'en')} · ${center.name}`,
  }),
  addressee: payerAddress,

  async compose(scope, { number, month, parentId }, { language }) {
    const documents = await loadDocuments(scope.tx, month, parentId);
    const latest = documents.at(-1);
    if (latest?.number !== number) return undefined;
    const creditNotes = documents.filter((other) => other.number === latest.document.replaces?.creditNote);
    const [payer] = await loadPayers(scope, [parentId]);
    return {
      heading: titleOf(latest, language),
      ...bodyOf(latest, language),
      action: payer?.accountId
        ? {
            label: words[language].open,
            url: siteAddress(scope.config) + (await linkFor(scope, payer.accountId, pageOf(month))),
          }
        : undefined,
      attach: () => attachmentsOf([latest, ...creditNotes], scope.center),
    };
  },
});

function notification(accountId: string, issued: Issued): Message {
  const body = (language: Language) =>
    words[language][issued.kind].ready(issued.number, money(faceValue(issued), language));
  return {
    accountId,
    type: 'system',
    title: { fr: titleOf(issued, 'fr'), en: titleOf(issued, 'en') },
    body: { fr: body('fr'), en: body('en') },
    link: pageOf(issued.month),
  };
}

/**
 * One message for each statement, about the last of its documents. The e-mail is how an invoice is served,
 * so it goes to every payer who has an address, whatever their settings.
 */
export async function sendInvoices(scope: Scope, issued: Issued[]): Promise<void> {
  const latest = new Map(issued.map((invoice) => [statementId(invoice), invoice]));
  const payerIds = issued.map(({ parentId }) => parentId);
  const payers = new Map((await loadPayers(scope, payerIds)).map((payer) => [payer.id, payer]));
  const messages: Message[] = [];
  for (const invoice of latest.values()) {
    const { id, email, language, accountId } = found(payers.get(invoice.parentId));
    const { number, month, kind } = invoice;
    if (email)
      await invoiceMail.send(scope, { email, language }, { number, month, kind, parentId: id }, number);
    if (accountId) messages.push(notification(accountId, invoice));
  }
  await notify(scope, messages);
}
