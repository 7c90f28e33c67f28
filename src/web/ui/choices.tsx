import { GitCompareArrows } from 'lucide-react';
import { reveal } from '#web/lib/reveal.ts';
import { useUiText } from './messages/index.ts';
import type { Choice } from './use-form.ts';

const sides = ['theirs', 'mine'] as const;

/** The fields that someone else saved while this form was being changed, each with both values. */
export function Choices({ choices, hint }: { choices: Choice[]; hint?: string }) {
  const text = useUiText().conflict;

  function keep(button: HTMLButtonElement, choice: Choice, side: 'mine' | 'theirs'): void {
    const next =
      choices.length > 1
        ? button.closest<HTMLElement>('[data-choices]')
        : [...(button.form?.elements ?? [])].find((control) => control.matches('[type=submit]'));
    if (next instanceof HTMLElement) next.focus();
    choice.keep(side);
  }

  return (
    <div
      ref={reveal}
      data-choices
      role="alert"
      tabIndex={-1}
      className="flex flex-col gap-3 rounded-xl bg-butter p-4 text-[15px] outline-none"
    >
      <div className="flex gap-3">
        <GitCompareArrows aria-hidden className="mt-0.5 size-[18px] shrink-0 text-warn" />
        <p>
          <strong>{text.title}</strong> {hint ?? text.hint}
        </p>
      </div>
      {choices.map((choice) => (
        <fieldset key={choice.name} className="grid min-w-0 gap-2 sm:grid-cols-2">
          <legend className="mb-1.5 text-sm font-semibold">{choice.label}</legend>
          {sides.map((side) => (
            <button
              key={side}
              type="button"
              className="flex min-w-0 flex-col rounded-xl border border-edge/50 bg-surface px-3.5 py-2.5 text-left hover:border-brand"
              onClick={({ currentTarget }) => keep(currentTarget, choice, side)}
            >
              <span className="text-[13px] font-semibold text-brand">{text[side]}</span>{' '}
              <span className="max-w-full whitespace-pre-line">{choice[side]}</span>
            </button>
          ))}
        </fieldset>
      ))}
    </div>
  );
}
