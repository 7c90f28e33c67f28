import type { Named } from '#contract/fields.ts';

export default function NannyPlanningDialog(_props: { nanny: Named; onClose: () => void }) {
  return null;
}
