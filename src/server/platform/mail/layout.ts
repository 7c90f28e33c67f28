import type { Language } from '#contract/language.ts';

/** The body of an e-mail, as plain text. The layout escapes it. */
export interface Letter {
  heading: string;
  paragraphs: string[];
  action?: { label: string; url: string };
  /** Small print under the button. */
  note?: string;
}

const footers = {
  fr: (center: string) => `Envoyé par Frimousse pour ${center}.`,
  en: (center: string) => `Sent by Frimousse for ${center}.`,
};

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`).replaceAll('\n', '<br>');
}

function button({ label, url }: NonNullable<Letter['action']>): string {
  const style = 'display:inline-block;padding:13px 24px;border-radius:12px;background:#0b5566;color:#fff';
  return `<p style="margin:28px 0"><a href="${escape(url)}" style="${style};font-weight:600;text-decoration:none">${escape(label)}</a></p>`;
}

export function renderLetter(letter: Letter, centerName: string, language: Language) {
  const { heading, paragraphs, action, note } = letter;
  const footer = footers[language](centerName);
  const quiet = 'margin:0;color:#52656b;font-size:14px';
  return {
    text: [heading, ...paragraphs, action && `${action.label}\n${action.url}`, note, `-- \n${footer}`]
      .filter(Boolean)
      .join('\n\n'),
    html: `<!doctype html>
<html lang="${language}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escape(heading)}</title></head>
<body style="margin:0;background:#fbf8f3;color:#1c2b30;font:16px/1.55 -apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif">
<table role="presentation" width="100%" style="max-width:560px;margin:0 auto;padding:24px 12px;border-spacing:0">
<tr><td style="padding:0 8px 16px;color:#0b5566;font-size:18px;font-weight:700">${escape(centerName)}</td></tr>
<tr><td style="padding:32px 28px;border:1px solid #e7e0d5;border-radius:16px;background:#fff">
<h1 style="margin:0 0 16px;font-size:22px;line-height:1.3">${escape(heading)}</h1>
${paragraphs.map((paragraph) => `<p style="margin:0 0 12px">${escape(paragraph)}</p>`).join('\n')}
${action ? button(action) : ''}
${note ? `<p style="${quiet}">${escape(note)}</p>` : ''}
</td></tr>
<tr><td style="padding:16px 8px"><p style="${quiet}">${escape(footer)}</p></td></tr>
</table>
</body>
</html>`,
  };
}
