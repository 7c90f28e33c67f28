export const feedLimits = {
  pageSize: 20,
  filesPerPost: 6,
  bytesPerPost: 2 ** 30,
  /** A larger file, or any video, goes through a resumable upload. */
  directBytes: 8 * 2 ** 20,
} as const;

export const videoTypes = ['video/mp4', 'video/webm', 'video/quicktime'] as const;

export const postLink = (id: string) => `/feed?post=${id}`;
