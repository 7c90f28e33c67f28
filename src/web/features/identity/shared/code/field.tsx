import type { Ref } from 'react';
import { TextField } from '#web/ui/text-fields.tsx';
import type { Bound } from '#web/ui/use-form.ts';
import { ApiError } from '#web/lib/api.ts';
import { useText } from './messages/index.ts';

export const isCodeNeeded = (error: unknown) =>
  error instanceof ApiError && error.answer.code === 'code_needed';

/** No numeric keypad, since a recovery code has letters. */
export function CodeField(field: Bound<string> & { ref?: Ref<HTMLInputElement> }) {
  const text = useText();
  return (
    <TextField
      label={text.code}
      hint={text.codeHint}
      autoComplete="one-time-code"
      autoCapitalize="characters"
      spellCheck={false}
      required
      {...field}
    />
  );
}
