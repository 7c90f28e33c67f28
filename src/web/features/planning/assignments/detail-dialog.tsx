import type { Assignment } from '#contract/features/planning/assignments/endpoints.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { AssignmentFacts } from './assignment-facts.tsx';
import { useText } from './messages/index.ts';

export default function DetailDialog({
  assignment,
  onClose,
}: {
  assignment: Assignment;
  onClose: () => void;
}) {
  const text = useText();
  const footer = (
    <ButtonLink variant="primary" to={`/assignments/${assignment.id}`}>
      {text.detail.open}
    </ButtonLink>
  );
  return (
    <Dialog title={text.detail.title} width="narrow" footer={footer} onClose={onClose}>
      {assignment.absent && <Notice tone="warn">{text.absent}</Notice>}
      <AssignmentFacts assignment={assignment} />
    </Dialog>
  );
}
