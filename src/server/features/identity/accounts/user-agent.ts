import type { Device } from '#contract/features/identity/sign-ins/endpoints.ts';

/* The first match wins: most browsers also claim to be Chrome and Safari, and phones to be their desktop. */

const browsers: [RegExp, string][] = [
  [/\bEdg(e|A|iOS)?\//, 'Edge'],
  [/\bOP[RT]\//, 'Opera'],
  [/SamsungBrowser\//, 'Samsung Internet'],
  [/Firefox\/|FxiOS\//, 'Firefox'],
  [/Chrom(e|ium)\/|CriOS\//, 'Chrome'],
  [/Safari\//, 'Safari'],
];

const systems: [RegExp, string][] = [
  [/iPhone/, 'iPhone'],
  [/iPad/, 'iPad'],
  [/Android/, 'Android'],
  [/Windows/, 'Windows'],
  [/CrOS/, 'ChromeOS'],
  [/Macintosh/, 'Mac'],
  [/Linux/, 'Linux'],
];

/** Only names from these lists come out, never the header's own text. */
export function readUserAgent(userAgent: string): Pick<Device, 'browser' | 'system' | 'kind'> {
  const among = (names: [RegExp, string][]) =>
    names.find(([pattern]) => pattern.test(userAgent))?.[1] ?? null;
  const system = among(systems);
  const isMobile = userAgent.includes('Mobile');
  const browser = among(browsers);
  if (system === 'iPad' || (system === 'Android' && !isMobile)) return { browser, system, kind: 'tablet' };
  return { browser, system, kind: isMobile ? 'phone' : 'computer' };
}
