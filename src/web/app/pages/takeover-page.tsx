import Guide from '#web/features/money/takeover/takeover-page.tsx';
import { ClosuresSection } from '#web/features/planning/closures/closures-section.tsx';

export default function TakeoverPage() {
  return <Guide closures={<ClosuresSection />} />;
}
