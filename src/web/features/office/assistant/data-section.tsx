import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Switch } from '#web/ui/choice-fields.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api, statusQuery } from './api.ts';
import { useText } from './messages/index.ts';

export function AssistantSection() {
  const { settings: text, title, noModel, needsPro } = useText();
  const query = useQuery(statusQuery);
  const [wanted, setWanted] = useState(false);
  const save = useAction(async (assistantReadsData: boolean) => {
    setWanted(assistantReadsData);
    await api.call('PUT /api/centers/settings', { assistantReadsData });
    toast(assistantReadsData ? text.allowed : text.refused);
  });

  return (
    <Section title={title}>
      <Loaded query={query}>
        {({ readsData, provider, hasModel, isInPlan }) => (
          <>
            <Switch
              label={text.label}
              hint={text.hint}
              value={save.busy ? wanted : readsData}
              onChange={save.run}
            />
            <dl className="grid gap-3 text-[15px] sm:grid-cols-2">
              <div className="rounded-xl bg-sunken p-3">
                <dt className="font-semibold">{text.sentTo(provider)}</dt>
                <dd className="text-quiet">{text.sent}</dd>
              </div>
              <div className="rounded-xl bg-sunken p-3">
                <dt className="font-semibold">{text.neverTitle}</dt>
                <dd className="text-quiet">{text.never}</dd>
              </div>
            </dl>
            {!(hasModel && isInPlan) && <Notice>{hasModel ? needsPro.title : noModel.title}</Notice>}
          </>
        )}
      </Loaded>
    </Section>
  );
}
