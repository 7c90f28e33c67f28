export { notice } from './notice.ts';
export { privacy } from './privacy.ts';
export { terms } from './terms.ts';
