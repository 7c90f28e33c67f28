import { useMe } from '#web/lib/session.ts';
import { useLanguage } from '#web/lib/language.ts';
import { isStaff } from '#web/lib/pages.ts';
import { CircleHelp } from 'lucide-react';
import { useLocation } from 'react-router';
import { useText } from '../messages/index.ts';

/** The server knows which guide explains a page, so that no screen loads the guides. A new tab keeps what is being typed. */
export function HelpLink() {
  const text = useText();
  const me = useMe();
  const lang = useLanguage();
  const { pathname } = useLocation();
  const others = isStaff(me) ? 'team' : 'families';
  const query = new URLSearchParams({ screen: pathname, for: me.managesMoney ? 'office' : others, lang });
  return (
    <a
      href={`/guide?${query.toString()}`}
      target="_blank"
      aria-label={text.help}
      title={text.help}
      className="grid size-11 shrink-0 place-items-center rounded-xl text-quiet hover:bg-ink/5 hover:text-ink desk:size-9 print:hidden"
    >
      <CircleHelp aria-hidden className="size-5" />
    </a>
  );
}
