import { structureKinds, type StructureKind } from '#contract/features/identity/centers/rules.ts';
import { SelectField } from '#web/ui/choice-fields.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import type { Bound } from '#web/ui/use-form.ts';
import { useStructureText } from './messages/index.ts';

export function KindField(field: Bound<StructureKind> & { hint?: string }) {
  const text = useStructureText();
  const options = structureKinds.map((value) => ({ value, label: text.kinds[value] }));
  return <SelectField label={text.kind} options={options} {...field} />;
}

export function PlacesField(field: Bound<string>) {
  const text = useStructureText();
  return <TextField label={text.places} type="number" min={1} max={1000} optional {...field} />;
}
