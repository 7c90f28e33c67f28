import type { Bilingual } from '#contract/language.ts';
import { refusal } from '#server/platform/refusal.ts';

export const noLinkInDemo = () =>
  refusal(403, 'not_in_demo', {
    fr: "Les liens d'agenda ne sont pas disponibles dans la démonstration.",
    en: 'Calendar links are not available in the demo.',
  });

export const withNanny: Bilingual<(child: string, nanny: string) => string> = {
  fr: (child, nanny) => `${child} avec ${nanny}`,
  en: (child, nanny) => `${child} with ${nanny}`,
};

export const closedFor: Bilingual<(reason: string) => string> = {
  fr: (reason) => `Structure fermée (${reason})`,
  en: (reason) => `Centre closed (${reason})`,
};

export const atWork: Bilingual<(breaks: string) => string> = {
  fr: (breaks) => (breaks ? `Travail (pause ${breaks})` : 'Travail'),
  en: (breaks) => (breaks ? `Work (break ${breaks})` : 'Work'),
};
