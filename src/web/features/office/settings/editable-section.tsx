import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '#web/ui/button.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Section } from '#web/ui/page.tsx';

interface EditableSectionProps {
  title: string;
  hint?: string;
  /** The button's whole name, since a page has several that read "Edit". */
  editLabel: string;
  renderDialog: (close: () => void) => ReactNode;
  children: ReactNode;
}

/** A card that shows some settings, with a button that opens their form. */
export function EditableSection({ editLabel, renderDialog, children, ...section }: EditableSectionProps) {
  const ui = useUiText();
  const [isEditing, setEditing] = useState(false);
  const edit = (
    <Button icon={Pencil} aria-label={editLabel} onClick={() => setEditing(true)}>
      {ui.edit}
    </Button>
  );
  return (
    <Section actions={edit} {...section}>
      {children}
      {isEditing && renderDialog(() => setEditing(false))}
    </Section>
  );
}
