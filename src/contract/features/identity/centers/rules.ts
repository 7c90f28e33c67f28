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

/** ISO 13616, for an IBAN in capitals without spaces. The remainder catches any one mistyped character. */
export function isIban(iban: string): boolean {
  if (!/^[A-Z]{2}\d{2}[A-Z\d]{11,30}$/.test(iban)) return false;
  if (/^(FR|MC)/.test(iban) && iban.length !== 27) return false;
  const digits = (iban.slice(4) + iban.slice(0, 4)).replace(/[A-Z]/g, (letter) =>
    String(Number.parseInt(letter, 36)),
  );
  return BigInt(digits) % 97n === 1n;
}

/** "FR14 2004 1010 0505 0001 3M02 606" */
export function spacedIban(iban: string): string {
  return iban.replace(/.{4}(?=.)/g, '$& ');
}

/** The room for the feed's photos and videos. */
export const planGigabytes: Record<Plan, number> = { decouverte: 2, essentiel: 20, pro: 100 };
