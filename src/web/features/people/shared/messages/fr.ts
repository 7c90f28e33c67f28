import { of } from '#contract/elision.ts';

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
    blankMails: 'Laissez vide pour envoyer une invitation par e-mail.',
    blankLinks: "Laissez vide pour obtenir un lien d'invitation à transmettre.",
    blankKeeps: 'Laissez vide pour ne rien changer.',
    anotherAdmin: 'Cette personne administre la structure : elle seule peut changer ses identifiants.',
    none: 'Sans connexion',
    invited: 'Compte à activer',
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
};
