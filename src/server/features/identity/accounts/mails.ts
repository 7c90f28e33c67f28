import { formatIn } from '#contract/format.ts';
import { hour } from '#server/platform/clock.ts';
import { type Recipient } from '#server/platform/mail/delivery.ts';
import type { Letter } from '#server/platform/mail/layout.ts';
import { mailTemplate } from '#server/platform/mail/template.ts';
import type { Scope } from '#server/platform/scope.ts';
import { createLink } from './links.ts';
import { findAccount } from './queries.ts';

type Payload = { accountId: string };

/** A link goes only to the address that the account has now, which may have changed since. */
async function addressee({ tx }: Scope, { accountId }: Payload, { email }: Recipient) {
  const account = await findAccount(tx, accountId);
  return account?.hasRole && account.email === email ? account : undefined;
}

export const invitation = {
  fr: (name: string, center: string, url: string): Letter => ({
    heading: `Bienvenue, ${name}`,
    paragraphs: [
      `Votre compte Frimousse pour « ${center} » est prêt. Il ne vous reste qu'à choisir un mot de passe.`,
      'Si cette adresse vous sert déjà sur Frimousse, saisissez votre mot de passe habituel.',
    ],
    action: { label: 'Activer mon compte', url },
    note: "Ce lien est valable 7 jours et ne sert qu'une fois.",
  }),
  en: (name: string, center: string, url: string): Letter => ({
    heading: `Welcome, ${name}`,
    paragraphs: [
      `Your Frimousse account for ${center} is ready. All you need to do is choose a password.`,
      'If you already use this address on Frimousse, enter your usual password.',
    ],
    action: { label: 'Activate my account', url },
    note: 'This link lasts 7 days and works once.',
  }),
};

export const invitationSubject = ({ center }: Scope) => ({
  fr: `${center.name} : votre invitation sur Frimousse`,
  en: `${center.name}: your invitation to Frimousse`,
});

export const invitationMail = mailTemplate<Payload>({
  name: 'invitation',
  resendableFor: Infinity,
  subject: invitationSubject,
  async compose(scope, payload, recipient) {
    const account = await addressee(scope, payload, recipient);
    if (!account || account.activatedAt) return undefined;
    return invitation[recipient.language](
      account.name,
      scope.center.name,
      await createLink(scope, account.id, 'invitation'),
    );
  },
});

const reset = {
  fr: (url: string): Letter => ({
    heading: 'Choisissez un nouveau mot de passe',
    paragraphs: ['Un nouveau mot de passe a été demandé pour votre compte.'],
    action: { label: 'Choisir mon mot de passe', url },
    note: "Ce lien est valable une heure et ne sert qu'une fois. Si vous n'avez rien demandé, ignorez ce message.",
  }),
  en: (url: string): Letter => ({
    heading: 'Choose a new password',
    paragraphs: ['A new password was requested for your account.'],
    action: { label: 'Choose my password', url },
    note: 'This link lasts one hour and works once. If you did not ask for it, ignore this message.',
  }),
};

export const resetMail = mailTemplate<Payload>({
  name: 'reset',
  // Past its link's own lifetime, only the person can ask for another.
  resendableFor: hour,
  subject: () => ({ fr: 'Réinitialisation de votre mot de passe', en: 'Reset your password' }),
  async compose(scope, payload, recipient) {
    const account = await addressee(scope, payload, recipient);
    return account && reset[recipient.language](await createLink(scope, account.id, 'reset'));
  },
});

const addressChanged = {
  fr: (center: string): Letter => ({
    heading: 'Votre adresse de connexion a changé',
    paragraphs: [`Votre compte Frimousse pour « ${center} » utilise désormais une autre adresse e-mail.`],
    note: "Si vous n'êtes pas à l'origine de ce changement, prévenez la direction sans attendre.",
  }),
  en: (center: string): Letter => ({
    heading: 'Your sign-in address has changed',
    paragraphs: [`Your Frimousse account for ${center} now uses another e-mail address.`],
    note: 'If you did not make this change, tell the director at once.',
  }),
};

/** Goes to the address that the account no longer has. */
export const addressChangedMail = mailTemplate<Payload>({
  name: 'address-changed',
  subject: () => ({ fr: 'Votre adresse de connexion a changé', en: 'Your sign-in address has changed' }),
  compose: async ({ center }, _payload, { language }) => addressChanged[language](center.name),
});

type Sighting = { browser: string | null; system: string | null; at: string };

export const newDeviceMail = mailTemplate<Sighting>({
  name: 'new-device',
  subject: () => ({ fr: 'Nouvelle connexion à votre compte', en: 'A new sign-in to your account' }),
  async compose({ center }, { browser, system, at }, { language }) {
    const when = formatIn(language).instant(at, center.timeZone);
    const device = [browser, system].filter(Boolean).join(', ');
    return {
      fr: {
        heading: 'Nouvelle connexion à votre compte',
        paragraphs: [
          `Votre compte a été ouvert depuis un nouvel appareil${device && ` (${device})`} : ${when}.`,
        ],
        note: "Si ce n'était pas vous, réinitialisez votre mot de passe sans attendre : cela déconnecte tous les appareils.",
      },
      en: {
        heading: 'A new sign-in to your account',
        paragraphs: [`Your account was opened from a new device${device && ` (${device})`}: ${when}.`],
        note: 'If this was not you, reset your password at once: that signs every device out.',
      },
    }[language];
  },
});
