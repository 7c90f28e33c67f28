import { classes } from '#web/ui/classes.ts';
import { Island } from '../island.tsx';
import { Face } from '../layout/face.tsx';
import { Action, action, column, MoreLink, PageTop, Questions, Section, Ticks } from '../layout/parts.tsx';
import { planPrices } from '../plans.ts';
import { useSite } from '../view.ts';

type Plan = keyof typeof planPrices;

const cards = [
  { plan: 'decouverte', face: 'curl', pastel: 'bg-mint' },
  { plan: 'essentiel', face: 'fringe', pastel: 'bg-lilac' },
  { plan: 'pro', face: 'buns', pastel: 'bg-butter' },
] as const;

/** What a card offers before its live button arrives, or without JavaScript. */
function PlainAction({ plan }: { plan: Plan }) {
  const { text, installation, isSignedIn, toApp } = useSite();
  const { pricing } = text;
  const label = plan === 'decouverte' ? pricing.try : pricing.choose(pricing.plans[plan].name);
  if (plan !== 'decouverte' && !installation.takesPayments) {
    return (
      <>
        <button
          type="button"
          disabled
          className={classes(action, 'min-h-11 w-full border border-edge/50 text-[15px] opacity-50')}
        >
          {label}
        </button>
        <p className="mt-2 text-sm text-quiet">{pricing.unavailable}</p>
      </>
    );
  }
  return (
    <Action
      isSmall
      look="primary"
      className="w-full"
      href={toApp(isSignedIn ? '/settings' : `/register?plan=${plan}`)}
    >
      {label}
    </Action>
  );
}

function Card({ plan, face, pastel }: (typeof cards)[number]) {
  const { text, installation } = useSite();
  const { name, audience, period, points } = text.pricing.plans[plan];
  return (
    <li
      className={classes(
        'card row-span-4 grid grid-rows-subgrid gap-6 p-7',
        plan === 'pro' && 'border-brand shadow-float',
      )}
    >
      <div className="flex items-start justify-between gap-3">
        <div>
          <h2 className="text-2xl font-bold">{name}</h2>
          <p className="mt-1 text-quiet">{audience}</p>
        </div>
        <Face look={face} className={classes('size-14 shrink-0 rounded-2xl p-1.5', pastel)} />
      </div>
      <p className="text-quiet">
        <span className="mr-1 text-5xl font-extrabold tracking-tight text-ink">
          {text.pricing.price(planPrices[plan])}
        </span>{' '}
        {period}
      </p>
      <Ticks items={points} className="border-t pt-6" />
      {installation.hasPlans && (
        <Island name={`plan-${plan}`}>
          <PlainAction plan={plan} />
        </Island>
      )}
    </li>
  );
}

export function Pricing() {
  const { text, installation, toPage } = useSite();
  const { pricing } = text;
  return (
    <>
      <PageTop label={pricing.meta.title} title={pricing.title} lead={pricing.lead}>
        {!installation.hasPlans && (
          <p className="max-w-2xl rounded-2xl bg-mint px-5 py-4 font-semibold">{pricing.free}</p>
        )}
      </PageTop>
      <ul className={classes(column, 'grid gap-5 max-lg:max-w-xl lg:grid-cols-3')}>
        {cards.map((card) => (
          <Card key={card.plan} {...card} />
        ))}
      </ul>
      <Section title={text.support.questionsTitle}>
        <Questions items={pricing.questions} />
        <p className="mt-6 text-center">
          <MoreLink href={`${toPage('/support')}#contact`}>{text.contact.reach}</MoreLink>
        </p>
      </Section>
    </>
  );
}
