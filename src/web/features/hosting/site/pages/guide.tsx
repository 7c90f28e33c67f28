import { PhoneShot, WindowShot } from '../layout/screenshot.tsx';
import { ArrowLeft, ChevronRight } from 'lucide-react';
import {
  type Guide,
  type PhonePicture,
  type Picture,
  phonePictures,
} from '#contract/features/office/guide/guide.ts';
import { guides } from '#contract/features/office/guide/guides.ts';
import { Action, Section } from '../layout/parts.tsx';
import { useSite } from '../view.ts';
import { GuideList } from './guide-list.tsx';

const isOfPhone = (picture: Picture): picture is PhonePicture => phonePictures.some((it) => it === picture);

export function GuidePage({ guide }: { guide: Guide }) {
  const { text, language, toPage, typeset } = useSite();
  const separator = <ChevronRight aria-hidden className="size-4" />;
  return (
    <>
      <article className="mx-auto max-w-3xl px-5 pt-8 sm:px-8 sm:pt-14">
        <nav
          aria-label={text.nav.breadcrumbs}
          className="flex flex-wrap items-center gap-x-2 text-sm text-quiet *:[a]:py-3"
        >
          <a href={toPage('/')} className="link">
            {text.nav.home}
          </a>
          {separator}
          <a href={toPage('/support')} className="link">
            {text.nav.support}
          </a>
          {separator}
          <span aria-current="page">{guide.title[language]}</span>
        </nav>
        <h1 className="mt-3 text-4xl font-extrabold tracking-tight sm:text-5xl">{guide.title[language]}</h1>
        <p className="mt-4 text-xl text-quiet">{typeset(guide.summary[language])}</p>
        <ol className="card mt-8 divide-y">
          {typeset(guide.steps[language]).map((step, index) => (
            <li key={step} className="flex gap-4 p-5 text-[17px] leading-relaxed sm:gap-5 sm:p-6">
              <span
                aria-hidden
                className="grid size-9 shrink-0 place-items-center rounded-full bg-sky font-bold text-brand"
              >
                {index + 1}
              </span>
              <span className="min-w-0 pt-1">{step}</span>
            </li>
          ))}
        </ol>
        <figure className="mt-8">
          {isOfPhone(guide.picture) ? (
            <PhoneShot name={guide.picture} className="mx-auto w-72 max-w-full" />
          ) : (
            <WindowShot name={guide.picture} />
          )}
          <figcaption className="mt-3 text-center text-sm text-quiet">{text.screenshots.caption}</figcaption>
        </figure>
        <div className="mt-6 flex flex-wrap justify-between gap-3 print:hidden">
          <Action isSmall data-back href={toPage('/support')}>
            <ArrowLeft aria-hidden className="size-4" />
            {text.guide.back}
          </Action>
          <Action isSmall look="primary" href={`${toPage('/support')}#contact`}>
            {text.guide.support}
          </Action>
        </div>
      </article>
      <div className="mx-auto max-w-4xl print:hidden">
        <Section title={text.guide.others}>
          <GuideList
            guides={guides.filter(
              (other) =>
                other !== guide &&
                (other.readers === guide.readers ||
                  guide.readers === 'everyone' ||
                  other.readers === 'everyone'),
            )}
          />
        </Section>
      </div>
    </>
  );
}
