import { useId, useState, type KeyboardEvent } from 'react';
import { reveal } from '#web/lib/reveal.ts';
import { Field } from './field.tsx';
import { useUiText } from './messages/index.ts';
import type { Bound } from './use-form.ts';

type SuggestingFieldProps<Item> = Bound<string> & {
  label: string;
  suggestions: readonly Item[];
  labelOf: (item: Item) => string;
  onChoose: (item: Item) => void;
  /** Why there are no suggestions. It is not an error: what was typed stands. */
  note?: string;
};

/** A text field that offers completions while it is typed in. None of them has to be taken. */
export function SuggestingField<Item>(props: SuggestingFieldProps<Item>) {
  const { label, name, value, error, onChange, suggestions, labelOf, onChoose, note } = props;
  const ui = useUiText();
  const listId = useId();
  const [isWanted, setWanted] = useState(false);
  const [marked, setMarked] = useState<Item>();
  const isOpen = isWanted && suggestions.length > 0;
  const position = isOpen && marked !== undefined ? suggestions.indexOf(marked) : -1;

  function show(wanted: boolean): void {
    setWanted(wanted);
    setMarked(undefined);
  }

  function choose(item: Item): void {
    show(false);
    onChoose(item);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      const next = event.key === 'ArrowDown' ? position + 1 : Math.max(position, 0) - 1;
      setWanted(true);
      setMarked(suggestions.at(next % suggestions.length));
    } else if (event.key === 'Enter' && marked !== undefined && position >= 0) choose(marked);
    else if (event.key === 'Escape' && isOpen) show(false);
    else return;
    // Enter must not send the form, nor Escape close its dialog.
    event.preventDefault();
  }

  return (
    <div className="relative min-w-0">
      <Field {...{ label, error }}>
        {(attributes) => (
          <input
            role="combobox"
            className="control"
            autoComplete="off"
            aria-autocomplete="list"
            aria-expanded={isOpen}
            aria-controls={isOpen ? listId : undefined}
            aria-activedescendant={position < 0 ? undefined : `${listId}-${position}`}
            onKeyDown={onKeyDown}
            onBlur={() => show(false)}
            onChange={({ target }) => {
              show(true);
              onChange(target.value);
            }}
            {...{ name, value, ...attributes }}
          />
        )}
      </Field>
      <p aria-live="polite" className="text-sm text-quiet not-empty:mt-1.5">
        {note}
      </p>
      {isOpen && (
        <div
          ref={reveal}
          id={listId}
          role="listbox"
          tabIndex={-1}
          aria-label={ui.suggestions.label}
          className="absolute inset-x-0 z-10 mt-1 max-h-60 overflow-y-auto rounded-xl border bg-surface p-1 shadow-float"
          // The focus stays in the field, whose blur would close the list before the click lands.
          onMouseDown={(event) => event.preventDefault()}
        >
          {suggestions.map((item, index) => (
            <button
              key={labelOf(item)}
              ref={index === position ? reveal : undefined}
              id={`${listId}-${index}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={index === position}
              className="block min-h-11 w-full rounded-lg px-2.5 py-1.5 text-left -outline-offset-2 outline-brand hover:bg-sunken aria-selected:bg-sky aria-selected:outline-2"
              onClick={() => choose(item)}
            >
              {labelOf(item)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
