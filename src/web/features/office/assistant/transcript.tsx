import { toolScreens } from '#contract/features/office/assistant/rules.ts';
import { Link } from 'react-router';
import { Copy, RotateCw, Sparkles } from 'lucide-react';
import { createElement, useEffect, useRef, type ReactNode } from 'react';
import { Button, IconButton } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { toast, toastError } from '#web/ui/toasts.tsx';
import { formatReply, plainReply, type Line, type Span, type Table } from './formatting.ts';
import { useText } from './messages/index.ts';
import type { Chat } from './use-chat.ts';

function Words({ spans }: { spans: Span[] }) {
  return spans.map(({ text, style }, index) => createElement(style ?? 'span', { key: index }, text));
}

function Grid({ rows: [headings = [], ...rows] }: Table) {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- what scrolls must take the focus
    <div tabIndex={0} className="overflow-x-auto">
      <table className="w-full text-left text-[15px] wrap-normal tabular-nums">
        <thead>
          <tr>
            {headings.map((spans, index) => (
              <th key={index} scope="col" className="pr-4 pb-1.5 align-bottom font-semibold last:pr-0">
                <Words spans={spans} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row} className="border-t">
              {cells.map((spans, index) => (
                <td key={index} className="py-1.5 pr-4 align-top last:pr-0">
                  <Words spans={spans} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Paragraph({ lines }: { lines: Line[] }) {
  return (
    <div className="flex flex-col gap-1">
      {lines.map(({ marker, isNested, spans }, line) => (
        <p key={line} className={classes('flex gap-2', isNested && 'pl-6')}>
          {marker && <span className="min-w-4 shrink-0 font-semibold text-brand tabular-nums">{marker}</span>}
          <span className="min-w-0">
            <Words spans={spans} />
          </span>
        </p>
      ))}
    </div>
  );
}

function Formatted({ text }: { text: string }) {
  return formatReply(text).map((block, index) =>
    'rows' in block ? <Grid key={index} {...block} /> : <Paragraph key={index} lines={block} />,
  );
}

function Bubble({ children, actions }: { children: ReactNode; actions?: ReactNode }) {
  const text = useText();
  return (
    <article aria-label={text.title} className="flex gap-3">
      <span
        aria-hidden
        className="mt-1.5 grid size-9 shrink-0 place-items-center rounded-full bg-lilac max-sm:hidden"
      >
        <Sparkles className="size-[18px]" />
      </span>
      <div className="min-w-0">
        <div className="card flex flex-col gap-3 rounded-tl-md px-4 py-3">{children}</div>
        {actions && <div className="-mb-3 flex">{actions}</div>}
      </div>
    </article>
  );
}

/** Follows a reply as it grows, unless the reader has scrolled back up. */
function useFollowing({ messages, progress }: Chat): void {
  const last = useRef({ count: 0, height: 0 });
  useEffect(() => {
    const height = document.documentElement.scrollHeight;
    const isFollowing = scrollY + innerHeight >= last.current.height - 80;
    const isNewQuestion = messages.length !== last.current.count && messages.at(-1)?.role === 'user';
    if (isFollowing || isNewQuestion || progress.state === 'failed') scrollTo(0, height);
    last.current = { count: messages.length, height };
  }, [messages, progress]);
}

export function Transcript({ chat }: { chat: Chat }) {
  const text = useText();
  const ui = useUiText();
  const { messages, progress, isAnswering } = chat;
  const last = messages.at(-1);
  useFollowing(chat);

  async function copy(reply: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(plainReply(reply));
      toast(text.copied);
    } catch {
      toastError(text.copyFailed);
    }
  }
  const actionsOf = (reply: string, isLast: boolean) => (
    <>
      <IconButton icon={Copy} label={text.copy} onClick={() => void copy(reply)} />
      {isLast && progress.state === 'idle' && (
        <IconButton icon={RotateCw} label={text.again} onClick={chat.retry} />
      )}
    </>
  );
  const retry = (
    <Button icon={RotateCw} onClick={chat.retry}>
      {ui.retry}
    </Button>
  );
  const isUnanswered = progress.state === 'idle' && last?.role === 'user';

  return (
    <div className="flex flex-col gap-4">
      <div role="log" aria-label={text.conversation} aria-busy={isAnswering} className="flex flex-col gap-4">
        {messages.map((message) =>
          message.role === 'user' ? (
            <article
              key={message.id}
              aria-label={text.you}
              className="max-w-[85%] self-end rounded-2xl rounded-br-md bg-sky px-4 py-3 whitespace-pre-wrap"
            >
              {message.text}
            </article>
          ) : (
            <Bubble
              key={message.id}
              actions={!(isAnswering && message === last) && actionsOf(message.text, message === last)}
            >
              <Formatted text={message.text} />
              <p className="flex flex-wrap gap-x-4 empty:hidden">
                {message.tools?.map((name) => (
                  <Link key={name} to={toolScreens[name]} className="link py-1 text-[15px]">
                    {text.screens[name]}
                  </Link>
                ))}
              </p>
            </Bubble>
          ),
        )}
      </div>
      {progress.state === 'answering' && (last?.role === 'user' || progress.tool) && (
        <Bubble>
          <output className="animate-pulse text-quiet">
            {progress.tool ? text.reading[progress.tool] : text.thinking}
          </output>
        </Bubble>
      )}
      {progress.state === 'failed' && (
        <Notice tone="bad" action={retry}>
          {progress.error}
        </Notice>
      )}
      {(progress.state === 'stopped' || isUnanswered) && <Notice action={retry}>{text.stopped}</Notice>}
      {progress.state === 'cut' && <Notice tone="warn">{text.cut}</Notice>}
    </div>
  );
}
