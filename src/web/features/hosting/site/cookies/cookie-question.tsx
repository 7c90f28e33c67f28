import { addressIn } from '#contract/features/hosting/site/addresses.ts';
import { useLanguage } from '#web/lib/language.ts';
import { Button } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { chooseConsent } from './consent.ts';
import { useText } from './messages/index.ts';

/** On a phone it sits above the bottom bar, and takes its own room at the page's end: all stays within reach. */
export default function CookieQuestion() {
  const text = useText();
  const language = useLanguage();
  return (
    <section
      aria-label={text.title}
      data-cookie-question
      className={classes(
        'card sticky bottom-(--above) z-20 mx-3 mb-(--above) animate-rise p-4 shadow-float',
        '[--above:0.75rem] sm:fixed sm:right-0 sm:mb-0 sm:w-92 print:hidden',
        'not-desk:[body:has(nav.fixed)_&]:[--above:calc(4.5rem+env(safe-area-inset-bottom))]',
      )}
    >
      <p className="text-sm">
        {text.question}{' '}
        <a className="link" href={`${addressIn(language, '/confidentialite')}#cookies`}>
          {text.more}
        </a>
      </p>
      <div className="mt-3 grid grid-cols-2 gap-2">
        <Button onClick={() => chooseConsent('essential')}>{text.essential}</Button>
        <Button onClick={() => chooseConsent('all')}>{text.all}</Button>
      </div>
    </section>
  );
}
