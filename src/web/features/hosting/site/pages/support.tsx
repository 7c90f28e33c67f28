import { guides } from '#contract/features/office/assistant/guides.ts';
import { Contact } from '../layout/contact.tsx';
import { column, PageTop, Questions, Section } from '../layout/parts.tsx';
import { useSite } from '../view.ts';
import { GuideList } from './guide-list.tsx';

export function Support() {
  const { text, installation } = useSite();
  const { support } = text;
  return (
    <>
      <PageTop label={support.meta.title} title={support.title} lead={support.lead} />
      <section aria-label={text.footer.guides} className={column}>
        <GuideList guides={guides} />
      </section>
      <Section title={support.questionsTitle}>
        <Questions items={support.questions} />
      </Section>
      <Section
        id="contact"
        title={text.contact.reach}
        lead={installation.hasPlans ? support.premium : undefined}
      >
        <Contact />
      </Section>
    </>
  );
}
