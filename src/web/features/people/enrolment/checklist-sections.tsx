import { useQuery } from '@tanstack/react-query';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { DocumentType } from '#contract/features/people/enrolment/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import { Button, IconButton } from '#web/ui/button.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import { AuthorisationDialog, TypeDialog } from './checklist-dialogs.tsx';
import { useText } from './messages/index.ts';

function Line({
  id,
  name,
  list,
  detail,
  onEdit,
}: Named & { list: 'documents' | 'authorisations'; detail?: string; onEdit?: () => void }) {
  const text = useText().checklist;
  const ui = useUiText();
  const [isStopping, setStopping] = useState(false);
  const stop = () => api.call(`DELETE /api/checklist/${list}/{id}`, { id }).then(() => toast(text.saved));
  return (
    <li className="flex items-center py-2">
      <div className="min-w-0 grow">
        <p className="font-semibold">{name}</p>
        {detail && <p className="text-sm text-quiet">{detail}</p>}
      </div>
      {onEdit && <IconButton icon={Pencil} label={text.edit(name)} onClick={onEdit} />}
      <IconButton icon={Trash2} label={text.stop(name)} onClick={() => setStopping(true)} />
      {isStopping && (
        <ConfirmDialog
          isDangerous
          title={text.stop(name)}
          submitLabel={ui.delete}
          onConfirm={stop}
          onClose={() => setStopping(false)}
        >
          <p className="text-quiet">{text.stopHint}</p>
        </ConfirmDialog>
      )}
    </li>
  );
}

/** What the centre asks of every family. */
export function ChecklistSections() {
  const { checklist: text, optional } = useText();
  const query = useQuery(api.query('GET /api/checklist'));
  const [opened, open] = useState<{ type?: DocumentType } | 'authorisation'>();
  const close = () => open(undefined);
  const detailOf = ({ privacy, isRequired, validMonths }: DocumentType) =>
    [!isRequired && optional, text.privacies[privacy], validMonths && text.months(validMonths)]
      .filter(Boolean)
      .join(' · ');
  return (
    <Loaded query={query}>
      {({ types, authorisations }) => (
        <div className="grid items-start gap-4 lg:grid-cols-2 print:hidden">
          <Section title={text.title}>
            <ul className="-my-2 divide-y empty:hidden">
              {types.map((type) => (
                <Line
                  key={type.id}
                  {...type}
                  list="documents"
                  detail={detailOf(type)}
                  onEdit={() => open({ type })}
                />
              ))}
            </ul>
            <Button icon={Plus} className="sm:self-start" onClick={() => open({})}>
              {text.add}
            </Button>
          </Section>
          <Section title={text.authorisations}>
            <ul className="-my-2 divide-y empty:hidden">
              {authorisations.map((asked) => (
                <Line key={asked.id} {...asked} list="authorisations" />
              ))}
            </ul>
            <Button icon={Plus} className="sm:self-start" onClick={() => open('authorisation')}>
              {text.addAuthorisation}
            </Button>
          </Section>
          {opened === 'authorisation' ? (
            <AuthorisationDialog onClose={close} />
          ) : (
            opened && <TypeDialog type={opened.type} onClose={close} />
          )}
        </div>
      )}
    </Loaded>
  );
}
