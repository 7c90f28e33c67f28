/** A quiet event stream says that it is alive this often, so that proxies keep it and pages notice its loss. */
export const heartbeatSeconds = 20;

/** A stream then ends and the page opens another, which also hears of a child newly in its reach. */
export const longestStreamSeconds = 600;
