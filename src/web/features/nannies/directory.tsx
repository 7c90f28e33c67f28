import type { Named } from '#contract/fields.ts';

export function NannyDirectory(_props: { onOpenPlanning: (nanny: Named) => void }) {
  return null;
}
