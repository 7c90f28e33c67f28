import * as plural from '#web/lib/plural.ts';

export default {
  title: 'Parents',
  archiveTitle: 'Parents archivés',
  subtitles: {
    admin: 'Les familles, leurs coordonnées et leurs montants du mois.',
    nanny: 'Les parents des enfants que vous accueillez.',
    archive: 'Restaurer une fiche ne lui rend pas une part de facture transférée.',
  },
  add: 'Ajouter un parent',
  search: 'Rechercher un parent ou un enfant',
  stats: {
    parents: 'Parents',
    children: 'Enfants rattachés',
    recent: (days: number) => `Nouveaux (${days} jours)`,
    annual: 'Cotisations annuelles',
  },
  empty: {
    title: 'Aucun parent pour le moment',
    admin: "Ajoutez un parent ici, ou directement depuis la fiche d'un enfant.",
    nanny: "Ils apparaîtront ici dès qu'un enfant vous sera confié.",
  },
  card: {
    childCount: (count: number) => plural.fr(count, 'enfant'),
    children: 'Enfants',
    noChild: 'Aucun enfant trouvé.',
    recent: 'Nouveau',
    due: 'À payer ce mois-ci',
    annual: 'Cotisation annuelle',
    unknown: 'Indisponible',
  },
  form: {
    edit: (name: string) => `Modifier ${name}`,
    firstName: 'Prénom',
    lastName: 'Nom',
    required: 'Les champs Prénom, Nom et Email sont requis',
    namesRequired: 'Les champs Prénom et Nom sont requis',
    added: 'Parent créé.',
    addedWithPassword: 'Parent créé avec mot de passe.',
    invited: 'Parent créé — une invitation a été envoyée.',
    changed: 'Parent modifié.',
    addFailed: 'Erreur création parent.',
    changeFailed: 'Erreur lors de la mise à jour du parent.',
  },
  removal: {
    question: (name: string) => `Supprimer ${name} ?`,
    archived: 'Sa fiche est archivée et son accès de parent prend fin. Ses factures sont conservées.',
    noShare: "Aucune part de facture n'est à transférer.",
    passes: (child: string, share: string, heir: string) =>
      `Sa part pour ${child} (${share}) passe à ${heir}.`,
    lapses: (child: string) => `Après ce mois-ci, plus personne ne paiera pour ${child}.`,
    from: 'À partir de',
  },
};
