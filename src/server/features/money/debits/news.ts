import type { Day } from '#contract/days.ts';
import { endsMandate, returnWords, type ReturnReason } from '#contract/features/money/debits/rules.ts';
import { formatIn } from '#contract/format.ts';
import type { Bilingual, Language } from '#contract/language.ts';
import { toEuros, type Cents } from '#contract/money.ts';
import { notify, type Message } from '#server/features/identity/index.ts';
import { loadPayers, payerAddress } from '#server/features/money/billing/payers.ts';
import { mailTemplate } from '#server/platform/mail/template.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';

/* What a payer is told of a debit. It names the mandate, and never the account. */

interface News {
  parentId: string;
  kind: 'notice' | 'cancelled' | 'returned';
  amount: Cents;
  on: Day;
  invoices: string[];
  mandate?: string;
  reason?: ReturnReason;
}

const titles: Record<News['kind'], Bilingual> = {
  notice: { fr: 'Avis de prélèvement', en: 'Notice of a direct debit' },
  cancelled: { fr: 'Prélèvement annulé', en: 'Direct debit cancelled' },
  returned: { fr: 'Prélèvement rejeté', en: 'Direct debit returned' },
};

function sentenceOf({ kind, amount, on }: News, language: Language): string {
  const money = formatIn(language).money(toEuros(amount));
  const day = formatIn(language).longDate(on);
  return {
    notice: {
      fr: `${money} seront prélevés sur votre compte le ${day}.`,
      en: `${money} will be debited from your account on ${day}.`,
    },
    cancelled: {
      fr: `Le prélèvement de ${money} annoncé pour le ${day} est annulé.`,
      en: `The debit of ${money} announced for ${day} is cancelled.`,
    },
    returned: {
      fr: `Le prélèvement de ${money} du ${day} a été rejeté. Cette somme reste à régler.`,
      en: `The debit of ${money} of ${day} was returned. That amount is still to be paid.`,
    },
  }[kind][language];
}

const labels = {
  fr: {
    invoices: 'Factures',
    mandate: 'Mandat et ICS',
    reason: 'Motif',
    newMandate: 'Ce mandat a pris fin. Pour être de nouveau prélevé, il en faut un autre.',
  },
  en: {
    invoices: 'Invoices',
    mandate: 'Mandate and ICS',
    reason: 'Reason',
    newMandate: 'This mandate has ended. To pay by direct debit again, a new one is needed.',
  },
};

export const debitMail = mailTemplate<News>({
  name: 'direct-debit',
  subject: ({ center }, { kind }) => ({
    fr: `${titles[kind].fr} · ${center.name}`,
    en: `${titles[kind].en} · ${center.name}`,
  }),
  addressee: payerAddress,
  async compose(_scope, news, { language }) {
    const { kind, invoices, mandate, reason } = news;
    const text = labels[language];
    return {
      heading: titles[kind][language],
      paragraphs: [sentenceOf(news, language)],
      facts: [
        { label: text.invoices, value: invoices.join(', ') },
        ...(mandate ? [{ label: text.mandate, value: mandate }] : []),
        ...(reason ? [{ label: text.reason, value: returnWords[reason][language] }] : []),
      ],
      note: reason && endsMandate(reason) ? text.newMandate : undefined,
    };
  },
});

/** The e-mail is the notice, so it goes whatever the payer's settings. */
export async function tellPayers(scope: Scope, all: News[]): Promise<void> {
  const payers = await loadPayers(
    scope,
    all.map(({ parentId }) => parentId),
  );
  const messages: Message[] = [];
  for (const news of all) {
    const { email, language, accountId } = found(payers.find(({ id }) => id === news.parentId));
    if (email) await debitMail.send(scope, { email, language }, news);
    if (accountId)
      messages.push({
        accountId,
        type: 'system',
        title: titles[news.kind],
        body: { fr: sentenceOf(news, 'fr'), en: sentenceOf(news, 'en') },
        link: '/payment-history',
      });
  }
  await notify(scope, messages);
}
