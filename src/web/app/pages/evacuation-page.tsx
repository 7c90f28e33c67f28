import { addDays, type Day } from '#contract/days.ts';
import type { Child } from '#web/features/care/attendance/roster.ts';
import { useBoard } from '#web/features/care/attendance/use-board.ts';
import { EvacuationRoll } from '#web/features/care/staffing/evacuation-roll.tsx';
import { useText } from '#web/features/care/staffing/messages/index.ts';
import type { Sighting } from '#web/features/care/staffing/roll.ts';
import { StaffOnly } from '#web/features/care/staffing/staff-only.tsx';

function listOf({ status, isListed, forgotten }: Child, today: Day): Sighting['list'] {
  if (status === 'here') return 'children';
  if (status === 'expected' && isListed) return 'expected';
  const isLeftOpen = status !== 'gone' && forgotten.some(({ date }) => date === addDays(today, -1));
  return isLeftOpen ? 'leftOpen' : 'away';
}

function Evacuation() {
  const { date, children } = useBoard();
  const sightings = children.map((child) => ({ id: child.id, name: child.name, list: listOf(child, date) }));
  return <EvacuationRoll today={date} sightings={sightings} />;
}

export default function EvacuationPage() {
  return (
    <StaffOnly title={useText().roll.title}>
      <Evacuation />
    </StaffOnly>
  );
}
