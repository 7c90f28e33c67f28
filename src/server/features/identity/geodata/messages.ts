import { refusal } from '#server/platform/refusal.ts';

export const searchTooShort = () =>
  refusal(422, 'search_too_short', {
    fr: 'Tapez au moins 3 caractères pour obtenir des suggestions',
    en: 'Type at least 3 characters to get suggestions',
  });

export const geocoderBusy = () =>
  refusal(429, 'geocoder_busy', {
    fr: "Trop de requêtes vers le service d'adresses — réessayez dans 1 minute",
    en: 'Too many requests to the address service — try again in 1 minute',
    retryAfterSeconds: 60,
  });

export const geocoderFailed = () =>
  refusal(502, 'geocoder_failed', {
    fr: 'Impossible de récupérer les suggestions',
    en: 'Suggestions could not be fetched',
  });
