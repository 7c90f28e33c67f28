import { setLanguage } from '#web/lib/language.ts';
import { capitalise } from '#contract/format.ts';
import type { ReactNode } from 'react';
import { type Offer, useRequestWords } from './wording.ts';
import { Logo } from '#web/ui/logo.tsx';
import { LanguageSwitch } from '#web/ui/language-switch.tsx';

/** For a family, which has no account and so no menu. */
export function FamilyLayout({
  title,
  centerName = 'Frimousse',
  children,
}: {
  title: string;
  centerName?: string;
  children: ReactNode;
}) {
  return (
    <div className="mx-auto flex max-w-xl flex-col gap-5 p-4 pb-16">
      <title>{`${title} · ${centerName}`}</title>
      <header className="flex items-center justify-between gap-3">
        <p className="flex min-w-0 items-center gap-3 text-lg leading-tight font-bold text-brand">
          <Logo className="size-10 shrink-0" />
          {centerName}
        </p>
        <LanguageSwitch onChoose={setLanguage} />
      </header>
      <main className="flex flex-col gap-5">
        <h1 className="text-[26px] leading-tight font-bold tracking-tight">{title}</h1>
        {children}
      </main>
    </div>
  );
}

export function OfferFacts({ offer }: { offer: Offer }) {
  const words = useRequestWords();
  return [words.period(offer), capitalise(words.hours(offer)), words.price(offer)].map((line) => (
    <p key={line}>{line}</p>
  ));
}
