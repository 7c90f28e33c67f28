import type { Wording } from '../sentence.ts';

/** "de Zoé", "d'Anaïs", "d'octobre" */
const de = (word: string) => (/^[aeiouàâéèêëîïôœû]/i.test(word) ? `d'${word}` : `de ${word}`);
const maybe = (lead: string, value?: string) => (value ? ` ${lead} ${value}` : '');
const post = (author?: string) => `une publication${author ? ` ${de(author)}` : ''}`;

const wording: Wording = {
  nobody: { product: 'Frimousse', visitor: "Quelqu'un", deleted: 'Un compte supprimé' },
  verbs: {
    create: 'a créé',
    update: 'a modifié',
    delete: 'a supprimé',
    archive: 'a archivé',
    restore: 'a restauré',
    read: 'a consulté',
    upload: 'a déposé',
    set: 'a enregistré',
    revoke: 'a désactivé',
  },
  subjects: {
    account: ({ name = "quelqu'un" }) => `le compte ${de(name)}`,
    activity: ({ name, day }) => `${name ? `l'activité « ${name} »` : 'une activité'}${maybe('du', day)}`,
    assignment: ({ name, day }) =>
      `${day ? `la journée du ${day}` : 'une journée du planning'}${maybe('pour', name)}`,
    calendar_link: () => "son lien d'agenda",
    center: () => 'les paramètres de la structure',
    child: ({ name = 'un enfant' }) => `la fiche ${de(name)}`,
    comment: ({ name }) => `un commentaire${name ? ` ${de(name)}` : ''}`,
    consent: ({ name = 'un enfant' }) => `l'autorisation photo ${de(name)}`,
    nanny: ({ name = 'une nounou' }) => `la fiche ${de(name)}`,
    notification: () => 'une de ses notifications',
    parent: ({ name = 'un parent' }) => `la fiche ${de(name)}`,
    post: ({ name }) => post(name),
    prescription: ({ name = 'un enfant' }) => `l'ordonnance ${de(name)}`,
    rate: ({ day }) => `un tarif journalier${maybe('à partir du', day)}`,
    report: ({ name, day }) => `un rapport${maybe('du', day)}${maybe('sur', name)}`,
    statement: ({ name, month }) => `le relevé${month ? ` ${de(month)}` : ''}${maybe('pour', name)}`,
  },
  actions: {
    'account.activate': () => 'a activé son compte',
    'account.ask_reset': ({ name = 'un compte' }) => `a demandé un nouveau mot de passe pour ${name}`,
    'account.change_password': () => 'a changé son mot de passe',
    'account.delete': () => 'a supprimé son compte',
    'account.end_other_sessions': () => 'a déconnecté ses autres appareils',
    'account.end_session': () => 'a déconnecté un de ses appareils',
    'account.expire': ({ name = 'une personne' }) =>
      `a fermé le compte ${de(name)}, dont la fiche est archivée`,
    'account.invite': ({ name }) => `a créé un lien d'invitation${maybe('pour', name)}`,
    'account.make_super_admin': ({ name = "quelqu'un" }) =>
      `a donné le rôle de super-administrateur à ${name}`,
    'account.reset_password': () => 'a réinitialisé son mot de passe',
    'account.set_language': () => 'a choisi sa langue',
    'account.sign_in': () => 'a ouvert une session',
    'account.sign_out': () => 'a fermé sa session',
    'account.update': () => 'a modifié son profil ou ses préférences',
    'admin.invite': ({ name = "quelqu'un" }) => `a invité ${name} à administrer la structure`,
    'admin.promote': ({ name = "quelqu'un" }) => `a donné le rôle d'administrateur à ${name}`,
    'admin.remove': ({ name = "quelqu'un" }) => `a retiré le rôle d'administrateur à ${name}`,
    'assignment.copy_week': () => 'a copié une semaine du planning',
    'assignment.create': ({ name, day }) =>
      `a planifié ${day ? `le ${day}` : 'une journée'}${maybe('pour', name)}`,
    'assignment.plan_range': ({ name }) => `a planifié une période${maybe('pour', name)}`,
    'assignment.remove_range': ({ name }) => `a retiré une période du planning${maybe('pour', name)}`,
    'center.create': () => 'a créé la structure',
    'child.download_photos': ({ name = 'un enfant' }) => `a téléchargé les photos ${de(name)}`,
    'consent.answer': ({ name = 'un enfant' }) => `a enregistré une réponse sur les photos ${de(name)}`,
    'month.close': ({ month = 'facturation' }) => `a clôturé le mois ${de(month)}`,
    'nanny.pay_cotisation': ({ name = 'une nounou' }) => `a enregistré la cotisation ${de(name)}`,
    'notification.delete_all': () => 'a supprimé ses notifications',
    'notification.read_all': () => 'a marqué ses notifications comme lues',
    'notification.unread': () => 'a marqué une notification comme non lue',
    'post.add_media': ({ name }) => `a ajouté des photos ou des vidéos à ${post(name)}`,
    'post.comment': ({ name }) => `a commenté ${post(name)}`,
    'post.create': () => "a publié dans le fil d'actualité",
    'post.like': ({ name }) => `a mis ou retiré un « J'aime » sur ${post(name)}`,
    'post.remove_media': ({ name }) => `a retiré une photo ou une vidéo d'${post(name)}`,
    'push.subscribe': () => 'a activé les notifications sur un appareil',
    'push.unsubscribe': () => 'a désactivé les notifications sur un appareil',
    'statement.set_paid': ({ name, month }) =>
      `a changé le statut de paiement${month ? ` ${de(month)}` : ''}${maybe('pour', name)}`,
  },
  unknownVerb: (object) => `a effectué une action sur ${object}`,
  unknownSubject: ({ name }) => `un élément${maybe('qui concerne', name)}`,
};

export default {
  title: "Journal d'activité",
  hint: 'Qui a fait quoi, et quand. Personne ne peut le modifier.',
  filter: "Type d'activité",
  kinds: {
    all: "Toute l'activité",
    people: 'Enfants, parents et nounous',
    planning: 'Planning',
    money: 'Tarifs et factures',
    access: 'Comptes et connexions',
    settings: 'Paramètres',
    other: 'Autres',
  },
  empty: 'Aucune activité de ce type',
  showAll: 'Tout afficher',
  more: 'Afficher les plus anciennes',
  wording,
};
