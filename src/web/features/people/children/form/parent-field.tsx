import { useRef } from 'react';
import { maxParentSuggestions } from '#contract/features/people/children/rules.ts';
import type { Parent } from '#contract/features/people/parents/endpoints.ts';
import { limits } from '#contract/limits.ts';
import { fold, matches } from '#contract/names.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import type { Bound } from '#web/ui/use-form.ts';
import { useText } from '../messages/index.ts';
import type { GuardianDraft } from './values.ts';

interface ParentFieldProps extends Omit<Bound<string>, 'onChange'> {
  required: boolean;
  isKnown: boolean;
  parents: Parent[];
  onChange: (changes: Partial<GuardianDraft>) => void;
}

const stranger = { parentId: undefined, email: '', phone: '' };
export const detailsOf = ({ id, email, phone }: Parent) => ({
  parentId: id,
  email: email ?? '',
  phone: phone ?? '',
});

/** A name that suggests known parents. Typing one's whole name chooses them, unless they have a namesake. */
export function ParentField({ isKnown, parents, onChange, ...field }: ParentFieldProps) {
  const text = useText().guardians;
  const input = useRef<HTMLInputElement>(null);
  const suggestions =
    isKnown || !field.value.trim()
      ? []
      : parents.filter(({ name, email }) => matches(field.value, name, email)).slice(0, maxParentSuggestions);

  function type(name: string): void {
    const same = (other: string) => fold(other.trim()) === fold(name.trim());
    if (same(field.value)) return onChange({ name });
    const [match, namesake] = parents.filter((parent) => same(parent.name));
    if (match && !namesake) return onChange({ name, ...detailsOf(match) });
    onChange({ name, ...(isKnown && stranger) });
  }

  function choose(changes: Partial<GuardianDraft>): void {
    onChange(changes);
    input.current?.focus();
  }

  return (
    <div className="flex flex-col gap-1.5">
      <TextField
        {...field}
        ref={input}
        autoComplete="off"
        maxLength={limits.nameLength}
        className="[&>:first-child]:mb-1"
        label={text.name}
        hint={isKnown ? text.known : text.nameHint}
        onChange={type}
      />
      {isKnown && (
        <Button variant="quiet" className="self-start" onClick={() => choose(stranger)}>
          {text.someoneElse}
        </Button>
      )}
      {suggestions.length > 0 && (
        <ul
          aria-label={text.suggestions}
          className="max-h-60 overflow-y-auto rounded-xl border bg-surface p-1"
        >
          {suggestions.map((parent) => (
            <li key={parent.id}>
              <button
                type="button"
                className="flex min-h-12 w-full items-center gap-3 rounded-lg px-2 text-left -outline-offset-2 hover:bg-sky"
                onClick={() => choose({ name: parent.name, ...detailsOf(parent) })}
              >
                <Avatar id={parent.id} name={parent.name} size="small" />
                <span className="min-w-0 leading-tight *:block *:truncate">
                  <span className="font-medium">{parent.name}</span>
                  <span className="text-sm text-quiet">{parent.email ?? parent.phone}</span>
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
