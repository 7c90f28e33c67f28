import { Search } from 'lucide-react';
import { Suspense, useEffect, useState } from 'react';
import { useLanguage } from '#web/lib/language.ts';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { useMe } from '#web/lib/session.ts';
import { IconButton } from '#web/ui/button.tsx';
import { signedInPages } from '../addresses.ts';
import { useText } from '../messages/index.ts';
import { useMenu } from './navigation.ts';

const SearchDialog = lazyWithTexts(() => import('#web/features/office/search/search-dialog.tsx'));

function usePages() {
  const me = useMe();
  const language = useLanguage();
  const inMenu = useMenu().flatMap(({ places }) => places);
  return signedInPages.flatMap(({ path, foundAs }) => {
    const name = foundAs?.(me);
    const title = name ? name[language] : inMenu.find(({ to }) => to === path)?.label;
    return title ? [{ title, href: path }] : [];
  });
}

/** The search's dialog, which Ctrl+K opens too, and its two buttons. */
export function useSearch() {
  const text = useText();
  const pages = usePages();
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const isShortcut = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'k';
      // Leaving the page from under an open form would lose what is typed in it.
      if (!isShortcut || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      setOpen(true);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return {
    dialog: <Suspense>{isOpen && <SearchDialog pages={pages} onClose={() => setOpen(false)} />}</Suspense>,
    icon: <IconButton icon={Search} label={text.search} onClick={() => setOpen(true)} />,
    field: (
      <button
        type="button"
        aria-keyshortcuts="Control+K Meta+K"
        title="Ctrl+K"
        className="flex min-h-9 grow items-center gap-2 rounded-xl border px-3 text-[15px] text-quiet hover:border-edge"
        onClick={() => setOpen(true)}
      >
        <Search aria-hidden className="size-[18px]" />
        {text.search}
      </button>
    ),
  };
}
