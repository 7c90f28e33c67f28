import { lazyWithTexts } from '#web/lib/lazy.ts';
import { useConsent } from './consent.ts';

const Question = lazyWithTexts(() => import('./cookie-question.tsx'));

export function CookieBanner() {
  return useConsent() ? null : <Question />;
}
