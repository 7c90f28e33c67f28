import { Baby, Milk, Moon, NotebookPen, Smile, Thermometer, Utensils } from 'lucide-react';
import { entryKinds, type EntryKind } from '#contract/features/care/daily-log/rules.ts';
import { logWords } from '#contract/features/care/daily-log/wording.ts';
import { useLanguage } from '#web/lib/language.ts';
import { classes } from '#web/ui/classes.ts';
import { useText } from './messages/index.ts';

const looks = {
  meal: { Icon: Utensils, pastel: 'bg-peach' },
  bottle: { Icon: Milk, pastel: 'bg-sky' },
  nap: { Icon: Moon, pastel: 'bg-lilac' },
  nappy: { Icon: Baby, pastel: 'bg-mint' },
  temperature: { Icon: Thermometer, pastel: 'bg-rose' },
  mood: { Icon: Smile, pastel: 'bg-butter' },
  note: { Icon: NotebookPen, pastel: 'bg-sunken' },
};

export function KindIcon({ kind }: { kind: EntryKind }) {
  const { Icon, pastel } = looks[kind];
  return (
    <span aria-hidden className={classes('grid size-10 shrink-0 place-items-center rounded-full', pastel)}>
      <Icon className="size-5" />
    </span>
  );
}

export function KindButtons({ label, onPick }: { label: string; onPick: (kind: EntryKind) => void }) {
  const text = useText();
  const names = { ...logWords[useLanguage()].kinds, temperature: text.shortTemperature };
  return (
    <fieldset aria-label={label} className="grid min-w-0 grid-cols-7 gap-y-1 max-[359px]:grid-cols-4">
      {entryKinds.map((kind) => (
        <button
          key={kind}
          type="button"
          className="flex flex-col items-center gap-1 rounded-xl py-1.5 text-xs font-semibold hover:bg-ink/5"
          onClick={() => onPick(kind)}
        >
          <KindIcon kind={kind} />
          {names[kind]}
        </button>
      ))}
    </fieldset>
  );
}
