import { addressIn } from '#contract/features/hosting/site/addresses.ts';
import type { AssistantStatus } from '#contract/features/office/assistant/endpoints.ts';
import { useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Notice } from '#web/ui/notice.tsx';
import { GuideFinder } from './guide-finder.tsx';
import { useText } from './messages/index.ts';

const examples = {
  mistral: 'AI_BASE_URL=https://api.mistral.ai/v1\nAI_MODEL=mistral-small-latest\nAI_API_KEY=…',
  ollama: 'AI_BASE_URL=http://127.0.0.1:11434/v1\nAI_MODEL=qwen3',
};

function NoModel() {
  const { noModel: text } = useText();
  return (
    <Notice>
      <p className="font-bold">{text.title}</p>
      <p>{text.text}</p>
      <details>
        <summary className="-mb-2 py-3 font-semibold text-brand">{text.how}</summary>
        <p>{text.steps}</p>
        {(['mistral', 'ollama'] as const).map((name) => (
          <div key={name} className="mt-3">
            <p className="font-semibold">{text[name]}</p>
            <pre className="mt-1 rounded-xl bg-surface p-3 text-[13px] break-all whitespace-pre-wrap">
              {examples[name]}
            </pre>
          </div>
        ))}
      </details>
    </Notice>
  );
}

function NeedsPro() {
  const { needsPro: text } = useText();
  const language = useLanguage();
  const me = useMe();
  const plans = me.managesCenter && (
    <a href={addressIn(language, '/tarifs')} className="link py-2.5">
      {text.plans}
    </a>
  );
  return (
    <Notice action={plans}>
      <p className="font-bold">{text.title}</p>
      <p>{text.text}</p>
    </Notice>
  );
}

/** A missing model comes first: nobody should buy Pro for an assistant that is not there. */
export function Unavailable({ status }: { status: AssistantStatus }) {
  return (
    <>
      {status.hasModel ? <NeedsPro /> : <NoModel />}
      <GuideFinder />
    </>
  );
}
