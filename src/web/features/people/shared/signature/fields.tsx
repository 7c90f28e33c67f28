import { limits } from '#contract/limits.ts';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import type { Bound } from '#web/ui/use-form.ts';
import { useSignatureText } from './messages/index.ts';

export function ConsentField({ label, ...field }: Bound<boolean> & { label: string }) {
  return (
    <div className="rounded-xl bg-sunken px-4 py-1 text-[15px] [&_label]:py-2">
      <Checkbox label={label} {...field} />
    </div>
  );
}

/** A signature is a typed name, and a tick beside the words of consent. */
export function SignatureFields({
  consent,
  name,
  agrees,
}: {
  consent: string;
  name: Bound<string>;
  agrees: Bound<boolean>;
}) {
  const text = useSignatureText();
  return (
    <>
      <TextField label={text.name} required autoComplete="name" maxLength={limits.nameLength} {...name} />
      <ConsentField label={consent} {...agrees} />
    </>
  );
}
