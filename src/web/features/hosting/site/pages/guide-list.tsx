import {
  Baby,
  BookOpen,
  CalendarDays,
  FileDown,
  Rocket,
  ShieldCheck,
  type LucideIcon,
  ArrowRightLeft,
  Banknote,
  CalendarClock,
  CalendarOff,
  FileSignature,
  Landmark,
  MessagesSquare,
  ReceiptText,
  Sun,
  Tablet,
  UserRoundPlus,
} from 'lucide-react';
import type { Guide, Picture } from '#contract/features/office/guide/guide.ts';
import type { Pastel } from '#web/ui/pastels.ts';
import { IconTile } from '../layout/parts.tsx';
import { useSite } from '../view.ts';

const looks: Record<Picture, { icon: LucideIcon; pastel: Pastel }> = {
  dashboard: { icon: Rocket, pastel: 'sky' },
  takeover: { icon: ArrowRightLeft, pastel: 'lilac' },
  settings: { icon: ShieldCheck, pastel: 'mint' },
  admissions: { icon: UserRoundPlus, pastel: 'mint' },
  child: { icon: Baby, pastel: 'peach' },
  contracts: { icon: FileSignature, pastel: 'rose' },
  week: { icon: CalendarDays, pastel: 'butter' },
  absences: { icon: CalendarOff, pastel: 'sky' },
  rota: { icon: CalendarClock, pastel: 'lilac' },
  tablet: { icon: Tablet, pastel: 'peach' },
  payments: { icon: ReceiptText, pastel: 'mint' },
  bank: { icon: Banknote, pastel: 'butter' },
  caf: { icon: Landmark, pastel: 'rose' },
  documents: { icon: BookOpen, pastel: 'sky' },
  today: { icon: Sun, pastel: 'butter' },
  shifts: { icon: CalendarClock, pastel: 'mint' },
  messages: { icon: MessagesSquare, pastel: 'peach' },
  feed: { icon: MessagesSquare, pastel: 'peach' },
  reports: { icon: FileDown, pastel: 'lilac' },
  day: { icon: Baby, pastel: 'rose' },
  invoices: { icon: ReceiptText, pastel: 'sky' },
};

export function GuideList({ guides }: { guides: Guide[] }) {
  const { language, toPage, typeset } = useSite();
  return (
    <ul className="flex flex-wrap justify-center gap-4">
      {guides.map(({ path, picture, title, summary }) => (
        <li key={path} className="w-full md:w-86">
          <a href={toPage(path)} className="card flex h-full gap-4 p-5 transition-colors hover:border-brand">
            <IconTile {...looks[picture]} />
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
