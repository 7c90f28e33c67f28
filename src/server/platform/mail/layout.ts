import type { Language } from '#contract/language.ts';

/** The body of an e-mail, as plain text. The layout escapes it. */
export interface Letter {
  heading: string;
  /** One made by `titledList` is set apart in a box. */
  paragraphs: string[];
  /** Figures to find at a glance, under the paragraphs. */
  facts?: { label: string; value: string }[];
  action?: { label: string; url: string };
  /** Small print under the button. */
  note?: string;
}

const bullet = '\n• ';

/** A paragraph that reads as a list in the text part, and is drawn as one in the HTML part. */
export function titledList(title: string, items: string[]): string {
  return [title, ...items].join(bullet);
}

const words = {
  fr: { colon: ' :', footer: (center: string) => `Envoyé par Frimousse pour ${center}.` },
  en: { colon: ':', footer: (center: string) => `Sent by Frimousse for ${center}.` },
};

const font = "-apple-system,BlinkMacSystemFont,'Segoe UI',Roboto,Helvetica,Arial,sans-serif";
const quiet = 'color:#52656b;font-size:14px';
const box = 'margin:16px 0;padding:14px 18px;border-radius:12px;background:#f7f3ec';

/* Mail programs that drop this sheet still have every inline style. */
const sheet = `@media (max-width:480px){.card{padding:24px 20px!important}.button{display:block!important}}
@media (prefers-color-scheme:dark){
.page{background:#10191c!important;color:#edf1ef!important}
.card{background:#192529!important;border-color:#2a3a3f!important;color:#edf1ef!important}
.box{background:#131e21!important}.quiet{color:#a9babe!important}.brand{color:#86cfdf!important}
.button{background:#86cfdf!important;color:#0a2229!important}}`;

/** No line may break at the space that French puts before : ; ? ! and inside « ». */
function escape(text: string): string {
  return text
    .replace(/ (?=[:;?!»])|(?<=«) /g, '\u00a0')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replaceAll('\n', '<br>');
}

const keepRangesWhole = (html: string) =>
  html.replace(/\d+–\d+,?/g, '<span style="white-space:nowrap">$&</span>');

function paragraphHtml(paragraph: string): string {
  const [title = '', ...items] = paragraph.split(bullet).map(escape);
  if (items.length === 0) return `<p style="margin:0 0 12px">${title}</p>`;
  const list = items.map((item) => `<li style="margin:2px 0">${keepRangesWhole(item)}</li>`).join('');
  return `<div class="box" style="${box}"><p style="margin:0 0 4px;font-weight:600">${title}</p><ul style="margin:0;padding:0 0 0 18px;font-size:15px">${list}</ul></div>`;
}

function factsHtml(facts: NonNullable<Letter['facts']>): string {
  const rows = facts.map(
    ({ label, value }) =>
      `<tr><td class="quiet" style="padding:4px 12px 4px 0;${quiet}">${escape(label)}</td><td align="right" style="padding:4px 0;font-weight:600">${escape(value)}</td></tr>`,
  );
  return `<div class="box" style="${box}"><table role="presentation" width="100%" style="border-spacing:0">${rows.join('')}</table></div>`;
}

function buttonHtml({ label, url }: NonNullable<Letter['action']>): string {
  const shape = 'display:inline-block;padding:13px 24px;border-radius:12px;text-align:center';
  const ink = 'background:#0b5566;color:#ffffff;font-weight:600;text-decoration:none';
  return `<p style="margin:24px 0 0"><a class="button" href="${escape(url)}" style="${shape};${ink}">${escape(label)}</a></p>`;
}

function asHtml(letter: Letter, centerName: string, language: Language): string {
  const { heading, paragraphs, facts, action, note } = letter;
  return `<!doctype html>
<html lang="${language}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>${escape(heading)}</title><style>${sheet}</style></head>
<body class="page" style="margin:0;background:#fbf8f3;color:#1c2b30">
<table role="presentation" align="center" width="100%" style="max-width:584px;margin:0 auto;padding:28px 12px;border-spacing:0;table-layout:fixed;word-wrap:break-word;font:16px/1.55 ${font}">
<tr><td class="brand" style="padding:0 8px 16px;color:#0b5566;font-size:18px;line-height:1.3;font-weight:700">${escape(centerName)}</td></tr>
<tr><td class="card" style="padding:32px;border:1px solid #e9e2d6;border-radius:16px;background:#ffffff;color:#1c2b30">
<div style="width:40px;height:5px;margin:0 0 18px;border-radius:3px;background:#f0a088"></div>
<h1 style="margin:0 0 14px;font-size:23px;line-height:1.25">${escape(heading)}</h1>
${paragraphs.map(paragraphHtml).join('\n')}
${facts ? factsHtml(facts) : ''}
${action ? buttonHtml(action) : ''}
${note ? `<p class="quiet" style="margin:20px 0 0;${quiet}">${escape(note)}</p>` : ''}
</td></tr>
<tr><td class="quiet" style="padding:16px 8px;${quiet}">${escape(words[language].footer(centerName))}</td></tr>
</table>
</body>
</html>`;
}

function asText(letter: Letter, centerName: string, language: Language): string {
  const { heading, paragraphs, facts, action, note } = letter;
  const { colon, footer } = words[language];
  const blocks = [
    heading,
    ...paragraphs,
    facts?.map(({ label, value }) => `${label}${colon} ${value}`).join('\n'),
    action && `${action.label}\n${action.url}`,
    note,
    `-- \n${footer(centerName)}`,
  ];
  return blocks.filter(Boolean).join('\n\n');
}

export function renderLetter(letter: Letter, centerName: string, language: Language) {
  return { text: asText(letter, centerName, language), html: asHtml(letter, centerName, language) };
}
