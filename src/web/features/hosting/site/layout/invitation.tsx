import { ArrowRight } from 'lucide-react';
import { classes } from '#web/ui/classes.ts';
import { useSite } from '../view.ts';
import { Faces } from './face.tsx';
import { Action, column, headline } from './parts.tsx';

/** The next step for this visitor: their own space, or registering and a look around. */
export function NextSteps() {
  const { text, installation, isSignedIn, offersDemo, toApp, toPage } = useSite();
  const { start, nav } = text;
  const register = installation.hasPlans ? start.trial : start.register;
  return (
    <div className="flex flex-col justify-center gap-3 max-sm:w-full sm:flex-row">
      <Action look="primary" href={toApp(isSignedIn ? '/dashboard' : '/register')}>
        {isSignedIn ? start.open : register}
        <ArrowRight aria-hidden className="size-5" />
      </Action>
      {offersDemo && !isSignedIn ? (
        <Action href={toApp('/login')}>{start.demo}</Action>
      ) : (
        <Action href={toPage(installation.hasPlans ? '/tarifs' : '/fonctionnalites')}>
          {installation.hasPlans ? start.prices : nav.features}
        </Action>
      )}
    </div>
  );
}

export function Invitation() {
  const { start } = useSite().text;
  return (
    <section className={classes(column, 'py-10')}>
      <div className="flex flex-col items-center gap-5 rounded-4xl bg-sky px-6 py-12 text-center sm:py-16">
        <Faces className="size-14 sm:size-18" />
        <h2 className={headline}>{start.title}</h2>
        <p className="mb-2 max-w-xl text-lg text-pretty">{start.lead}</p>
        <NextSteps />
      </div>
    </section>
  );
}
