import { of } from '#contract/elision.ts';
import { availabilityNames, roleNames } from '#contract/features/people/nannies/wording.ts';
import * as plural from '#web/lib/plural.ts';

export default {
  title: 'Nounous',
  archiveTitle: 'Nounous archivées',
  subtitles: {
    admin: 'Votre équipe, ses disponibilités et ses cotisations.',
    nanny: 'Votre fiche, et les collègues avec qui vous travaillez.',
    parent: 'Les personnes qui accueillent vos enfants.',
    archive: 'Restaurer une fiche ne rétablit ni son planning ni ses enfants.',
  },
  add: 'Ajouter une nounou',
  stats: { total: 'Nounous', available: 'Disponibles', onLeave: 'En congé' },
  filters: {
    search: 'Rechercher par nom',
    availability: 'Filtrer par disponibilité',
    anyAvailability: 'Tout statut',
    experience: "Filtrer par niveau d'expérience",
    anyExperience: 'Tout niveau',
    junior: (years: number) => `Junior (moins de ${years} ans)`,
    senior: (years: number) => `Senior (${years} ans et plus)`,
  },
  empty: {
    title: 'Aucune nounou pour le moment',
    admin: 'Ajoutez votre équipe pour lui confier des enfants et remplir le planning.',
    other: "Elles apparaîtront ici dès qu'un enfant leur sera confié.",
  },
  roles: roleNames.fr,
  availabilities: availabilityNames.fr,
  card: {
    experience: (years: number, written: string) =>
      years === 0 ? "Moins d'un an d'expérience" : `${written} ${years < 2 ? 'an' : 'ans'} d'expérience`,
    planning: 'Planning',
    totalMonthly: 'Total du mois',
  },
  form: {
    sections: 'Sections',
    sectionsHint: 'Donne accès à la fiche de leurs enfants.',
    edit: (name: string) => `Modifier ${name}`,
    name: 'Nom',
    role: 'Fonction',
    availability: 'Disponibilité',
    experience: "Années d'expérience",
    specializations: 'Spécialisations',
    specializationsHint: 'Séparez-les par des virgules : éveil musical, premiers secours.',
    added: 'Nounou ajoutée.',
    invited: 'Nounou ajoutée — une invitation a été envoyée.',
    changed: 'Nounou modifiée.',
    addFailed: "Erreur lors de l'ajout de la nounou.",
    changeFailed: 'Erreur lors de la mise à jour de la nounou.',
  },
  cotisation: {
    label: 'Cotisation',
    remaining: (days: number) => plural.fr(days, 'jour restant', 'jours restants'),
    unpaid: 'À régler',
    lapsed: 'À renouveler',
    pay: 'Payer',
    payLabel: 'Payer la cotisation',
    title: 'Confirmer le paiement',
    subtitle: (name: string) => `Cotisation mensuelle ${of(name)}`,
    amount: 'Montant',
    fromToday: "Ce paiement couvre un mois à partir d'aujourd'hui.",
    fromEnd: (date: string) => `La cotisation est déjà réglée jusqu'au ${date}. Ce paiement ajoute un mois.`,
    confirm: 'Confirmer',
    done: (date: string) => `Cotisation réglée jusqu'au ${date}.`,
  },
  removal: {
    question: (name: string) => `Supprimer ${name} ?`,
    archived:
      "Sa fiche est archivée et son accès de nounou prend fin. Les jours jusqu'à aujourd'hui sont conservés.",
    replacement: 'Remplacée par',
    nobody: 'Personne',
    dropped: 'Ses jours à venir sont retirés du planning.',
    handedOver: (name: string) => `${name} reprend ses enfants et ses jours à venir.`,
  },
  table: {
    role: 'Fonction',
  },
};
