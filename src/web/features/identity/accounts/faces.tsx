/* The sign-in pages' illustration: four little faces peeping over the edge of the panel. */

const ink = '#1c2b30';

interface FaceProps {
  at: string;
  skin: string;
  jumper: string;
  hair: string;
  hairColor: string;
  isAsleep?: boolean;
}

function Face({ at, skin, jumper, hair, hairColor, isAsleep }: FaceProps) {
  return (
    <g transform={at}>
      <rect x="-44" y="38" width="88" height="170" rx="44" fill={jumper} />
      <path d="M-49 4h.1M49 4h.1" stroke={skin} strokeWidth="20" strokeLinecap="round" />
      <ellipse rx="49" ry="46" fill={skin} />
      <path d={hair} fill={hairColor} />
      <path
        d="M-29 15h.1M29 15h.1"
        stroke="#ef8466"
        strokeOpacity=".5"
        strokeWidth="16"
        strokeLinecap="round"
      />
      <g fill="none" stroke={ink} strokeLinecap="round" strokeWidth="3.5">
        {isAsleep ? <path d="M-24 1q7 7 14 0M10 1q7 7 14 0" /> : <path d="M-17 1v2M17 1v2" strokeWidth="7" />}
        <path d={isAsleep ? 'M-4 21q4 3 8 0' : 'M-10 17q10 11 20 0'} />
      </g>
    </g>
  );
}

const fringe = 'M-49-2C-54-38-28-52 0-52S54-38 49-2C38-10 30-18 26-27 6-14-24-16-36-20-39-12-43-6-49-2Z';
const buns = `M-48-8C-46-36-26-49 0-49S46-36 48-8C30-14 12-20 0-32-12-20-30-14-48-8ZM-42-29a19 19 0 1 1 18-13ZM24-42a19 19 0 1 1 18 13Z`;
const curls =
  'M-48-6a13 13 0 0 1 2-24 15 15 0 0 1 20-17 17 17 0 0 1 28-5 16 16 0 0 1 27 7 14 14 0 0 1 18 17 12 12 0 0 1 1 22C30-30-30-30-48-6Z';
const tuft = 'M-4-36c-14-10-10-30 6-30 13 0 15 15 4 18 4-6 0-11-4-11-8 0-10 12 0 19Z';

export function Faces({ className }: { className?: string }) {
  return (
    <svg viewBox="0 0 520 290" aria-hidden className={className}>
      <circle cx="452" cy="46" r="30" fill="#fdeec7" />
      <path d="M40 70a14 14 0 0 1 6-26 22 22 0 0 1 42-4 15 15 0 0 1 8 30Z" fill="#dcf0f4" opacity=".25" />
      <Face
        at="translate(88 196) rotate(-8)"
        skin="#f6d2bc"
        jumper="#ef8466"
        hair={fringe}
        hairColor="#8a4a2b"
      />
      <Face
        at="translate(318 160) rotate(5)"
        skin="#e2ad85"
        jumper="#b9dfc8"
        hair={curls}
        hairColor="#3a2a24"
      />
      <Face
        at="translate(203 176) rotate(-2)"
        skin="#b57b55"
        jumper="#f7d98b"
        hair={buns}
        hairColor="#2a1d1a"
      />
      <Face
        at="translate(432 210) rotate(12) scale(.88)"
        skin="#fde4d8"
        jumper="#cfc3ef"
        hair={tuft}
        hairColor="#ef8466"
        isAsleep
      />
    </svg>
  );
}
