import { linkFor } from '#server/features/identity/accounts/logins.ts';
import type { Bilingual } from '#contract/language.ts';
import { findAccount } from '#server/features/identity/accounts/queries.ts';
import { siteAddress } from '#server/platform/config/config.ts';
import { mailTemplate } from '#server/platform/mail/template.ts';

interface Payload {
  accountId: string;
  title: Bilingual;
  paragraphs: Bilingual[];
  link: string;
}

const words = {
  fr: { open: 'Ouvrir dans Frimousse', note: 'Vous pouvez désactiver ces e-mails dans vos paramètres.' },
  en: { open: 'Open in Frimousse', note: 'You can turn these e-mails off in your settings.' },
};

/** The e-mail twin of a notification. */
export const notificationMail = mailTemplate<Payload>({
  name: 'notification',
  subject: (_, { title }) => title,
  async compose(scope, { accountId, title, paragraphs, link }, { email, language }) {
    const { tx, config } = scope;
    const account = await findAccount(tx, accountId);
    if (!account?.hasRole || account.email !== email || !account.notifyByEmail) return undefined;
    return {
      heading: title[language],
      paragraphs: paragraphs.map((paragraph) => paragraph[language]),
      action: {
        label: words[language].open,
        url: siteAddress(config) + (await linkFor(scope, accountId, link)),
      },
      note: words[language].note,
    };
  },
});
