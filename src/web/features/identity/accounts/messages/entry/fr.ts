export default {
  tagline: 'Moins de paperasse, plus de temps avec les enfants.',
  pitch: "Le planning, les familles et les factures de votre structure d'accueil, au même endroit.",
  login: {
    title: 'Connexion',
    subtitle: 'Heureux de vous revoir.',
    submit: 'Se connecter',
    subscribe: "S'abonner",
    withdraw: 'Retirer mon autorisation photo',
    withdrawn: 'Votre autorisation photo est retirée.',
    nothingToWithdraw: "Vous n'avez pas d'autorisation photo à retirer.",
    exportCenter: 'Exporter les données',
    forgot: 'Mot de passe oublié ?',
    noAccount: 'Vous dirigez une structure ?',
    register: 'Créer un compte',
  },
  demo: {
    title: 'Essayer la démonstration',
    text: 'Une crèche fictive, sans mot de passe.',
    roles: { director: 'Directrice', nanny: 'Nounou', parent: 'Parent', finance: 'Trésorière' },
  },
  email: 'Adresse e-mail',
  password: 'Mot de passe',
};
