import { Baby, BookOpen, CalendarDays, FileDown, Rocket, ShieldCheck, type LucideIcon } from 'lucide-react';
import type { Guide } from '#contract/features/office/assistant/guides.ts';
import type { Pastel } from '#web/ui/pastels.ts';
import { IconTile } from '../layout/parts.tsx';
import { useSite } from '../view.ts';

const looks: Record<string, { icon: LucideIcon; pastel: Pastel }> = {
  '/guide-demarrage': { icon: Rocket, pastel: 'sky' },
  '/guide-ajouter-enfant': { icon: Baby, pastel: 'peach' },
  '/guide-planning': { icon: CalendarDays, pastel: 'butter' },
  '/guide-export-rapport': { icon: FileDown, pastel: 'lilac' },
  '/guide-securite': { icon: ShieldCheck, pastel: 'mint' },
};

export function GuideList({ guides }: { guides: Guide[] }) {
  const { language, toPage, typeset } = useSite();
  return (
    <ul className="flex flex-wrap justify-center gap-4">
      {guides.map(({ path, title, summary }) => (
        <li key={path} className="w-full md:w-86">
          <a href={toPage(path)} className="card flex h-full gap-4 p-5 transition-colors hover:border-brand">
            <IconTile {...(looks[path] ?? { icon: BookOpen, pastel: 'rose' })} />
            <span className="min-w-0">
              <span className="block text-lg font-bold">{title[language]}</span>{' '}
              <span className="text-quiet">{typeset(summary[language])}</span>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
