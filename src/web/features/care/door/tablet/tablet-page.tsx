import { useQuery } from '@tanstack/react-query';
import { useOfflineCopy } from '#web/features/care/shared/use-offline-copy.ts';
import { useForm } from '#web/ui/use-form.ts';
import { useEffect, useState } from 'react';
import { setLanguage } from '#web/lib/language.ts';
import { setClockSkew } from '#web/lib/clock.ts';
import { isUnpaired, keptRoster, readRoster } from './roster.ts';
import { isUnanswered } from '#web/lib/api.ts';
import { forgetPrivateForGood } from '#web/lib/storage.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { Skeleton } from '#web/ui/states.tsx';
import { discard, isWaiting, openOutbox, useOutbox } from '#web/lib/outbox.ts';
import { Notice } from '#web/ui/notice.tsx';
import { Logo } from '#web/ui/logo.tsx';
import { LanguageSwitch } from '#web/ui/language-switch.tsx';
import { Kiosk } from './kiosk.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';

/** A browser is one tablet, however often it is paired. */
const outboxName = 'door';

const nothingMore = () => Promise.resolve();

function Pairing() {
  const text = useText().tablet;
  const form = useForm({
    initial: { code: '' },
    async submit(values) {
      await api.call('POST /api/door/pair', values);
      forgetPrivateForGood();
      // Nothing of whoever was signed in stays in memory.
      location.reload();
    },
  });
  return (
    <div className="card flex flex-col gap-4 p-6">
      <h1 className="text-2xl font-bold">{text.pairTitle}</h1>
      <p className="text-quiet">{text.pairHint}</p>
      <Form form={form} actions={<SubmitButton form={form}>{text.pair}</SubmitButton>}>
        <TextField
          label={text.pairCode}
          required
          maxLength={40}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          {...form.field('code')}
        />
      </Form>
    </div>
  );
}

export default function TabletPage() {
  const text = useText();
  const [stored] = useState(keptRoster);
  const query = useQuery({
    queryKey: ['door'],
    queryFn: readRoster,
    refetchInterval: 60_000,
    staleTime: 0,
    retry: false,
  });
  // An error is forgotten while the next try is under way, and a revoked tablet must not open meanwhile.
  const isRevoked = isUnpaired(query.error) || (query.errorUpdateCount > 0 && !query.data && !keptRoster());
  const roster = isRevoked ? undefined : (query.data ?? stored);
  const { parcels, isStalled } = useOutbox('door');
  const waiting = parcels.filter(isWaiting);
  const isOffline = isUnanswered(query.error) || (isStalled && waiting.length > 0);
  const unsent = parcels.filter((parcel) => parcel.refusal || (isRevoked && isWaiting(parcel))).length;
  useOfflineCopy(nothingMore, query.isSuccess);

  const { askedAt = 0, skew = 0 } = roster ?? {};
  useEffect(() => {
    openOutbox(outboxName, { isDevice: true });
    setClockSkew(skew);
    discard(({ savedAt = Infinity }) => savedAt < askedAt).catch(() => {});
  }, [askedAt, skew]);

  return (
    <div className="mx-auto flex min-h-dvh max-w-2xl flex-col gap-4 p-4 sm:p-6">
      <title>{`${text.title} · Frimousse`}</title>
      <header className="flex items-center justify-between gap-3">
        <p className="flex min-w-0 items-center gap-3 text-lg font-bold text-brand">
          <Logo />
          {roster?.centerName ?? 'Frimousse'}
        </p>
        <LanguageSwitch onChoose={setLanguage} />
      </header>
      <main className="flex grow flex-col justify-center gap-5">
        {roster && <Kiosk roster={roster} parcels={parcels} />}
        {!roster && (query.errorUpdateCount > 0 ? <Pairing /> : <Skeleton className="h-96" />)}
      </main>
      <footer className="flex min-h-6 flex-col gap-2 text-center text-sm text-quiet">
        {roster && isOffline && (
          <p>
            {text.tablet.offline}{' '}
            {waiting.length > 0 && <strong>{text.tablet.waiting(waiting.length)}</strong>}
          </p>
        )}
        {!isSecureContext && <p>{text.tablet.needsHttps}</p>}
        {unsent > 0 && (
          <Notice tone="bad">
            {isRevoked ? text.tablet.keptUntilPaired(unsent) : text.tablet.unsent(unsent)}
          </Notice>
        )}
      </footer>
    </div>
  );
}
