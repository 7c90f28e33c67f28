import { FileCheck, FileX } from 'lucide-react';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import { Button } from '#web/ui/button.tsx';
import { useText } from './messages/index.ts';

export function PrescriptionButton({ child, onClick }: { child: Child; onClick: () => void }) {
  const text = useText().prescription;
  const look = child.prescriptionUrl
    ? { icon: FileCheck, className: 'px-2!' }
    : { icon: FileX, title: text.none, className: 'px-2! font-medium! text-quiet!' };
  return (
    <Button variant="quiet" onClick={onClick} {...look}>
      {text.open}
    </Button>
  );
}
