import { Face } from '../layout/face.tsx';
import { Action, PageTop } from '../layout/parts.tsx';
import { useSite } from '../view.ts';

export function NotFound() {
  const { text, toPage } = useSite();
  const { label, title, description, home } = text.notFound;
  return (
    <PageTop label={label} title={title} lead={description}>
      <Face look="tuft" className="my-4 size-36 -rotate-6 rounded-[32%] bg-butter p-4" />
      <div className="flex flex-wrap justify-center gap-3">
        <Action look="primary" href={toPage('/')}>
          {home}
        </Action>
        <Action href={toPage('/support')}>{text.guide.support}</Action>
      </div>
    </PageTop>
  );
}
