export const prescriptionMegabytes = 20;

/** Each media type with its extension. No SVG and no HTML: they can carry scripts. */
export const prescriptionTypes: Record<string, string> = {
  'application/pdf': 'pdf',
  'image/jpeg': 'jpg',
  'image/png': 'png',
  'image/webp': 'webp',
  'image/gif': 'gif',
  'image/avif': 'avif',
  'image/heic': 'heic',
  'image/heif': 'heif',
};

/** The address changes with the file, so that a page never shows the one that it replaced. */
export function prescriptionUrl(childId: string, fileId: string): string {
  return `/api/children/${childId}/prescription/file?v=${fileId.slice(0, 8)}`;
}
