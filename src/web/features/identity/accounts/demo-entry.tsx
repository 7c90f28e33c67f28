import { ClipboardList, HeartHandshake, LoaderCircle, UsersRound, Euro } from 'lucide-react';
import { useState } from 'react';
import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import type { DemoRole } from '#contract/features/hosting/demo/endpoints.ts';
import { classes } from '#web/ui/classes.ts';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { useEntryText } from './messages/entry/index.ts';

const entries = [
  { role: 'director', icon: ClipboardList, pastel: 'bg-sky' },
  { role: 'nanny', icon: HeartHandshake, pastel: 'bg-peach' },
  { role: 'parent', icon: UsersRound, pastel: 'bg-butter' },
  { role: 'finance', icon: Euro, pastel: 'bg-mint' },
] as const;

export function DemoEntry({ onEnter }: { onEnter: (me: Me) => Promise<void> }) {
  const { demo } = useEntryText();
  const [chosen, setChosen] = useState<DemoRole>();
  const enter = useAction(
    async (role: DemoRole) => {
      setChosen(role);
      await onEnter(await api.call('POST /api/demo/enter', { role }));
    },
    { readsOnly: true },
  );

  return (
    <section aria-label={demo.title} className="card p-4">
      <h2 className="font-bold">{demo.title}</h2>
      <p className="text-sm text-quiet">{demo.text}</p>
      <div className="mt-3 grid grid-cols-2 sm:grid-cols-4 gap-2">
        {entries.map(({ role, icon, pastel }) => {
          const isBusy = enter.busy && chosen === role;
          const Icon = isBusy ? LoaderCircle : icon;
          return (
            <button
              key={role}
              type="button"
              aria-busy={isBusy}
              onClick={() => enter.run(role)}
              className={classes(
                'flex flex-col items-center gap-1.5 rounded-xl py-3 text-[15px] font-semibold transition hover:brightness-95',
                pastel,
              )}
            >
              <Icon aria-hidden className={classes('size-5', isBusy && 'animate-spin')} />
              {demo.roles[role]}
            </button>
          );
        })}
      </div>
    </section>
  );
}
