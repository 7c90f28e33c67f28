import type { Span } from '#contract/hours.ts';
import { SpanFields, usualHours } from '#web/features/planning/shared/span-fields.tsx';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import type { Bound, FieldErrors } from '#web/ui/use-form.ts';
import { useText } from './messages/index.ts';

/** Empty takes the opening hours. */
export function HoursField({ value, onChange, errors }: Bound<Span[]> & { errors: FieldErrors }) {
  const text = useText().form;
  return (
    <div className="flex flex-col gap-2">
      <Checkbox
        label={text.ownHours}
        hint={text.ownHoursHint}
        value={value.length > 0}
        onChange={(isChosen) => onChange(isChosen ? [usualHours] : [])}
      />
      <SpanFields spans={value} nameOf={(place) => `hours.${place}`} errors={errors} onChange={onChange} />
    </div>
  );
}
