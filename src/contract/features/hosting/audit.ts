import type { AuditWording } from '#contract/audit.ts';

export const fr: AuditWording = {
  subjects: {
    review: () => 'un avis',
  },
  actions: {
    'review.moderate': () => 'a publié ou retiré un avis',
    'subscription.checkout': () => "a ouvert la page de paiement de l'abonnement",
    'subscription.end': () => "a mis fin à l'abonnement",
    'subscription.grant': () => "a changé l'offre ou l'essai de la structure",
    'subscription.open_portal': () => "a ouvert la gestion de l'abonnement",
    'subscription.set': () => "a changé l'offre ou l'essai d'une structure",
    'subscription.start': () => "a activé ou changé l'abonnement",
  },
};

export const en: AuditWording = {
  subjects: {
    review: () => 'a review',
  },
  actions: {
    'review.moderate': () => 'published or withdrew a review',
    'subscription.checkout': () => 'opened the subscription’s payment page',
    'subscription.end': () => 'ended the subscription',
    'subscription.grant': () => 'changed the centre’s plan or trial',
    'subscription.open_portal': () => 'opened the subscription’s portal',
    'subscription.set': () => 'changed a centre’s plan or trial',
    'subscription.start': () => 'started or changed the subscription',
  },
};
