import { refusal } from '#server/platform/refusal.ts';
import { mailTemplate } from '#server/platform/mail/template.ts';
import { hashToken } from '#server/platform/tokens.ts';
import { changeLogin, holdLogin, ofAccount } from '#server/features/identity/accounts/logins.ts';
import { after, minute } from '#server/platform/clock.ts';
import { randomInt } from 'node:crypto';

export const factorAlreadyOn = () =>
  refusal(409, 'second_factor_on', {
    fr: 'La double authentification est déjà activée.',
    en: 'The second factor is already on.',
  });

export const setupLapsed = () =>
  refusal(409, 'no_setup', {
    fr: "Aucune activation n'est en cours : recommencez.",
    en: 'No set-up is under way: start again.',
  });

const proofLifetime = 30 * minute;

const words = {
  fr: {
    title: 'Votre code de vérification',
    text: 'Saisissez ce code dans Frimousse pour activer la double authentification. Il est valable 30 minutes. Ne le donnez à personne.',
    note: "Si vous n'avez rien demandé, quelqu'un utilise votre adresse : réinitialisez son mot de passe.",
  },
  en: {
    title: 'Your verification code',
    text: 'Enter this code in Frimousse to turn the second factor on. It lasts 30 minutes. Give it to nobody.',
    note: 'If you did not ask for it, someone is using your address: reset its password.',
  },
};

/** A code to type, and no link: a click would prove who has the mailbox, but not who is signed in. */
export const proofMail = mailTemplate<{ accountId: string }>({
  name: 'address-proof',
  resendableFor: proofLifetime,
  subject: () => ({ fr: words.fr.title, en: words.en.title }),
  async compose({ tx, now }, { accountId }, { email, language }) {
    const login = await holdLogin(tx, ofAccount(accountId));
    if (!login?.pendingSecret || login.email !== email) return undefined;
    const code = String(randomInt(10_000_000, 100_000_000));
    await changeLogin(tx, login.id, {
      proofHash: hashToken(code),
      proofExpiresAt: after(now, proofLifetime),
    });
    const { title, text, note } = words[language];
    return { heading: title, paragraphs: [text], facts: [{ label: 'Code', value: code }], note };
  },
});
