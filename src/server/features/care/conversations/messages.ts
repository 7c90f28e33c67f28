import { refusal } from '#server/platform/refusal.ts';

export const emptyMessage = () =>
  refusal(400, 'empty_message', {
    fr: 'Écrivez un message, ou joignez un fichier.',
    en: 'Write a message, or attach a file.',
    field: 'text',
  });

export const noReader = () =>
  refusal(409, 'no_reader', {
    fr: "Personne ne peut lire ce message : ses destinataires n'ont pas, ou plus, d'accès.",
    en: 'Nobody can read this message: those it is for have no access, or no longer do.',
  });

export const writesAlone = () =>
  refusal(403, 'writes_alone', {
    fr: 'Un parent écrit en son seul nom. La structure peut ouvrir une conversation à plusieurs.',
    en: 'A parent writes in their own name only. The centre can open a joint conversation.',
    field: 'parentIds',
  });

export const newMessage = {
  title: { fr: 'Nouveau message', en: 'New message' },
  body: { fr: 'Un message vous attend dans Frimousse.', en: 'A message is waiting for you in Frimousse.' },
};

export const messageIdTaken = () =>
  refusal(409, 'id_taken', {
    fr: 'Cet identifiant désigne déjà un autre message.',
    en: 'This id already belongs to another message.',
    field: 'messageId',
  });
