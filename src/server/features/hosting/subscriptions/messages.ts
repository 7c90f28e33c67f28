import type { Message } from '#server/features/identity/index.ts';
import { refusal } from '#server/platform/refusal.ts';

export const planPage = '/settings?tab=center';

export const paymentsUnavailable = () =>
  refusal(409, 'payments_unavailable', {
    fr: 'Les abonnements payants ne sont pas encore disponibles — contactez-nous pour plus de renseignements.',
    en: 'Paid plans are not available yet — contact us for more information.',
  });

export const freeForAll = () =>
  refusal(409, 'subscription_not_needed', {
    fr: 'Sur ce site, chaque structure a la formule Pro, sans abonnement.',
    en: 'On this site every centre has the Pro plan, with no subscription.',
  });

export const freeForSuperAdmin = () =>
  refusal(409, 'subscription_not_needed', {
    fr: "Compte administrateur — l'abonnement n'est pas requis.",
    en: 'Administrator account — no subscription is required.',
  });

export const alreadySubscribed = () =>
  refusal(409, 'already_subscribed', {
    fr: 'Votre structure a déjà un abonnement. Pour changer de formule, ouvrez « Gérer l’abonnement » dans les paramètres.',
    en: 'Your centre already has a subscription. To change plan, open “Manage subscription” in the settings.',
  });

export const neverSubscribed = () =>
  refusal(409, 'never_subscribed', {
    fr: "Votre structure n'a pas encore d'abonnement.",
    en: 'Your centre has no subscription yet.',
  });

export const deadSubscribeToken = () =>
  refusal(401, 'subscribe_token_invalid', {
    fr: "Ce lien d'abonnement n'est plus valable. Reconnectez-vous pour en obtenir un nouveau.",
    en: 'This subscription link no longer works. Sign in again to get a new one.',
  });

export const checkoutUnpaid = () =>
  refusal(409, 'checkout_unpaid', {
    fr: "Ce paiement n'a pas abouti.",
    en: 'This payment has not gone through.',
  });

export const badSignature = () =>
  refusal(400, 'bad_signature', {
    fr: 'La signature de cet événement est absente, fausse ou trop ancienne.',
    en: 'This event’s signature is missing, wrong or too old.',
  });

export type News = Omit<Message, 'accountId'>;

export const paymentFailed: News = {
  type: 'system',
  title: { fr: 'Le paiement de votre abonnement a échoué', en: 'Your subscription payment failed' },
  body: {
    fr: 'Mettez votre carte à jour pour continuer sans interruption.',
    en: 'Update your card to carry on without a break.',
  },
  link: planPage,
  email: {},
};

export const subscriptionEnded: News = {
  type: 'system',
  title: { fr: 'Votre abonnement a pris fin', en: 'Your subscription has ended' },
  body: {
    fr: 'Vos données sont conservées. Choisissez une formule pour reprendre.',
    en: 'Your data is kept. Choose a plan to start again.',
  },
  link: '/tarifs',
  email: {},
};
