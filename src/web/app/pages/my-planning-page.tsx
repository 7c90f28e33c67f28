import { OwnShifts } from '#web/features/care/rota/own-shifts.tsx';
import { MyPlanning } from '#web/features/planning/assignments/my-planning.tsx';

export default function MyPlanningPage() {
  return <MyPlanning ownShifts={<OwnShifts />} />;
}
