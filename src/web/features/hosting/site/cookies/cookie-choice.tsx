import { Check } from 'lucide-react';
import { Button } from '#web/ui/button.tsx';
import { chooseConsent, useConsent } from './consent.ts';
import { useText } from './messages/index.ts';

/** Shows the choice, and changes it. */
export default function CookieChoice() {
  const text = useText();
  const current = useConsent();
  return (
    <fieldset aria-label={text.title} className="card flex min-w-0 flex-wrap items-center gap-2 p-4">
      <output className="mr-auto font-semibold">{text.chosen[current ?? 'unknown']}</output>
      <div className="flex flex-wrap gap-2">
        {(['essential', 'all'] as const).map((consent) => (
          <Button
            key={consent}
            icon={consent === current ? Check : undefined}
            aria-pressed={consent === current}
            onClick={() => chooseConsent(consent)}
          >
            {text[consent]}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
