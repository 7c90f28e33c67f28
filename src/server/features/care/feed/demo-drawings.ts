/* Children's paintings, as SVG: a few shapes with an unsteady outline, on cream paper. */

const paint = {
  red: '#e8553f',
  orange: '#f59a38',
  yellow: '#fbd03b',
  green: '#5cb868',
  blue: '#4a9fe0',
  sky: '#c4e6f7',
  violet: '#9468c9',
  pink: '#f48fb1',
  brown: '#96613d',
  ink: '#3d3a50',
  white: '#fffdf7',
};
const { red, orange, yellow, green, blue, sky, violet, pink, brown, ink, white } = paint;
const palette = [red, orange, yellow, green, blue, violet];

type Point = [x: number, y: number];

const wobble = (seed: number) => Math.sin(seed * 12.9898) * 4;

/** Moves each coordinate a little, always the same way, as a small hand would. */
function unsteady(path: string): string {
  return path.replace(/-?[\d.]+/g, (number, at: number) =>
    (Number(number) + wobble(at + Number(number))).toFixed(1),
  );
}

const line = (path: string, colour: string, width = 14) =>
  `<path d="${unsteady(path)}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
const shape = (path: string, colour: string) =>
  `<path d="${unsteady(path)}Z" fill="${colour}" stroke="${colour}" stroke-width="12"/>`;
const dab = (x: number, y: number, radius: number, colour: string, stretch = 1.06) =>
  `<ellipse cx="${x}" cy="${y}" rx="${radius * stretch}" ry="${radius}" fill="${colour}"/>`;
const placed = ([x, y]: Point, scale: number, turn: number, ...parts: string[]) =>
  `<g transform="translate(${x} ${y}) scale(${scale}) rotate(${turn})">${parts.join('')}</g>`;
const around = (count: number, part: string) =>
  Array.from({ length: count }, (_, index) =>
    placed([0, 0], 1, (index * 360) / count + wobble(index), part),
  ).join('');

function sheet(width: number, height: number, ...parts: string[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width * 1.5}" height="${height * 1.5}" viewBox="0 0 ${width} ${height}">
    <rect width="${width}" height="${height}" fill="#fdf6e7"/>
    <g stroke-linecap="round" stroke-linejoin="round" fill-opacity=".92" stroke-opacity=".88">${parts.join('')}</g></svg>`;
}

const face = dab(-18, -10, 6, ink) + dab(18, -12, 6, ink) + line('M-24 14Q0 40 24 12', ink, 6);
const sun = (at: Point) =>
  placed(at, 1, -8, around(11, line('M0 -78L0 -108', orange, 11)), dab(0, 0, 58, yellow), face);
const cloud = (at: Point, colour = sky) =>
  placed(at, 1, 0, dab(-44, 8, 30, colour), dab(0, -8, 42, colour), dab(46, 8, 30, colour));
const grass = (y: number) =>
  line(`M10 ${y}Q200 ${y - 25} 400 ${y}T790 ${y}M20 ${y + 36}Q400 ${y + 20} 780 ${y + 40}`, green, 48);
const flower = (at: Point, colour: string, scale = 1) =>
  placed(
    at,
    scale,
    wobble(at[0]) * 2,
    line('M0 0Q14 110 0 230M4 150Q40 110 62 116', green, 12),
    around(6, dab(0, -46, 30, colour, 0.75)),
    dab(0, 0, 24, yellow),
  );
const fingers = [-78, -30, -6, 18, 42]
  .map((turn) => placed([0, 0], 1, turn, '<path d="M0 -20V-105" stroke-width="25"/>'))
  .join('');
const hand = (at: Point, colour: string) =>
  placed(
    at,
    0.95,
    wobble(at[0] + at[1]) * 7,
    `<g stroke="${colour}" stroke-opacity="1">${fingers}</g>`,
    dab(0, 0, 50, colour),
  );
const fish = (at: Point, colour: string, scale: number) =>
  placed(
    at,
    scale,
    wobble(at[1]) * 3,
    shape('M-70 0L-135 -48L-128 50', colour),
    dab(0, 0, 55, colour, 1.6),
    line('M-25 -42Q-5 0 -25 42', white, 10),
    dab(48, -12, 8, ink),
  );
const wing = (colour: string) =>
  dab(125, -75, 105, colour) +
  dab(100, 95, 78, orange) +
  dab(135, -85, 40, yellow) +
  dab(105, 100, 26, white);

export const drawings = {
  rainbow: sheet(
    800,
    600,
    ...palette.map((colour, index) => {
      const inset = index * 36;
      return line(
        `M${90 + inset} 470C${100 + inset} ${30 + inset * 1.35} ${700 - inset} ${30 + inset * 1.35} ${710 - inset} 470`,
        colour,
        38,
      );
    }),
    cloud([140, 470]),
    cloud([225, 485]),
    cloud([580, 485]),
    cloud([665, 470]),
    sun([690, 115]),
  ),
  house: sheet(
    800,
    600,
    grass(520),
    sun([130, 130]),
    cloud([620, 90]),
    shape('M230 300L480 295L485 510L225 515', yellow),
    shape('M195 300L355 150L515 295', red),
    shape('M330 410L385 410L385 510L330 512', blue),
    shape('M255 340L295 340L295 380L255 380', white),
    shape('M415 338L455 338L455 380L415 380', white),
    line('M650 510L645 350', brown, 36),
    dab(645, 290, 88, green),
    dab(610, 270, 13, red),
    dab(680, 255, 13, red),
    dab(660, 325, 13, red),
  ),
  flowers: sheet(
    600,
    800,
    sun([470, 130]),
    cloud([140, 130]),
    flower([130, 450], red, 1.2),
    flower([300, 350], violet, 1.6),
    flower([470, 470], pink, 1.15),
    grass(735),
  ),
  butterfly: sheet(
    800,
    600,
    placed(
      [400, 310],
      1,
      -10,
      wing(violet),
      `<g transform="scale(-1 1)">${wing(pink)}</g>`,
      line('M0 -110L0 150', brown, 48),
      line('M-10 -170Q-20 -230 -60 -240M10 -170Q20 -230 60 -240', ink, 7),
      placed([0, -135], 0.9, 0, dab(0, 0, 48, yellow), face),
    ),
  ),
  sea: sheet(
    800,
    600,
    ...[70, 190, 310, 430, 540].map((y) =>
      line(`M30 ${y}Q150 ${y - 45} 270 ${y}T520 ${y}T770 ${y}`, sky, 74),
    ),
    line('M90 570Q40 490 95 430T85 320M720 570Q770 500 715 450', green, 20),
    fish([330, 220], orange, 1.25),
    fish([570, 400], red, 0.9),
    fish([290, 450], violet, 0.6),
    dab(500, 150, 14, blue),
    dab(535, 105, 19, blue),
    dab(585, 70, 12, blue),
  ),
  hands: sheet(
    800,
    600,
    ...palette.map((colour, index) =>
      hand([160 + (index % 3) * 245, 205 + Math.floor(index / 3) * 260 + (index % 2) * 25], colour),
    ),
  ),
  caterpillar: sheet(
    800,
    600,
    grass(510),
    sun([130, 130]),
    cloud([420, 100]),
    ...[...palette, green].map((colour, index) => {
      const x = 110 + index * 75;
      const y = 400 - (index % 2) * 28;
      return line(`M${x} ${y}L${x - 8} ${y + 85}`, ink, 8) + dab(x, y, 50, colour);
    }),
    placed([650, 320], 1.3, 10, line('M-18 -45L-32 -90M18 -45L34 -90', ink, 6), dab(0, 0, 54, red), face),
  ),
  cake: sheet(
    700,
    700,
    ...palette.flatMap((colour, index) => [
      dab(70 + index * 112, 80 + (index % 2) * 50, 14, colour),
      dab(60 + (index % 2) * 580, 230 + index * 55, 11, colour),
    ]),
    shape('M150 420L550 415L555 590L145 595', brown),
    line('M150 415Q200 470 250 420T350 420T450 420T550 420', pink, 52),
    line('M165 520L535 518', white, 16),
    line('M95 612L605 610', blue, 26),
    ...[blue, green, violet].map((colour, index) =>
      placed(
        [255 + index * 95, 290],
        1,
        wobble(index + 1),
        line('M0 0L0 95', colour, 22),
        dab(0, -46, 27, orange, 0.62),
        dab(0, -39, 14, yellow, 0.62),
      ),
    ),
  ),
};
