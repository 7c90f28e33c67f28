import { ChevronLeft, ChevronRight } from 'lucide-react';
import { IconButton } from './button.tsx';
import { useUiText } from './messages/index.ts';

/** Goes under a list. A single page needs none. */
export function Pager({
  page,
  count,
  onTurn,
}: {
  page: number;
  count: number;
  onTurn: (page: number) => void;
}) {
  const { pager } = useUiText();
  if (count <= 1) return null;

  function turnTo(next: number): void {
    onTurn(next);
    scrollTo(0, 0);
  }

  return (
    <nav aria-label={pager.label} className="flex items-center justify-center gap-4 font-medium tabular-nums">
      <IconButton
        variant="secondary"
        icon={ChevronLeft}
        label={pager.previous}
        disabled={page <= 1}
        onClick={() => turnTo(page - 1)}
      />
      <output>{pager.position(page, count)}</output>
      <IconButton
        variant="secondary"
        icon={ChevronRight}
        label={pager.next}
        disabled={page >= count}
        onClick={() => turnTo(page + 1)}
      />
    </nav>
  );
}
