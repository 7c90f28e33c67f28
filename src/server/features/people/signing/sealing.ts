import { eq } from 'drizzle-orm';
import { dayAt } from '#contract/days.ts';
import { formatIn } from '#contract/format.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { only } from '#server/platform/db/sql.ts';
import { mailTemplate } from '#server/platform/mail/template.ts';
import { withAnnex } from '#server/platform/pdf-annex.ts';
import { drawParagraph, renderLetter } from '#server/platform/pdf-letter.ts';
import type { Scope } from '#server/platform/scope.ts';
import { notComplete, sealedWords } from './messages.ts';
import { findParties, type Party } from './queries.ts';
import { signedDocuments } from './tables.ts';

const format = formatIn('fr');

/** Every party reads it, so it gives no guardian's address. */
function evidenceOf(
  { name, parentId, signedAt, signedOn, typedName, email, consent, onPaper }: Party,
  timeZone: string,
): string {
  const at = signedAt ? `${format.instant(signedAt, timeZone)} (${signedAt.toISOString()})` : '';
  if (onPaper)
    return `${name} a signé sur papier le ${signedOn && format.longDate(signedOn)}. Enregistré le ${at} depuis le compte ${email}.`;
  if (!parentId)
    return `${name} : document signé et envoyé le ${at} par ${typedName}, depuis le compte ${email}.`;
  return `${name} a signé le ${at}, depuis son compte personnel, en saisissant « ${typedName} » sous ces mots : « ${consent} »`;
}

/** Gives the function that draws the sealed copy: the frozen pages, an evidence page, and the frozen file attached. */
export async function prepareSealed(scope: Scope, id: string) {
  const { tx, center } = scope;
  const document = only(await tx.select().from(signedDocuments).where(eq(signedDocuments.id, id)));
  const { title, sha256, completedAt } = document;
  if (!completedAt) throw notComplete();
  const parties = await findParties(scope, [id]);
  const letter = {
    title: 'Preuve de signature',
    subtitle: title,
    from: await loadSettings(tx),
    today: dayAt(completedAt, center.timeZone),
    now: completedAt,
  };

  return async () => {
    const evidence = await renderLetter(letter, (pdf) => {
      drawParagraph(pdf, 'Empreinte SHA-256 du document signé, qui précède et qui est joint à ce fichier :');
      drawParagraph(pdf, sha256);
      for (const party of parties) drawParagraph(pdf, evidenceOf(party, center.timeZone));
      drawParagraph(
        pdf,
        'Il s’agit de signatures électroniques simples (articles 1366 et 1367 du Code civil), et non de signatures qualifiées.',
        { isSmallPrint: true },
      );
    });
    return {
      name: `${title} (signé).pdf`,
      content: await withAnnex(Buffer.from(document.pdf, 'base64'), evidence),
    };
  };
}

/** Each party's lasting copy. It goes even to someone who has turned e-mails off. */
export const sealedMail = mailTemplate<{ documentId: string; title: string }>({
  name: 'signed-document',
  subject: (_, { title }) => ({ fr: sealedWords.fr.subject(title), en: sealedWords.en.subject(title) }),
  async compose(scope, { documentId, title }, { language }) {
    if ((await scope.tx.$count(signedDocuments, eq(signedDocuments.id, documentId))) === 0) return undefined;
    const seal = await prepareSealed(scope, documentId);
    return {
      heading: title,
      paragraphs: [sealedWords[language].text],
      async attach() {
        const { name, content } = await seal();
        return [{ filename: name, contentType: 'application/pdf', content }];
      },
    };
  },
});
