import type { AuditWording } from '#contract/audit.ts';

export const fr: AuditWording = {
  subjects: {},
  actions: {
    'admin.invite': ({ name = "quelqu'un" }) => `a invité ${name} à administrer la structure`,
    'admin.promote': ({ name = "quelqu'un" }) => `a donné le rôle d'administrateur à ${name}`,
    'admin.remove': ({ name = "quelqu'un" }) => `a retiré le rôle d'administrateur à ${name}`,
    'assistant.ask': () => "a posé une question à l'assistant",
    'assistant.read': () => "a fait lire des données de la structure à l'assistant",
    'center.export': () => 'a exporté toute la structure',
    'email.export': () => 'a exporté le journal des e-mails',
    'email.resend': () => 'a renvoyé un e-mail',
    'erasure.by_age': () => 'a effacé un dossier à la fin de sa durée de conservation',
    'erasure.request': () => 'a effacé un dossier archivé',
    'erasure.set_retention': () => 'a modifié la durée de conservation des dossiers archivés',
    'roster.import': () => "a importé une liste d'enfants, de parents et de nounous",
    'roster.preview': () => 'a prévisualisé une liste à importer',
  },
};

export const en: AuditWording = {
  subjects: {},
  actions: {
    'admin.invite': ({ name = 'someone' }) => `invited ${name} as an admin`,
    'admin.promote': ({ name = 'someone' }) => `made ${name} an admin`,
    'admin.remove': ({ name = 'someone' }) => `took the admin role from ${name}`,
    'assistant.ask': () => 'asked the assistant a question',
    'assistant.read': () => 'had the assistant read some of the centre’s data',
    'center.export': () => 'exported the whole centre',
    'email.export': () => 'exported the e-mail log',
    'email.resend': () => 'sent an e-mail again',
    'erasure.by_age': () => 'erased a record at the end of its retention period',
    'erasure.request': () => 'erased an archived record',
    'erasure.set_retention': () => 'changed how long archived records are kept',
    'roster.import': () => 'imported a list of children, parents and nannies',
    'roster.preview': () => 'previewed a list to import',
  },
};
