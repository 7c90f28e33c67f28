import { OwnAttestations } from '#web/features/allowances/own-attestations.tsx';
import { PapersPage } from '#web/features/papers/papers-page.tsx';

const attestationsFor = (year: number) => <OwnAttestations year={year} />;

export default function DocumentsPage() {
  return <PapersPage moreFor={attestationsFor} />;
}
