import { openingMonth } from '#contract/features/money/billing/rules.ts';
import { and, eq, inArray } from 'drizzle-orm';
import { addDays, monthOf, type Day } from '#contract/days.ts';
import { spacedIban } from '#contract/features/identity/centers/rules.ts';
import type { FamilyBalance } from '#contract/features/money/billing/endpoints.ts';
import { formatIn } from '#contract/format.ts';
import type { Language } from '#contract/language.ts';
import { groupBy } from '#contract/lists.ts';
import { hasExpired } from '#server/access/plan.ts';
import { loadSettings, notify, type Message, linkFor } from '#server/features/identity/index.ts';
import { isDecentHour } from '#server/features/money/reminders/rules.ts';
import { siteAddress } from '#server/platform/config/config.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import { titledList } from '#server/platform/mail/layout.ts';
import { withdrawMail } from '#server/platform/mail/log.ts';
import { mailTemplate } from '#server/platform/mail/template.ts';
import type { Scope } from '#server/platform/scope.ts';
import { findBalances, lastReminders } from './balances.ts';
import { attachmentsOf } from './invoice-pdf.ts';
import { loadPayers, pageOf, payerAddress, sendsMail } from './payers.ts';
import { invoices, paymentReminders } from './tables.ts';

const words = {
  fr: {
    title: 'Rappel de paiement',
    greeting: (name: string) => `Bonjour ${name},`,
    owed: (amount: string) => `Sauf erreur de notre part, il reste ${amount} à régler.`,
    opening: (amount: string) => `Solde de factures plus anciennes : ${amount}.`,
    list: 'En pièce jointe',
    line: (number: string, month: string, amount: string, dueOn: string) =>
      `Facture ${number} (${month}) : ${amount}, à régler depuis le ${dueOn}`,

    total: 'Reste à régler',
    open: 'Voir mes paiements',
    note: 'Si votre règlement est déjà parti, merci de ne pas tenir compte de ce message.',
  },
  en: {
    title: 'Payment reminder',
    greeting: (name: string) => `Hello ${name},`,
    owed: (amount: string) => `Our records show that ${amount} is still to be paid.`,
    opening: (amount: string) => `Left from older invoices: ${amount}.`,
    list: 'Attached',
    line: (number: string, month: string, amount: string, dueOn: string) =>
      `Invoice ${number} (${month}): ${amount}, due since ${dueOn}`,

    total: 'Left to pay',
    open: 'See my payments',
    note: 'If your payment is already on its way, please ignore this message.',
  },
};

function lateInvoices({ months }: FamilyBalance) {
  return months.flatMap(({ isOverdue, invoiceNumber, dueOn, month, balance }) =>
    isOverdue && invoiceNumber && dueOn ? [{ number: invoiceNumber, dueOn, month, balance }] : [],
  );
}

const pageFor = (family: FamilyBalance, { today }: Scope) =>
  pageOf(lateInvoices(family)[0]?.month ?? monthOf(today));

/** Written as it leaves, so a family that has paid in the meantime gets nothing. */
export const reminderMail = mailTemplate<{ parentId: string }>({
  name: 'payment-reminder',
  lane: 'files',
  subject: ({ center }) => ({
    fr: `${words.fr.title} · ${center.name}`,
    en: `${words.en.title} · ${center.name}`,
  }),
  addressee: payerAddress,

  async compose(scope, { parentId }, { language }) {
    const [family] = await findBalances(scope, parentId);
    if (!family?.overdue) return undefined;
    const text = words[language];
    const format = formatIn(language);
    const opening = family.months.filter(({ month, isOverdue }) => month === openingMonth && isOverdue);
    const late = lateInvoices(family);
    const documents = await scope.tx
      .select()
      .from(invoices)
      .where(
        inArray(
          invoices.number,
          late.map(({ number }) => number),
        ),
      )
      .orderBy(invoices.month);
    const [payer] = await loadPayers(scope, [parentId]);
    const { iban } = await loadSettings(scope.tx);
    const lines = late.map(({ number, month, balance, dueOn }) =>
      text.line(number, format.month(month), format.money(balance), format.longDate(dueOn)),
    );
    return {
      heading: text.title,
      paragraphs: [
        text.greeting(family.name),
        text.owed(format.money(family.overdue)),
        ...opening.map(({ balance }) => text.opening(format.money(balance))),
        ...(lines.length > 0 ? [titledList(text.list, lines)] : []),
      ],
      facts: [
        { label: text.total, value: format.money(family.overdue) },
        ...(iban ? [{ label: 'IBAN', value: spacedIban(iban) }] : []),
      ],
      action: payer?.accountId
        ? {
            label: text.open,
            url: siteAddress(scope.config) + (await linkFor(scope, payer.accountId, pageFor(family, scope))),
          }
        : undefined,
      note: text.note,
      attach: () => attachmentsOf(documents, scope.center),
    };
  },
});

function notification(scope: Scope, accountId: string, family: FamilyBalance): Message {
  const body = (language: Language) => words[language].owed(formatIn(language).money(family.overdue));
  return {
    accountId,
    type: 'system',
    title: { fr: words.fr.title, en: words.en.title },
    body: { fr: body('fr'), en: body('en') },
    link: pageFor(family, scope),
  };
}

async function isFirstToday({ tx, today }: Scope, parentId: string): Promise<boolean> {
  const made = await tx
    .insert(paymentReminders)
    .values({ parentId, remindedOn: today })
    .onConflictDoNothing()
    .returning();
  return made.length > 0;
}

/** A reminder that the mail server refused was none, so a new one takes its place. */
async function forgetFailed(
  scope: Scope,
  parentId: string,
  { mailId, triedOn }: { mailId: string | null; triedOn?: Day },
) {
  if (!mailId || !triedOn) return;
  await withdrawMail(scope, mailId);
  await scope.tx
    .delete(paymentReminders)
    .where(and(eq(paymentReminders.parentId, parentId), eq(paymentReminders.remindedOn, triedOn)));
}

/** One message for each of these families that is late, however many invoices are. */
export async function remind(scope: Scope, parentIds: string[]) {
  const payers = new Map((await loadPayers(scope, parentIds)).map((payer) => [payer.id, payer]));
  const outcome: Record<'reminded' | 'alreadyToday' | 'unreachable', string[]> = {
    reminded: [],
    alreadyToday: [],
    unreachable: [],
  };
  const messages: Message[] = [];
  await takeTurn(scope.tx, 'reminders');
  const earlier = await lastReminders(scope.tx);
  for (const family of await findBalances(scope)) {
    const { parentId, name, overdue } = family;
    const payer = payers.get(parentId);
    if (!payer || overdue === 0) continue;
    const { email, language, accountId } = payer;
    const last = earlier.get(parentId);
    if (email && last?.status === 'error') await forgetFailed(scope, parentId, last);
    if (!email) outcome.unreachable.push(name);
    else if (!(await isFirstToday(scope, parentId))) outcome.alreadyToday.push(name);
    else {
      await reminderMail.send(scope, { email, language }, { parentId }, lateInvoices(family)[0]?.number);
      if (accountId) messages.push(notification(scope, accountId, family));
      outcome.reminded.push(name);
    }
  }
  await notify(scope, messages);
  return { ...outcome, sendsMail: sendsMail(scope) };
}
const daysBetweenReminders = 14;
const mostReminders = 3;

/** Once the centre has turned it on: some days after the due date, then each fortnight, three times for one debt. */
export async function remindByItself(scope: Scope): Promise<void> {
  const { tx, today, center } = scope;
  const { reminderDays } = await loadSettings(tx);
  if (
    reminderDays === null ||
    center.isDemo ||
    hasExpired(scope) ||
    !isDecentHour(scope.now, center.timeZone)
  )
    return;
  const sent = groupBy(await tx.select().from(paymentReminders), ({ parentId }) => parentId);
  const due = (await findBalances(scope)).filter((family) => {
    const dueOn = lateInvoices(family)
      .map((it) => it.dueOn)
      .filter((day) => addDays(day, reminderDays) <= today)
      .toSorted()
      .at(-1);
    const days = (sent.get(family.parentId) ?? []).map(({ remindedOn }) => remindedOn);
    return (
      dueOn &&
      days.filter((day) => day > dueOn).length < mostReminders &&
      days.every((day) => addDays(day, daysBetweenReminders) <= today)
    );
  });
  if (due.length > 0)
    await remind(
      scope,
      due.map(({ parentId }) => parentId),
    );
}
