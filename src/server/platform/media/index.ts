export { extensionOf } from './formats.ts';
export { tooManyFiles, totalTooLarge } from './messages.ts';
export { receiveMedia, type MediaRules } from './multipart.ts';
export { finishVideo, prepareBytes, type PreparedMedia, type Unfinished } from './prepare.ts';
export { keepMedia, takeUpload } from './take.ts';

export { receiveAttachments, type Attached } from './attachments.ts';
