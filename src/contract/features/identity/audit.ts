import { maybe, type AuditWording } from '#contract/audit.ts';
import { of } from '#contract/elision.ts';

export const fr: AuditWording = {
  subjects: {
    account: ({ name = "quelqu'un" }) => `le compte ${of(name)}`,
    center: () => 'les paramètres de la structure',
    notification: () => 'une de ses notifications',
  },
  actions: {
    'account.activate': () => 'a activé son compte',
    'account.ask_reset': ({ name = 'un compte' }) => `a demandé un nouveau mot de passe pour ${name}`,
    'account.change_password': () => 'a changé son mot de passe',
    'account.delete': () => 'a supprimé son compte',
    'account.end_other_sessions': () => 'a déconnecté ses autres appareils',
    'account.end_session': () => 'a déconnecté un de ses appareils',
    'account.expire': ({ name = 'une personne' }) =>
      `a fermé le compte ${of(name)}, dont la fiche est archivée`,
    'account.export': () => 'a téléchargé ses données',
    'account.invite': ({ name }) => `a créé un lien d'invitation${maybe('pour', name)}`,
    'account.make_super_admin': ({ name = "quelqu'un" }) =>
      `a donné le rôle de super-administrateur à ${name}`,
    'account.reset_password': () => 'a réinitialisé son mot de passe',
    'account.set_language': () => 'a choisi sa langue',
    'account.sign_in': () => 'a ouvert une session',
    'account.sign_out': () => 'a fermé sa session',
    'account.update': () => 'a modifié son profil ou ses préférences',
    'center.create': () => 'a créé la structure',
    'notification.delete_all': () => 'a supprimé ses notifications',
    'notification.read_all': () => 'a marqué ses notifications comme lues',
    'notification.unread': () => 'a marqué une notification comme non lue',
    'push.subscribe': () => 'a activé les notifications sur un appareil',
    'push.unsubscribe': () => 'a désactivé les notifications sur un appareil',
  },
};

export const en: AuditWording = {
  subjects: {
    account: ({ name = 'someone' }) => `${name}’s account`,
    center: () => 'the centre’s settings',
    notification: () => 'one of their notifications',
  },
  actions: {
    'account.activate': () => 'activated their account',
    'account.ask_reset': ({ name = 'an account' }) => `asked for a new password for ${name}`,
    'account.change_password': () => 'changed their password',
    'account.delete': () => 'deleted their account',
    'account.end_other_sessions': () => 'signed their other devices out',
    'account.end_session': () => 'signed one of their devices out',
    'account.expire': ({ name = 'someone' }) => `closed the account of ${name}, whose record is archived`,
    'account.export': () => 'downloaded their own data',
    'account.invite': ({ name }) => `made an invitation link${maybe('for', name)}`,
    'account.make_super_admin': ({ name = 'someone' }) => `made ${name} a super-admin`,
    'account.reset_password': () => 'reset their password',
    'account.set_language': () => 'chose their language',
    'account.sign_in': () => 'signed in',
    'account.sign_out': () => 'signed out',
    'account.update': () => 'changed their profile or preferences',
    'center.create': () => 'created the centre',
    'notification.delete_all': () => 'deleted their notifications',
    'notification.read_all': () => 'marked their notifications as read',
    'notification.unread': () => 'marked a notification as unread',
    'push.subscribe': () => 'turned notifications on for a device',
    'push.unsubscribe': () => 'turned notifications off for a device',
  },
};
