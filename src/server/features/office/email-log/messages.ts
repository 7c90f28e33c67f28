import { refusal } from '#server/platform/refusal.ts';

export const noMailServer = () =>
  refusal(409, 'no_mail_server', {
    fr: "Aucun serveur d'e-mail n'est configuré sur ce site : ce message ne peut pas être envoyé.",
    en: 'This site has no mail server, so this message cannot be sent.',
  });

export const outOfDate = () =>
  refusal(409, 'email_out_of_date', {
    fr: "Ce message n'est plus d'actualité : il est trop ancien, ou la situation de son destinataire a changé.",
    en: 'This message is out of date: it is too old, or things have changed for its recipient.',
  });

export const sheetWords = {
  fr: {
    file: 'journal-e-mails',
    header: ['Date', 'Objet', 'Destinataire', 'Adresse', 'Facture', 'Statut', 'Envoyé le', 'Erreur'],
    statuses: { sent: 'Envoyé', pending: 'En attente', error: 'Erreur' },
  },
  en: {
    file: 'e-mail-log',
    header: ['Date', 'Subject', 'Recipient', 'Address', 'Invoice', 'Status', 'Sent on', 'Error'],
    statuses: { sent: 'Sent', pending: 'Pending', error: 'Error' },
  },
};
