import { siteAddress } from '#server/platform/config/config.ts';
import { notify } from '#server/features/identity/index.ts';
import { mailTemplate } from '#server/platform/mail/template.ts';
import { emails } from '#server/platform/mail/tables.ts';
import { and, eq, gt } from 'drizzle-orm';
import { admissionsPath } from '#contract/features/office/admissions/rules.ts';
import { admissionNews } from './messages.ts';
import { adminAccounts } from '#server/features/people/index.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Language } from '#contract/language.ts';
import { type ApplicationRow, type FamilyRow, applyingFamilies } from './tables.ts';
import { day, after } from '#server/platform/clock.ts';
const words = {
  received: {
    fr: [
      'Votre demande de place est enregistrée',
      'Ce lien privé vous permet de la suivre, de la modifier ou de la retirer.',
    ],
    en: [
      'Your request for a place is recorded',
      'With this private link you can follow it, change it or withdraw it.',
    ],
  },
  check: {
    fr: ['Attendez-vous toujours une place ?', 'Merci de confirmer votre demande, ou de la retirer.'],
    en: ['Are you still waiting for a place?', 'Please confirm your request, or withdraw it.'],
  },
  offered: {
    fr: [
      'Une place vous est proposée',
      'Elle vous est gardée quelques jours. Le lien donne les détails et la date limite pour répondre.',
    ],
    en: [
      'A place is offered to you',
      'It is held for you for a few days. The link gives the details, and the last day to answer.',
    ],
  },
  changed: {
    fr: ['Du nouveau pour votre demande de place', 'Le lien vous dit où elle en est.'],
    en: ['News of your request for a place', 'The link tells you where it stands.'],
  },
} satisfies Record<string, Record<Language, [string, string]>>;

const frame = {
  fr: { label: 'Voir ma demande', note: "Si vous n'avez rien demandé, ignorez ce message." },
  en: { label: 'See my request', note: 'If you asked for nothing, ignore this message.' },
};

const addressOf = ({ guardians }: FamilyRow) => guardians.find(({ email }) => email)?.email;

export const linkOf = ({ config, cameBy }: Scope, { token }: FamilyRow) =>
  `${siteAddress(config, cameBy)}/application?token=${token}`;

/** Nothing that was typed in the form is in it, not even a name, since anyone can give any address. */
export const applicationMail = mailTemplate<{ familyId: string; news: keyof typeof words }>({
  name: 'application',
  subject: ({ center }, { news }) => ({
    fr: `${center.name} : ${words[news].fr[0]}`,
    en: `${center.name}: ${words[news].en[0]}`,
  }),
  async compose(scope, { familyId, news }, { email, language }) {
    const [family] = await scope.tx.select().from(applyingFamilies).where(eq(applyingFamilies.id, familyId));
    if (!family || addressOf(family) !== email) return undefined;
    const [heading, sentence] = words[news][language];
    const { label, note } = frame[language];
    return { heading, paragraphs: [sentence], action: { label, url: linkOf(scope, family) }, note };
  },
});

const mostReceiptsADay = 2;

export async function mailFamily(scope: Scope, family: FamilyRow, news: keyof typeof words): Promise<void> {
  const email = addressOf(family);
  if (!email) return;
  const recent = and(
    eq(emails.template, 'application'),
    eq(emails.recipient, email),
    gt(emails.createdAt, after(scope.now, -day)),
  );
  if (news === 'received' && (await scope.tx.$count(emails, recent)) >= mostReceiptsADay) return;
  await applicationMail.send(scope, { email, language: family.language }, { familyId: family.id, news });
}

export async function tellAdmins(
  scope: Scope,
  { id, number }: ApplicationRow,
  news: keyof typeof admissionNews,
): Promise<void> {
  // By its number, since a notification may outlive the request.
  const body = { fr: `Demande n° ${number}`, en: `Request no. ${number}` };
  await notify(
    scope,
    (await adminAccounts(scope)).map(({ accountId }) => ({
      accountId,
      type: 'activity',
      title: admissionNews[news],
      body,
      link: `${admissionsPath}?open=${id}`,
      email: {},
    })),
  );
}
