import { useQuery } from '@tanstack/react-query';
import { endOf } from '#contract/features/contracts/rules.ts';
import { Notice } from '#web/ui/notice.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

/** A contract's weeks of leave are already out of its instalments, so excusing one deducts it twice. */
export function LeaveWarning({
  childId,
  firstDay,
  lastDay,
}: Record<'childId' | 'firstDay' | 'lastDay', string>) {
  const text = useText().review;
  const contract = useQuery(api.query('GET /api/contracts', { childId })).data?.find(
    (it) =>
      it.leaveWeeks > 0 &&
      it.state !== 'cancelled' &&
      it.firstDay <= (lastDay || firstDay) &&
      firstDay <= endOf(it),
  );
  return contract && <Notice tone="warn">{text.leaveAlreadyOut(contract.leaveWeeks)}</Notice>;
}
