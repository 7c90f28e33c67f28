import type { ReactNode } from 'react';
import { addressIn } from '#contract/features/hosting/site/addresses.ts';
import { setLanguage, useLanguage } from '#web/lib/language.ts';
import { LanguageSwitch } from '#web/ui/language-switch.tsx';
import { Logo } from '#web/ui/logo.tsx';
import { Faces } from './faces.tsx';
import { useEntryText } from './messages/entry/index.ts';

export function AuthLayout({
  title,
  subtitle,
  children,
}: {
  title: string;
  subtitle: string;
  children: ReactNode;
}) {
  const text = useEntryText();
  const language = useLanguage();
  return (
    <div className="grid min-h-dvh grid-cols-1 lg:grid-cols-2">
      <title>{`${title} · Frimousse`}</title>
      <div className="flex flex-col px-5 py-4 sm:px-8 sm:py-6">
        <header className="flex flex-wrap items-center justify-between gap-2">
          <a
            href={addressIn(language, '/')}
            className="flex min-h-11 items-center gap-2.5 text-xl font-bold tracking-tight text-brand"
          >
            <Logo />
            Frimousse
          </a>
          <LanguageSwitch onChoose={setLanguage} />
        </header>
        <main className="mx-auto flex w-full max-w-md grow flex-col gap-6 py-8 sm:justify-center">
          <div>
            <h1 className="text-[32px] leading-tight font-bold tracking-tight">{title}</h1>
            <p className="mt-1 text-quiet">{subtitle}</p>
          </div>
          {children}
        </main>
      </div>
      <aside className="sticky top-0 h-dvh p-4 pl-0 max-lg:hidden">
        <div className="flex h-full flex-col justify-between overflow-hidden rounded-3xl bg-[#0b5566] text-[#fbf8f3]">
          <div className="max-w-xl p-12 pb-0">
            <p className="text-[40px] leading-[1.12] font-bold tracking-tight text-balance">{text.tagline}</p>
            <p className="mt-4 text-lg text-[#dcf0f4]">{text.pitch}</p>
          </div>
          <Faces className="mx-auto w-full max-w-3xl" />
        </div>
      </aside>
    </div>
  );
}
