import { of } from '#contract/elision.ts';
import * as plural from '#web/lib/plural.ts';

export default {
  phone: 'Téléphone',
  email: 'Adresse e-mail',
  address: 'Adresse',
  birthDate: 'Date de naissance',
  details: 'Coordonnées',
  detailsHint: 'Facultatives : vous pourrez les compléter plus tard.',
  you: 'Vous',
  failedMail: 'Dernier e-mail non parti',
  signIn: {
    title: 'Connexion',
    account: 'Compte',
    newAccount: 'Créer un nouveau compte',
    accountHint: 'Si cette personne se connecte déjà, choisissez son compte : elle gardera ses identifiants.',
    noEmail: 'Sans e-mail',
    noEmailHint: 'La fiche est conservée, mais cette personne ne pourra pas se connecter.',
    password: 'Mot de passe',
    currentPassword: 'Votre mot de passe actuel',
    currentPasswordHint: "Il est demandé pour changer d'adresse. L'ancienne en sera avertie.",
    newPassword: 'Nouveau mot de passe',
    confirmation: 'Confirmation du mot de passe',
    length: (min: number, max: number) => `De ${min} à ${max} caractères.`,
    blankMails:
      'Laissez vide pour envoyer une invitation par e-mail, surtout si cette personne utilise déjà Frimousse : elle garde alors le sien.',
    blankLinks:
      "Laissez vide pour obtenir un lien d'invitation à transmettre, surtout si cette personne utilise déjà Frimousse : elle garde alors le sien.",
    blankKeeps: 'Laissez vide pour ne rien changer.',
    anotherAdmin: 'Cette personne administre la structure : elle seule peut changer ses identifiants.',
    none: 'Sans connexion',
    invited: 'Compte à activer',
    end: "Mettre fin à l'accès",
    endHint: (name: string) =>
      `${name} ne pourra plus se connecter à cette structure. Sa fiche reste, et une nouvelle invitation lui rend l'accès.`,
    ended: (name: string) => `${name} n'a plus accès à la structure.`,
  },
  reset: {
    title: 'Réinitialiser le mot de passe ?',
    text: (name: string) =>
      `Le mot de passe ${of(name)} sera remplacé, et ses appareils seront déconnectés. Pensez à lui transmettre le nouveau.`,
    confirm: 'Réinitialiser',
    failed: 'La réinitialisation a échoué.',
  },
  newEmail: {
    title: "Changer l'adresse e-mail ?",
    text: (name: string) =>
      `Le mot de passe ${of(name)} sera effacé et ses appareils seront déconnectés. La nouvelle adresse sera invitée à en choisir un.`,
    confirm: "Changer l'adresse",
  },
  invitation: {
    open: 'Invitation',
    title: (name: string) => `Inviter ${name}`,
    text: "Ce lien lui permet de choisir son mot de passe. Il est valable 7 jours et ne sert qu'une fois : ne le donnez à personne d'autre.",
    noMail: "Ce site n'envoie pas d'e-mails. Transmettez le lien vous-même, par SMS par exemple.",
    link: "Lien d'invitation",
    send: 'Renvoyer par e-mail',
    failed: (email: string) =>
      `L'invitation n'a pas pu être envoyée à ${email}. Transmettez le lien vous-même.`,
    waiting: (email: string) =>
      `L'invitation pour ${email} n'est pas encore partie : suivez-la dans le journal des e-mails.`,
    sent: (email: string) => `Invitation envoyée à ${email}.`,
  },
  archive: {
    show: 'Archives',
    badge: 'Fiche archivée',
    empty: 'Les archives sont vides',
    emptyText: 'Les fiches supprimées sont conservées ici, et peuvent être restaurées.',
    restore: 'Restaurer',
    restored: (name: string) => `La fiche ${of(name)} est restaurée.`,
    done: (name: string) => `La fiche ${of(name)} est archivée.`,
    failed: 'Suppression échouée:',
  },
  noMatch: {
    title: 'Aucun résultat',
    text: 'Personne ne correspond à cette recherche.',
    clear: 'Tout afficher',
  },
  missing: "Cette fiche n'existe pas, a été archivée, ou ne vous est pas destinée.",
  name: 'Nom',
  access: 'Accès',
  hasAccess: 'Actif',
  inviteAll: {
    open: 'Inviter',
    title: (count: number) => `Inviter ${plural.fr(count, 'personne')}`,
    hint: (names: string) => `Un e-mail d'invitation part pour : ${names}.`,
    nobody: "Ces personnes ont déjà leur accès, ou n'ont pas d'adresse e-mail.",
    noMail: "Sans serveur d'e-mail, copiez le lien d'invitation de chaque personne depuis sa fiche.",
    done: (count: number) => `${plural.fr(count, 'invitation')} en cours d'envoi.`,
  },
};
