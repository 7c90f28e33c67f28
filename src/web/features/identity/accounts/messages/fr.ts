export default {
  email: 'Adresse e-mail',
  password: 'Mot de passe',
  confirmation: 'Confirmation du mot de passe',
  forgot: {
    title: 'Mot de passe oublié',
    intro: 'Indiquez votre adresse : vous recevrez un lien pour choisir un nouveau mot de passe.',
    submit: 'Envoyer le lien',
    sent: "Si un compte utilise cette adresse, un lien valable une heure vient d'y être envoyé.",
    kept: 'Si un compte utilise cette adresse, son lien attend sur le serveur pendant une heure : la personne qui héberge le site peut vous le transmettre.',
    noMail:
      "Ce site n'est pas configuré pour envoyer des e-mails. Demandez un nouveau mot de passe à la direction de votre structure, ou à la personne qui héberge le site.",
  },
  register: {
    title: 'Créer votre structure',
    subtitle: 'Quelques minutes suffisent, et l’essai est sans carte bancaire.',
    name: 'Votre nom',
    center: 'Votre structure',
    centerHint: 'Son nom et son adresse figureront sur les factures. Vous pourrez les compléter plus tard.',
    centerName: 'Nom de la structure',
    submit: 'Créer mon compte',
    submitAndPay: 'Créer mon compte et payer',
    noCheckout:
      'Impossible de créer la session de paiement. Votre compte est créé, et votre essai a commencé.',
    terms: {
      before: 'En créant un compte, vous acceptez les',
      terms: "conditions d'utilisation",
      between: 'et la',
      privacy: 'politique de confidentialité',
    },
    hasAccount: 'Déjà un compte ?',
    closed: 'Les inscriptions sont fermées sur ce site.',
    signIn: 'Se connecter',
  },
  welcome: {
    title: 'Votre structure est créée',
    next: 'Bienvenue ! Votre tableau de bord vous guide pour ajouter votre équipe, les enfants et un premier planning.',
    open: 'Ouvrir mon espace',
  },
  plans: {
    title: 'Votre formule',
    details: {
      decouverte: "15 jours, jusqu'à 10 enfants et 3 nounous",
      essentiel: "Jusqu'à 10 enfants, nounous sans limite",
      pro: 'Sans limite, factures détaillées, assistant',
    },
    price: (euros: number): string => (euros === 0 ? '0 €' : `${euros} € HT/mois`),
    noCommitment: 'Sans engagement. Une formule payante se règle par carte, sur la page sécurisée de Stripe.',
    paidUnavailable:
      'Les abonnements payants ne sont pas encore disponibles — contactez-nous pour plus de renseignements.',
  },
  invite: {
    title: 'Bienvenue',
    subtitle: 'Choisissez un mot de passe pour activer votre compte.',
    from: (center: string) =>
      `La structure « ${center} » vous invite. Choisissez un mot de passe pour activer votre compte.`,
    noToken: "Lien d'invitation manquant",
    noPassword: 'Mot de passe requis',
    submit: 'Activer mon compte',
    done: 'Votre compte est activé. Vous pouvez vous connecter.',
    usual: 'Si vous utilisez déjà Frimousse dans une autre structure, saisissez votre mot de passe habituel.',
    replacement: 'Nouveau mot de passe',
  },
  reset: {
    title: 'Nouveau mot de passe',
    subtitle: 'Vos autres appareils seront déconnectés.',
    noToken: 'Token manquant',
    noPassword: 'Entrez un mot de passe',
    submit: 'Enregistrer le mot de passe',
    done: 'Votre mot de passe est enregistré. Vous pouvez vous connecter.',
  },
  openWholeLink: "Ouvrez le lien complet, tel que vous l'avez reçu.",
  backToLogin: 'Retour à la connexion',
};
