import { Menu, X } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { IconButton } from '#web/ui/button.tsx';
import { classes } from '#web/ui/classes.ts';
import { Modal } from '#web/ui/dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { useText } from '../messages/index.ts';
import { CenterName, PlaceList, WhoAmI } from './menu.tsx';
import { useMenu } from './navigation.ts';
import { UnreadBadge } from './unread-badge.tsx';

const item = classes(
  'group relative flex min-h-15 min-w-0 flex-1 flex-col items-center justify-center gap-0.5',
  'text-[11px] font-semibold text-quiet -outline-offset-2',
  'aria-[current=page]:text-brand',
  'max-[360px]:flex-auto',
);
const pill = 'relative grid h-7 w-13 place-items-center rounded-full group-aria-[current=page]:bg-sky';

function FullMenu({ onClose }: { onClose: () => void }) {
  const text = useText();
  const ui = useUiText();
  return (
    <Modal
      aria-label={text.menu}
      onClose={onClose}
      className="h-dvh max-h-none w-full max-w-none flex-col gap-4 bg-surface p-4 text-ink open:flex"
    >
      <div className="flex items-center justify-between gap-2">
        <CenterName />
        <IconButton icon={X} label={ui.close} onClick={onClose} />
      </div>
      <PlaceList onSelect={onClose} />
      <WhoAmI />
    </Modal>
  );
}

/** A phone's most used places, within thumb reach, and the button that opens the full menu. */
export function BottomBar() {
  const text = useText();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const shortcuts = useMenu()
    .flatMap(({ places }) => places)
    .filter((place) => place.isShortcut);
  return (
    <>
      <nav
        aria-label={text.shortcuts}
        className="fixed inset-x-0 bottom-0 z-30 flex border-t bg-surface pb-[env(safe-area-inset-bottom)] desk:hidden print:hidden"
      >
        {shortcuts.map(({ to, label, icon: Icon, isCurrent, badge }) => (
          <Link key={to} to={to} aria-current={isCurrent ? 'page' : undefined} className={item}>
            <span className={pill}>
              <Icon aria-hidden className="size-5" />
            </span>
            <span className="max-w-full truncate">{label}</span>
            {badge === 'unread' && (
              <UnreadBadge className="absolute top-1 left-1/2 ml-1 ring-2 ring-surface" />
            )}
          </Link>
        ))}
        <button type="button" aria-haspopup="dialog" className={item} onClick={() => setMenuOpen(true)}>
          <span className={pill}>
            <Menu aria-hidden className="size-5" />
          </span>
          {text.menu}
          <UnreadBadge of="messages" className="absolute top-1 left-1/2 ml-1 ring-2 ring-surface" />
        </button>
      </nav>
      {isMenuOpen && <FullMenu onClose={() => setMenuOpen(false)} />}
    </>
  );
}
