import { ChevronLeft, ChevronRight, type LucideIcon } from 'lucide-react';
import { Button, IconButton } from './button.tsx';
import { useUiText } from './messages/index.ts';

interface PagerProps {
  page: number;
  count: number;
  onTurn: (page: number) => void;
  /** Shown on the buttons, in place of arrows. */
  words?: { previous: string; next: string };
}

/** Goes under a list. A single page needs none. */
export function Pager({ page, count, onTurn, words }: PagerProps) {
  const { pager } = useUiText();
  if (count <= 1) return null;

  function button(side: 'previous' | 'next', icon: LucideIcon, target: number) {
    const disabled = target < 1 || target > count;
    function onClick(): void {
      onTurn(target);
      scrollTo(0, 0);
    }
    if (words) return <Button {...{ disabled, onClick }}>{words[side]}</Button>;
    return <IconButton variant="secondary" label={pager[side]} {...{ icon, disabled, onClick }} />;
  }

  return (
    <nav aria-label={pager.label} className="flex items-center justify-center gap-4 font-medium tabular-nums">
      {button('previous', ChevronLeft, page - 1)}
      <output>{pager.position(page, count)}</output>
      {button('next', ChevronRight, page + 1)}
    </nav>
  );
}
