export type Print = (line: string) => void;

/** Gives a function to call as work is done. It prints at each tenth, so that a log stays short. */
export function progress(print: Print, label: string, total: number): (done?: number) => void {
  let sum = 0;
  let shown = 0;
  return (done = 1) => {
    sum += done;
    const tenths = Math.floor((10 * sum) / total);
    if (tenths > shown) print(`${label}: ${sum} of ${total}`);
    shown = tenths;
  };
}
