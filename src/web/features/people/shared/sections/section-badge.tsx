import type { SectionLabel } from '#contract/features/people/sections/endpoints.ts';
import { pastels } from '#web/ui/pastels.ts';

export function SectionBadge({ name, color }: SectionLabel) {
  return (
    <span
      className={`inline-block rounded-lg px-2 py-0.5 text-[13px] font-semibold text-ink ${pastels[color]}`}
    >
      {name}
    </span>
  );
}
