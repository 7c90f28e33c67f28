import type { SectionLabel } from '#contract/features/people/sections/endpoints.ts';
import { optionsOf, RadioChips } from '#web/ui/choice-fields.tsx';
import { useText } from './messages/index.ts';

interface SectionFilterProps {
  offered: readonly SectionLabel[];
  section?: SectionLabel;
  choose: (id: string) => void;
}

/** Takes what `useSectionChoice` gives. */
export function SectionFilter({ offered, section, choose }: SectionFilterProps) {
  const text = useText();
  if (offered.length === 0) return null;
  return (
    <RadioChips
      hideLabel
      label={text.section}
      className="print:hidden"
      options={[{ value: '', label: text.all }, ...optionsOf(offered)]}
      value={section?.id ?? ''}
      onChange={choose}
    />
  );
}
