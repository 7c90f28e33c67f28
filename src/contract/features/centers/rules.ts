export const plans = ['decouverte', 'essentiel', 'pro'] as const;
export type Plan = (typeof plans)[number];

export const trialDays = 15;

/** In euros a month, excluding tax. */
export const planPrices: Record<Plan, number> = { decouverte: 0, essentiel: 29, pro: 59 };

/** "123 456 789 00012" */
export function spacedSiret(siret: string): string {
  return siret.replace(/^(\d{3})(\d{3})(\d{3})/, '$1 $2 $3 ');
}
