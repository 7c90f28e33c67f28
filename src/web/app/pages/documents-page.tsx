import { OwnAttestations } from '#web/features/money/allowances/own-attestations.tsx';
import { PapersPage } from '#web/features/money/bookkeeping/papers-page.tsx';

const attestationsFor = (year: number) => <OwnAttestations year={year} />;

export default function DocumentsPage() {
  return <PapersPage moreFor={attestationsFor} />;
}
