import { CameraOff, Download, EyeOff, LockKeyhole } from 'lucide-react';
import { classes } from '#web/ui/classes.ts';
import { CounterRow } from '../counters/counter-row.tsx';
import { featureIcons } from '../feature-icons.ts';
import { Island } from '../island.tsx';
import { Contact } from '../layout/contact.tsx';
import { Invitation } from '../layout/invitation.tsx';
import { column, headline, IconTile, MoreLink, Section } from '../layout/parts.tsx';
import { useSite } from '../view.ts';
import { Hero } from './hero.tsx';
import { Roles } from './roles.tsx';

function Blurbs() {
  const { text, toPage } = useSite();
  return (
    <div className="border-y bg-surface">
      <Section title={text.landing.features.title} lead={text.landing.features.lead}>
        <ul className="grid gap-x-10 gap-y-7 sm:grid-cols-2 sm:gap-y-10 lg:grid-cols-3">
          {featureIcons.map(({ name, icon, pastel }) => (
            <li key={name} className="flex gap-4">
              <IconTile icon={icon} pastel={pastel} />
              <div className="min-w-0">
                <h3 className="text-lg font-bold">{text.features.list[name].title}</h3>
                <p className="mt-1 text-quiet">{text.features.list[name].blurb}</p>
              </div>
            </li>
          ))}
        </ul>
        <p className="mt-10 text-center">
          <MoreLink href={toPage('/fonctionnalites')}>{text.landing.features.all}</MoreLink>
        </p>
      </Section>
    </div>
  );
}

const promises = [
  { name: 'access', icon: LockKeyhole },
  { name: 'photos', icon: CameraOff },
  { name: 'trackers', icon: EyeOff },
  { name: 'export', icon: Download },
] as const;

function Trust() {
  const { trust } = useSite().text.landing;
  return (
    <section className="bg-[#0b5566] text-[#fff]">
      <div className={classes(column, 'py-16 sm:py-24')}>
        <h2 className={classes(headline, 'max-w-2xl')}>{trust.title}</h2>
        <ul className="mt-10 grid gap-8 sm:mt-14 sm:grid-cols-2 lg:grid-cols-4">
          {promises.map(({ name, icon: Icon }) => (
            <li key={name} className="border-t border-[#fff]/25 pt-5">
              <Icon aria-hidden className="size-7 text-[#f9c4b2]" strokeWidth={1.75} />
              <h3 className="mt-4 text-lg font-bold">{trust[name].title}</h3>
              <p className="mt-1 text-[#dcf0f4]">{trust[name].body}</p>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

export function Landing() {
  const { text, language } = useSite();
  const { reviews } = text.landing;
  return (
    <>
      <Hero />
      <Roles />
      <Blurbs />
      <Trust />
      <Section id="avis" title={reviews.title} lead={reviews.lead}>
        <Island name="counters" className="mb-8 noscript:hidden">
          <CounterRow language={language} />
        </Island>
        <Island name="reviews">
          <p className="hidden text-center text-quiet noscript:block">{reviews.needsScript}</p>
        </Island>
      </Section>
      <Invitation />
      <Section id="contact" title={text.contact.title} lead={text.contact.lead}>
        <Contact />
      </Section>
    </>
  );
}
