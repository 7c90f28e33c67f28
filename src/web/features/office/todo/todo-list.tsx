import { useQuery } from '@tanstack/react-query';
import { ChevronRight, CircleCheck } from 'lucide-react';
import { Link } from 'react-router';
import type * as dashboard from '#contract/features/office/dashboard/endpoints.ts';
import { client } from '#web/lib/api.ts';
import { useMe } from '#web/lib/session.ts';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { useText } from '#web/features/office/shared/todo/messages/index.ts';

const api = client<typeof dashboard>();

/** What waits for the user. A family with nothing to do sees nothing. */
export function TodoList() {
  const text = useText();
  const { managesCenter } = useMe();
  const query = useQuery({
    ...api.query('GET /api/dashboard', { todo: 'true' }),
    staleTime: 0,
    select: ({ todo = [] }) => todo,
  });
  if (!managesCenter && !query.data?.length) return null;
  return (
    <section aria-label={text.title} className="card flex flex-col gap-1 p-4 print:hidden">
      <h2 className="text-lg font-bold">{text.title}</h2>
      <Loaded query={query} skeleton={<Skeleton className="h-11" />}>
        {(items) =>
          items.length === 0 ? (
            <p className="flex min-h-11 items-center gap-2 text-quiet">
              <CircleCheck aria-hidden className="size-5 text-good" />
              {text.nothing}
            </p>
          ) : (
            <ul className="-mx-2 grid gap-x-6 lg:grid-cols-2">
              {items.map(({ kind, count, href }) => (
                <li key={kind} className="min-w-0">
                  <Link
                    to={href}
                    className="flex min-h-11 items-center gap-3 rounded-xl px-2 py-1 text-[15px] hover:bg-sunken"
                  >
                    <span className="min-w-0 grow font-medium">{text.items[kind](count)}</span>
                    <span className="flex shrink-0 items-center rounded-lg bg-sky py-1 pr-1.5 pl-3 text-sm font-semibold text-brand">
                      {text.actions[kind]}
                      <ChevronRight aria-hidden className="size-4" />
                    </span>
                  </Link>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </section>
  );
}
