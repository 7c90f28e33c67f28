import type { ComponentProps } from 'react';
import { useMe } from '#web/lib/session.ts';
import { Page } from '#web/ui/page.tsx';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { useMoneyText } from './messages/index.ts';

/** A page for those who manage the money. What it holds is not even drawn for anyone else. */
export function MoneyPage(props: ComponentProps<typeof Page>) {
  const text = useMoneyText();
  return useMe().managesMoney ? (
    <Page {...props} />
  ) : (
    <ReservedPage title={props.title} reason={text.reserved} />
  );
}
