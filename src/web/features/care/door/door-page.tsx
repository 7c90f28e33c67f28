import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useAction } from '#web/ui/use-action.ts';
import { follows } from '#web/lib/live.ts';
import { api } from './api.ts';
import { Page, Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { KeyRound } from 'lucide-react';
import { FoldedList } from '#web/ui/folded-list.tsx';
import { DevicesSection } from './devices-section.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import type { CodeHolder } from '#contract/features/care/door/endpoints.ts';
import { CodeDialog } from './code-dialog.tsx';
import { Button } from '#web/ui/button.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { useText } from './messages/index.ts';
function HolderRow({ holder: { id, name, kind, isSelf, children, hasCode } }: { holder: CodeHolder }) {
  const text = useText();
  const [question, ask] = useState<'redraw' | 'end'>();
  const [code, setCode] = useState<string>();
  const draw = async () => (await api.call('POST /api/door-codes/{id}', { id })).code;
  const drawing = useAction(async () => setCode(await draw()));
  const close = () => ask(undefined);
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2">
      <div className="min-w-0 grow basis-48">
        <p className="font-semibold">
          {name} {hasCode && <Badge tone="good">{text.hasCode}</Badge>}
        </p>
        <p className="text-sm text-quiet">
          {[isSelf && text.you, text.kinds[kind], children.join(', ')].filter(Boolean).join(' · ')}
        </p>
      </div>
      <Button icon={KeyRound} busy={drawing.busy} onClick={() => (hasCode ? ask('redraw') : drawing.run())}>
        {hasCode ? text.redraw : text.draw}
      </Button>
      {hasCode && (
        <Button variant="dangerQuiet" onClick={() => ask('end')}>
          {text.end}
        </Button>
      )}
      {question === 'redraw' && (
        <ConfirmDialog
          title={text.redrawQuestion(name)}
          submitLabel={text.redraw}
          onClose={close}
          onConfirm={() => draw().then((drawn) => () => setCode(drawn))}
        >
          <p>{text.formerEnds}</p>
        </ConfirmDialog>
      )}
      {question === 'end' && (
        <ConfirmDialog
          title={text.endQuestion(name)}
          submitLabel={text.end}
          isDangerous
          onClose={close}
          onConfirm={() => api.call('DELETE /api/door-codes/{id}', { id })}
        >
          <p>{text.formerEnds}</p>
        </ConfirmDialog>
      )}
      {code && (
        <CodeDialog
          title={text.codeOf(name)}
          code={code}
          hint={text.onlyOnce}
          onClose={() => setCode(undefined)}
        />
      )}
    </li>
  );
}

export default function DoorPage() {
  const text = useText();
  const { managesCare } = useMe();
  const query = useQuery({ ...api.query('GET /api/door-codes'), meta: follows('safety', 'children') });
  return (
    <Page title={managesCare ? text.title : text.ownTitle} subtitle={text.subtitle}>
      <div className="flex max-w-3xl flex-col gap-6">
        {managesCare && <DevicesSection />}
        <Section title={text.codes} hint={text.codesHint}>
          <Loaded query={query}>
            {(holders) => (
              <FoldedList name="holder" items={holders} namesOf={({ name, children }) => [name, ...children]}>
                {(holder) => <HolderRow key={holder.id} holder={holder} />}
              </FoldedList>
            )}
          </Loaded>
        </Section>
      </div>
    </Page>
  );
}
