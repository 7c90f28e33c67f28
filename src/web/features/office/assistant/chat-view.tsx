import { ArrowUp, CalendarDays, ClipboardList, Newspaper, Palette, ReceiptText, Square } from 'lucide-react';
import { useRef, useState, type KeyboardEvent } from 'react';
import { limits } from '#contract/limits.ts';
import { useMe } from '#web/lib/session.ts';
import { IconButton } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { useText } from './messages/index.ts';
import { Transcript } from './transcript.tsx';
import type { Chat } from './use-chat.ts';

const ideas = [
  { name: 'activity', icon: Palette, pastel: 'bg-peach' },
  { name: 'report', icon: ClipboardList, pastel: 'bg-mint' },
  { name: 'post', icon: Newspaper, pastel: 'bg-lilac' },
  { name: 'planning', icon: CalendarDays, pastel: 'bg-sky', needsData: true },
  { name: 'payments', icon: ReceiptText, pastel: 'bg-butter', needsData: true, needsAdmin: true },
] as const;

function Ideas({ readsData, onChoose }: { readsData: boolean; onChoose: (prompt: string) => void }) {
  const text = useText();
  const me = useMe();
  const offered = ideas.filter(
    (idea) => (readsData || !('needsData' in idea)) && (me.managesCenter || !('needsAdmin' in idea)),
  );
  return (
    <div className="flex flex-col gap-3">
      <h2 className="text-lg font-bold">{text.start}</h2>
      <div className="grid gap-2 sm:grid-cols-2 sm:gap-3">
        {offered.map(({ name, icon: Icon, pastel }) => (
          <button
            key={name}
            type="button"
            onClick={() => onChoose(text.ideas[name].prompt)}
            className="card flex items-center gap-3 p-2.5 text-left font-semibold transition-colors hover:border-edge sm:p-4"
          >
            <span className={classes('grid size-10 shrink-0 place-items-center rounded-xl', pastel)}>
              <Icon aria-hidden className="size-5" />
            </span>
            {text.ideas[name].title}
          </button>
        ))}
      </div>
      <p className="text-[15px] text-quiet">
        {text.whatLeaves} {readsData ? text.readsData : text.readsNothing}
      </p>
    </div>
  );
}

export function ChatView({ chat, readsData }: { chat: Chat; readsData: boolean }) {
  const text = useText();
  const [draft, setDraft] = useState('');
  const field = useRef<HTMLTextAreaElement>(null);

  function write(words: string): void {
    setDraft(words);
    field.current?.focus();
  }
  function send(): void {
    if (chat.isAnswering) return;
    if (draft.trim()) chat.send(draft.trim());
    write('');
  }
  function onKeyDown(event: KeyboardEvent): void {
    // A phone's keyboard has no other key for a new line.
    const isTouch = matchMedia('(pointer: coarse)').matches;
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || isTouch) return;
    event.preventDefault();
    send();
  }

  return (
    <div className="-mb-12 flex min-h-[calc(100dvh-15rem)] flex-col justify-between gap-4 desk:-mb-8 desk:min-h-[calc(100dvh-8rem)]">
      {chat.messages.length === 0 ? (
        <Ideas readsData={readsData} onChoose={write} />
      ) : (
        <Transcript chat={chat} />
      )}
      <div className="sticky bottom-[calc(3.75rem+env(safe-area-inset-bottom))] bg-page pt-2 pb-2 desk:bottom-0 desk:pb-4 print:hidden">
        <div className="flex items-end gap-2">
          <textarea
            ref={field}
            rows={1}
            aria-label={text.message}
            placeholder={text.placeholder}
            maxLength={limits.textLength}
            value={draft}
            onChange={({ target }) => setDraft(target.value)}
            onKeyDown={onKeyDown}
            className="control field-sizing-content max-h-40 resize-none py-[9px] not-supports-[field-sizing:content]:h-24"
          />
          <IconButton
            variant="primary"
            icon={chat.isAnswering ? Square : ArrowUp}
            label={chat.isAnswering ? text.stop : text.send}
            onClick={chat.isAnswering ? chat.stop : send}
          />
        </div>
        <p className="mt-1.5 text-center text-[13px] leading-tight text-quiet">{text.caution}</p>
      </div>
    </div>
  );
}
