import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { useQuery } from '@tanstack/react-query';
import { Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';
import { SavedSwitch } from '../saved-switch.tsx';
import { Identity } from './identity.tsx';
import { Rates } from './rates.tsx';
import { saveSettings } from './save.ts';
import { Terms } from './terms.tsx';

export function CenterTab() {
  const { team: text, takeover } = useText();
  const { managesCenter } = useMe();
  const query = useQuery(api.query('GET /api/centers/settings'));
  return (
    <Loaded query={query} skeleton={<Skeleton className="h-64" count={3} />}>
      {(settings) => (
        <>
          {managesCenter && <Identity settings={settings} />}
          {(settings.billsBy !== 'psu' || settings.dailyRates.length > 0) && <Rates settings={settings} />}
          <Terms settings={settings} />
          {managesCenter && (
            <Section title={text.title}>
              <SavedSwitch
                label={text.shares}
                hint={text.sharesHint}
                value={settings.teamSharesChildren}
                save={(teamSharesChildren) => saveSettings({ teamSharesChildren })}
              />
            </Section>
          )}
          <Section title={takeover.title} hint={takeover.hint}>
            <ButtonLink to="/takeover" className="sm:self-start">
              {takeover.open}
            </ButtonLink>
          </Section>
        </>
      )}
    </Loaded>
  );
}
