import * as plural from '#web/lib/plural.ts';

export default {
  title: 'À faire',
  nothing: 'Rien ne vous attend.',
  items: {
    debits_to_prepare: (count: number) => plural.fr(count, 'famille à prélever', 'familles à prélever'),
    runs_to_send: (count: number) =>
      plural.fr(count, 'remise à envoyer à la banque', 'remises à envoyer à la banque'),
    month_to_close: (count: number) => plural.fr(count, 'mois à clôturer', 'mois à clôturer'),
    held_back_invoices: (count: number) => plural.fr(count, 'facture en attente', 'factures en attente'),
    stale_invoices: (count: number) => plural.fr(count, 'facture à corriger', 'factures à corriger'),
    overdue_families: (count: number) =>
      plural.fr(count, 'famille en retard de paiement', 'familles en retard de paiement'),
    absences_to_qualify: (count: number) => plural.fr(count, 'absence à qualifier', 'absences à qualifier'),
    missing_departures: (count: number) => plural.fr(count, 'départ non pointé', 'départs non pointés'),
    incomes_to_review: (count: number) => plural.fr(count, 'tarif PSU à réviser', 'tarifs PSU à réviser'),
    contracts_ending: (count: number) =>
      plural.fr(count, 'contrat qui se termine', 'contrats qui se terminent'),
    signatures_awaited: (count: number) =>
      plural.fr(count, 'document en attente de signature', 'documents en attente de signature'),
    documents_to_review: (count: number) => plural.fr(count, 'document à vérifier', 'documents à vérifier'),
    documents_missing: (count: number) => plural.fr(count, 'document manquant', 'documents manquants'),
    documents_expiring: (count: number) => plural.fr(count, 'document qui expire', 'documents qui expirent'),
    vaccines_due: (count: number) => plural.fr(count, 'vaccination à justifier', 'vaccinations à justifier'),
    care_plans_ending: (count: number) => plural.fr(count, 'PAI à renouveler', 'PAI à renouveler'),
    unanswered_consents: (count: number) =>
      plural.fr(count, 'accord photo sans réponse', 'accords photo sans réponse'),
    unanswered_authorisations: (count: number) =>
      plural.fr(count, 'autorisation sans réponse', 'autorisations sans réponse'),
    failed_mail: (count: number) => plural.fr(count, 'adresse e-mail en échec', 'adresses e-mail en échec'),
    documents_to_sign: (count: number) => plural.fr(count, 'document à signer', 'documents à signer'),
    documents_to_provide: (count: number) => plural.fr(count, 'document à fournir', 'documents à fournir'),
    authorisations_to_answer: (count: number) =>
      plural.fr(count, 'autorisation à donner', 'autorisations à donner'),
    bookings_to_answer: (count: number) =>
      plural.fr(count, 'demande de réservation', 'demandes de réservation'),
    leave_to_answer: (count: number) => plural.fr(count, 'demande de congé', 'demandes de congé'),
    places_offered: (count: number) =>
      plural.fr(count, 'place vous est proposée', 'places vous sont proposées'),
    applications_received: (count: number) =>
      plural.fr(count, 'demande de place à lire', 'demandes de place à lire'),
    acceptances_to_finish: (count: number) =>
      plural.fr(count, 'place acceptée, inscription à terminer', 'places acceptées, inscriptions à terminer'),
    candidates_to_offer: (count: number) =>
      `${plural.fr(count, 'candidat', 'candidats')} pour une place libérée`,
    rota_uncovered: (count: number) =>
      plural.fr(count, 'semaine publiée où il manque un adulte', 'semaines publiées où il manque un adulte'),
    staff_leave_to_answer: (count: number) =>
      plural.fr(count, "demande d'absence de l'équipe", "demandes d'absence de l'équipe"),
  },
  actions: {
    debits_to_prepare: 'Préparer',
    runs_to_send: 'Envoyer',
    month_to_close: 'Clôturer',
    held_back_invoices: 'Voir',
    stale_invoices: 'Corriger',
    overdue_families: 'Relancer',
    absences_to_qualify: 'Qualifier',
    missing_departures: 'Compléter',
    contracts_ending: 'Renouveler',
    incomes_to_review: 'Réviser',
    signatures_awaited: 'Suivre',
    documents_to_review: 'Vérifier',
    documents_missing: 'Relancer',
    documents_expiring: 'Relancer',
    vaccines_due: 'Voir',
    care_plans_ending: 'Voir',
    unanswered_consents: 'Voir',
    unanswered_authorisations: 'Relancer',
    failed_mail: 'Voir',
    documents_to_sign: 'Signer',
    documents_to_provide: 'Envoyer',
    authorisations_to_answer: 'Répondre',
    bookings_to_answer: 'Répondre',
    leave_to_answer: 'Répondre',
    places_offered: 'Confirmer',
    applications_received: 'Lire',
    acceptances_to_finish: 'Terminer',
    candidates_to_offer: 'Voir',
    rota_uncovered: 'Combler',
    staff_leave_to_answer: 'Répondre',
  },
};
