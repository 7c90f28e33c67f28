import { useQuery } from '@tanstack/react-query';
import type { Named } from '#contract/fields.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { CheckChips } from '#web/ui/choice-fields.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import type { Bound } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

interface TeamFieldProps extends Bound<string[]> {
  /** Offered even when they have left. */
  alreadyOn: (Named & { archived?: boolean })[];
}

export function TeamField({ alreadyOn, ...field }: TeamFieldProps) {
  const text = useText();
  const { managesCare } = useMe();
  const query = useQuery(api.query('GET /api/schedules/team'));

  function chips(listed: TeamFieldProps['alreadyOn']) {
    const others = alreadyOn.filter(({ id }) => !listed.some((nanny) => nanny.id === id));
    const options = [...listed, ...others].map(({ id, name, archived }) => ({
      value: id,
      label: archived ? text.departed(name) : name,
    }));
    if (options.length > 0) return <CheckChips label={text.fields.nannies} options={options} {...field} />;
    const action = managesCare && <ButtonLink to="/nannies?add=1">{text.form.addNanny}</ButtonLink>;
    return (
      <Notice tone="warn" action={action}>
        {text.form.noNannies}
      </Notice>
    );
  }

  return (
    <Loaded query={query} skeleton={<Skeleton className="h-17.5" />}>
      {chips}
    </Loaded>
  );
}
