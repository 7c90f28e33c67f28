import { languages, type Language } from '#contract/language.ts';
import { useLanguage } from '#web/lib/language.ts';
import { useUiText } from './messages/index.ts';
import { toastError } from './toasts.tsx';

const names: Record<Language, string> = { fr: 'Français', en: 'English' };

export function LanguageSwitch({ onChoose }: { onChoose: (language: Language) => Promise<void> }) {
  const ui = useUiText();
  const current = useLanguage();
  return (
    <fieldset aria-label={ui.language} className="inline-flex w-fit rounded-xl border bg-sunken">
      {languages.map((language) => (
        <button
          key={language}
          type="button"
          lang={language}
          aria-pressed={language === current}
          onClick={() => void onChoose(language).catch(toastError)}
          className="-m-px min-h-11 rounded-xl border border-transparent px-3.5 text-sm font-semibold text-quiet aria-pressed:border-edge/50 aria-pressed:bg-surface aria-pressed:text-ink"
        >
          {names[language]}
        </button>
      ))}
    </fieldset>
  );
}
