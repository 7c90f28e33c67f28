import { refusal } from '#server/platform/refusal.ts';

export const unknownService = () =>
  refusal(400, 'push_host_refused', {
    fr: "Le service de notifications de ce navigateur n'est pas autorisé sur ce serveur.",
    en: "This browser's push service is not allowed on this server.",
    field: 'subscription.endpoint',
  });

export const unusableKeys = () =>
  refusal(400, 'push_keys_invalid', {
    fr: 'Les clés de chiffrement de ce navigateur ne sont pas valides.',
    en: "This browser's encryption keys are not valid.",
    field: 'subscription.keys',
  });

export const heldBySomeoneElse = () =>
  refusal(409, 'push_subscription_taken', {
    fr: "Ce navigateur reçoit les notifications d'un autre compte.",
    en: "This browser receives another account's notifications.",
  });
