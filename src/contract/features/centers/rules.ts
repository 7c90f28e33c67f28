export const plans = ['decouverte', 'essentiel', 'pro'] as const;
export type Plan = (typeof plans)[number];

export const structureKinds = ['creche', 'family_creche', 'micro_creche', 'mam', 'play_center'] as const;
export type StructureKind = (typeof structureKinds)[number];

/** One adult for 5 children who do not walk and for 8 who do, or one for 6. */
export const ratioRules = ['by_walking', 'one_for_six'] as const;
export type RatioRule = (typeof ratioRules)[number];

export const trialDays = 15;

/** In euros a month, excluding tax. */
export const planPrices: Record<Plan, number> = { decouverte: 0, essentiel: 29, pro: 59 };

/** "123 456 789 00012" */
export function spacedSiret(siret: string): string {
  return siret.replace(/^(\d{3})(\d{3})(\d{3})/, '$1 $2 $3 ');
}
