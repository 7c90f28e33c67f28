import { Compass } from 'lucide-react';
import { useEffect } from 'react';
import { NavigationType, useNavigationType } from 'react-router';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { useText } from './messages/index.ts';

function NotFound() {
  const { notFound } = useText();
  const home = (
    <ButtonLink to="/" variant="primary">
      {notFound.home}
    </ButtonLink>
  );
  return (
    <div className="mx-auto max-w-xl p-4 pt-16">
      <title>{`${notFound.title} · Frimousse`}</title>
      <h1 className="sr-only">{notFound.title}</h1>
      <EmptyState icon={Compass} title={notFound.title} text={notFound.text} action={home} />
    </div>
  );
}

/** A link to an unknown address reloads, so that the server answers it. An address that was just loaded is not found. */
export function Elsewhere() {
  const isLink = useNavigationType() !== NavigationType.Pop;
  useEffect(() => {
    if (isLink) location.reload();
  }, [isLink]);
  return <main>{!isLink && <NotFound />}</main>;
}
