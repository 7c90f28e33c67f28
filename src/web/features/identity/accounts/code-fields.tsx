import { CodeField } from '#web/features/identity/shared/code/field.tsx';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import type { Bound } from '#web/ui/use-form.ts';
import { useText as useFactorText } from '#web/features/identity/shared/code/messages/index.ts';
const focus = (input: HTMLInputElement | null) => input?.focus();

export default function CodeFields({ code, remember }: { code: Bound<string>; remember: Bound<boolean> }) {
  return (
    <>
      <CodeField ref={focus} {...code} />
      <Checkbox label={useFactorText().remember} {...remember} />
    </>
  );
}
