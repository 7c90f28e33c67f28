import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { CornerDownRight, ReceiptText } from 'lucide-react';
import { useRef, useState, type KeyboardEvent } from 'react';
import { Link, useNavigate } from 'react-router';
import type * as search from '#contract/features/office/search/endpoints.ts';
import { matches } from '#contract/names.ts';
import { client, messageOf } from '#web/lib/api.ts';
import { queryClient } from '#web/lib/queries.ts';
import { useSettled } from '#web/lib/use-settled.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { useText } from './messages/index.ts';

const api = client<typeof search>();
const queryOf = (q: string) => ({ ...api.query('GET /api/search', { q }), staleTime: 5000 });
const icons = { invoice: ReceiptText, page: CornerDownRight };

interface SearchDialogProps {
  pages: { title: string; href: string }[];
  onClose: () => void;
}

export default function SearchDialog({ pages, onClose }: SearchDialogProps) {
  const text = useText();
  const navigate = useNavigate();
  const box = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState('');
  const q = typed.trim();
  const settled = useSettled(q, 150);
  const query = useQuery({
    ...queryOf(settled),
    enabled: settled.length > 1,
    placeholderData: keepPreviousData,
  });
  const named = pages
    .filter(({ title }) => q && matches(q, title))
    .map((page) => ({ ...page, kind: 'page' as const, id: page.href, detail: '' }));
  const hits = [...(q.length > 1 ? (query.data ?? []) : []), ...named];
  const isAnswered = settled === q && !query.isFetching;

  /** Enter may come before the answer, and must not open what an earlier search found. */
  async function openFirst(): Promise<void> {
    const [first] = [...(await queryClient.fetchQuery(queryOf(q)).catch(() => [])), ...named];
    if (!first || !box.current) return;
    onClose();
    await navigate(first.href);
  }

  function move(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [...(box.current?.querySelectorAll<HTMLElement>('input, a') ?? [])];
    stops.at((stops.findIndex((stop) => stop === event.target) + step) % stops.length)?.focus();
  }

  return (
    <Dialog title={text.title} onClose={onClose}>
      <form
        ref={box}
        className="flex h-[70dvh] flex-col gap-3 sm:h-96"
        onSubmit={(event) => {
          event.preventDefault();
          void openFirst();
        }}
      >
        <SearchField
          data-autofocus
          label={text.label}
          autoComplete="off"
          maxLength={100}
          value={typed}
          onChange={setTyped}
          onKeyDown={move}
        />
        {query.isError && <Notice tone="bad">{messageOf(query.error)}</Notice>}
        <output className={hits.length > 0 ? 'sr-only' : 'text-quiet'}>
          {q.length > 1 &&
            isAnswered &&
            !query.isError &&
            (hits.length > 0 ? text.count(hits.length) : text.none)}
        </output>
        <ul className="overflow-y-auto empty:hidden">
          {hits.map(({ kind, id, title, detail, href }) => {
            const Icon = kind === 'invoice' || kind === 'page' ? icons[kind] : undefined;
            return (
              <li key={id}>
                <Link
                  to={href}
                  className="flex min-h-12 items-center gap-3 rounded-xl px-2 py-1 -outline-offset-2 hover:bg-sunken focus:bg-sky"
                  onClick={onClose}
                  onKeyDown={move}
                >
                  {Icon ? (
                    <Icon aria-hidden className="size-8 shrink-0 p-1.5 text-quiet" />
                  ) : (
                    <Avatar id={id} name={title} size="small" />
                  )}
                  <span className="min-w-0 grow leading-tight">
                    <span className="block font-semibold">{title}</span>
                    <span className="block truncate text-sm text-quiet">{detail}</span>
                  </span>
                  <Badge>{text.kinds[kind]}</Badge>
                </Link>
              </li>
            );
          })}
        </ul>
      </form>
    </Dialog>
  );
}
