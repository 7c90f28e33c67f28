import { useQuery } from '@tanstack/react-query';
import { FileBadge } from 'lucide-react';
import type { CertificateYear } from '#contract/features/money/certificates/endpoints.ts';
import { toCents, toEuros } from '#contract/money.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { PaperList, type Paper } from './paper-list.tsx';

/** What an admin should put right before handing the certificates out. */
function Warnings({ certificates, missingSiret, leftOut }: CertificateYear) {
  const text = useText().certificates;
  const format = useFormat();
  const undated = new Set(certificates.filter((it) => it.missingBirthDate).map(({ child }) => child.name));
  return (
    <>
      {missingSiret && certificates.length > 0 && (
        <Notice tone="warn" action={<ButtonLink to="/settings?tab=center">{text.toSettings}</ButtonLink>}>
          {text.missingSiret}
        </Notice>
      )}
      {undated.size > 0 && (
        <Notice tone="warn" action={<ButtonLink to="/children">{text.toSettings}</ButtonLink>}>
          {text.missingBirthDates(format.list([...undated]))}
        </Notice>
      )}
      {leftOut.map(({ parent, amount, reason }, index) => (
        <Notice key={index} tone="warn">
          {text.leftOut[reason](parent.name, format.money(toEuros(toCents(Math.abs(amount)))))}
        </Notice>
      ))}
    </>
  );
}

function HeldBack({ missingCarried, certifiedElsewhere }: CertificateYear) {
  const text = useText().certificates;
  const format = useFormat();
  const { managesMoney } = useMe();
  if (!missingCarried) return null;
  const names = format.list(missingCarried);
  if (certifiedElsewhere) return <Notice>{text.elsewhere(names)}</Notice>;
  if (!managesMoney) return <Notice>{text.heldBack(names)}</Notice>;
  return (
    <Notice tone="warn" action={<ButtonLink to="/takeover?view=totals">{text.toSettings}</ButtonLink>}>
      {text.missingCarried(names)}
    </Notice>
  );
}

function CertificateList({
  year,
  certificates,
  provisional,
  missingCarried,
}: CertificateYear & { year: number }) {
  const text = useText().certificates;
  const format = useFormat();
  if (certificates.length === 0) {
    if (missingCarried) return null;
    const toPayments = <ButtonLink to="/payment-history">{text.toPayments}</ButtonLink>;
    return <EmptyState icon={FileBadge} title={text.empty(year)} text={text.emptyText} action={toPayments} />;
  }
  const papers = certificates.map(({ parent, child, total, cesu, missingBirthDate }): Paper => ({
    key: `${parent.id} ${child.id}`,
    person: child,
    badge: missingBirthDate && <Badge tone="warn">{text.missingBirthDate}</Badge>,
    detail: text.paidBy(parent.name) + (cesu > 0 ? ` · ${text.cesu(format.money(cesu))}` : ''),
    amount: total,
    label: text.of(child.name, parent.name),
    download: () =>
      api.download('GET /api/certificates/{year}/{parentId}/{childId}', {
        year,
        parentId: parent.id,
        childId: child.id,
      }),
  }));
  return (
    <>
      {provisional && <Notice>{text.provisional}</Notice>}
      <PaperList name="certificate" papers={papers} action={text.one} />
    </>
  );
}

export function Certificates({ year }: { year: number }) {
  const text = useText().certificates;
  const { managesMoney } = useMe();
  const query = useQuery(api.query('GET /api/certificates/{year}', { year }));
  const downloadAll = managesMoney && Boolean(query.data?.certificates.length) && (
    <DownloadButton
      variant="primary"
      className="max-sm:w-full"
      download={() => api.download('GET /api/certificates/{year}/zip', { year })}
    >
      {text.all}
    </DownloadButton>
  );
  return (
    <Section title={text.title} hint={text.hint(year)} actions={downloadAll}>
      <Loaded query={query} skeleton={<Skeleton className={managesMoney ? 'h-136' : 'h-32'} />}>
        {(loaded) => (
          <>
            <HeldBack {...loaded} />
            {managesMoney && <Warnings {...loaded} />}
            <CertificateList year={year} {...loaded} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
