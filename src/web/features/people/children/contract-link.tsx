import { FileSignature } from 'lucide-react';
import { ButtonLink } from '#web/ui/button.tsx';
import { useText } from './messages/index.ts';

export function ContractLink({ childId }: { childId: string }) {
  return (
    <ButtonLink icon={FileSignature} to={`/contracts?child=${childId}`}>
      {useText().space.contract}
    </ButtonLink>
  );
}
