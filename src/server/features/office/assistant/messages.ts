import type { Bilingual } from '#contract/language.ts';
import type { ModelFailure } from '#server/platform/model.ts';
import { refusal, type Refusal } from '#server/platform/refusal.ts';

export const noModel = () =>
  refusal(503, 'assistant_not_set_up', {
    fr: "L'assistant n'est pas configuré sur ce serveur : AI_BASE_URL et AI_MODEL ne sont pas renseignés.",
    en: 'The assistant is not set up on this server: AI_BASE_URL and AI_MODEL are not set.',
  });

export const needsPro = () =>
  refusal(402, 'assistant_needs_pro', {
    fr: "L'assistant fait partie de la formule Pro.",
    en: 'The assistant is part of the Pro plan.',
  });

export function tooManyQuestions(limit: Bilingual, retryAfterSeconds = 60): Refusal {
  const minutes = Math.ceil(retryAfterSeconds / 60);
  const wait = minutes > 90 ? `${Math.ceil(minutes / 60)} h` : `${minutes} min`;
  return refusal(429, 'rate_limited', {
    fr: `L'assistant répond à ${limit.fr}. Réessayez dans ${wait}.`,
    en: `The assistant answers ${limit.en}. Try again in ${wait}.`,
    retryAfterSeconds,
  });
}

export function modelFailed({ cause, retryAfterSeconds }: ModelFailure): Refusal {
  const refusals = {
    busy: refusal(429, 'model_busy', {
      fr: `Le modèle reçoit trop de demandes. Réessayez dans ${retryAfterSeconds} s.`,
      en: `The model is getting too many requests. Try again in ${retryAfterSeconds} s.`,
      retryAfterSeconds,
    }),
    timeout: refusal(502, 'model_timeout', {
      fr: 'Le modèle a mis trop de temps à répondre. Réessayez.',
      en: 'The model took too long to answer. Try again.',
    }),
    rejected: refusal(502, 'model_rejected', {
      fr: "Le fournisseur du modèle a refusé la demande. Si cela se répète, l'hébergeur doit vérifier sa clé, son crédit et le nom du modèle.",
      en: 'The model’s provider refused the request. If this goes on, the host should check its key, its credit and the model’s name.',
    }),
    broken: refusal(502, 'model_failed', {
      fr: "Le modèle n'a pas pu répondre. Réessayez.",
      en: 'The model could not answer. Try again.',
    }),
  };
  return refusals[cause];
}
