import { ShieldPlus } from 'lucide-react';
import { safetyPath } from '#contract/features/care/safety/rules.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { useText } from './messages/index.ts';

export function SafetyLink({ childId }: { childId: string }) {
  return (
    <ButtonLink icon={ShieldPlus} to={safetyPath(childId)}>
      {useText().space.safety}
    </ButtonLink>
  );
}
