export default {
  menu: 'Menu',
  mainNavigation: 'Navigation principale',
  shortcuts: 'Raccourcis',
  skip: 'Aller au contenu',
  signOut: 'Se déconnecter',
  roles: { 'super-admin': 'Super-administrateur', admin: 'Direction', nanny: 'Nounou', parent: 'Parent' },
  contractTabs: {
    label: 'Contrats et tarifs',
    contracts: 'Contrats',
    psu: 'Tarif PSU',
    allowances: 'Documents CAF',
  },
  unread: (count: number) => `(${count} non lue${count > 1 ? 's' : ''})`,
  emailLog: 'Journal des e-mails',
  demo: 'Démo : tout est fictif, et souvent remis à zéro.',
  notFound: {
    title: 'Page introuvable',
    text: 'Cette adresse ne mène nulle part, ou cette page ne vous est pas destinée.',
    home: "Retour à l'accueil",
  },
  offline: {
    title: 'Cette page a besoin du réseau',
    text: "Elle s'ouvrira d'elle-même dès le retour de la connexion.",
    today: "Revenir à « Aujourd'hui »",
  },
  crash: {
    title: "Cette page n'a pas pu s'afficher",
    text: 'Vérifiez votre connexion, puis rechargez-la.',
    reload: 'Recharger la page',
  },
  planningTabs: {
    label: 'Planning et places',
    week: 'Semaine',
    places: 'Places libres',
    sections: 'Sections',
    history: 'Historique',
  },
};
