import { readerships } from '#contract/features/office/guide/guide.ts';
import { classes } from '#web/ui/classes.ts';
import { guides } from '#contract/features/office/guide/guides.ts';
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
      {readerships.map((readers) => (
        <section key={readers} id={readers} className={classes(column, 'pb-12')}>
          <h2 className="mb-5 text-center text-2xl font-bold">{text.guide.readers[readers]}</h2>
          <GuideList guides={guides.filter((guide) => guide.readers === readers)} />
        </section>
      ))}
      <Section title={support.questionsTitle}>
        <Questions items={support.questions} />
      </Section>
      <Section
        id="contact"
        title={text.contact.reach}
        lead={
          installation.hasPlans && (installation.operator.email ?? installation.operator.phone)
            ? support.premium
            : undefined
        }
      >
        <Contact />
      </Section>
    </>
  );
}
