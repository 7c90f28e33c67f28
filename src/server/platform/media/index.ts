export { extensionOf } from './formats.ts';
export { tooManyFiles, totalTooLarge } from './messages.ts';
export { receiveMedia, type MediaRules } from './multipart.ts';
export { prepareBytes, type PreparedMedia } from './prepare.ts';
export { keepMedia, takeUpload } from './take.ts';
