const looks = {
  curl: { skin: '#fbd3bf', hair: 'M31 17c-5-4-3-13 3-13 5 0 6 7 1 7', colour: '#ef8466', isFilled: false },
  buns: {
    skin: '#c98f68',
    hair: 'M11 33c0-13 9-20 21-20s21 7 21 20c-9-1-17-5-21-11-4 6-12 10-21 11ZM18 14a6 6 0 1 0-.1.1ZM46 14a6 6 0 1 1 .1.1Z',
    colour: '#4a2f27',
    isFilled: true,
  },
  fringe: {
    skin: '#fde0c4',
    hair: 'M11 32c0-12 9-19 21-19s21 7 21 19c-5-1-9-4-11-8-7 5-20 8-31 8Z',
    colour: '#e2a93f',
    isFilled: true,
  },
  tuft: { skin: '#e7b48d', hair: 'M32 16V7M26 17l-4-8M38 17l4-8', colour: '#7a4a33', isFilled: false },
};

/** A cousin of the logo's face. */
export function Face({ look, className }: { look: keyof typeof looks; className?: string }) {
  const { skin, hair, colour, isFilled } = looks[look];
  return (
    <svg aria-hidden viewBox="0 0 64 60" className={className}>
      <g fill={skin}>
        <circle cx="10" cy="37" r="4.5" />
        <circle cx="54" cy="37" r="4.5" />
        <ellipse cx="32" cy="35.5" rx="22" ry="20.5" />
      </g>
      <g fill="#ef8466" opacity=".5">
        <circle cx="19" cy="42" r="3.8" />
        <circle cx="45" cy="42" r="3.8" />
      </g>
      <g fill="none" strokeLinecap="round" strokeLinejoin="round" strokeWidth="2.5">
        <path d="M21 37q3-4 6 0M37 37q3-4 6 0M27 44q5 5.5 10 0" stroke="#1c2b30" />
        <path d={hair} stroke={colour} fill={isFilled ? colour : 'none'} />
      </g>
    </svg>
  );
}

export function Faces({ className }: { className: string }) {
  return (
    <div className="flex justify-center gap-1">
      <Face look="buns" className={`${className} -rotate-6`} />
      <Face look="curl" className={`${className} rotate-3`} />
      <Face look="tuft" className={`${className} -rotate-3`} />
      <Face look="fringe" className={`${className} rotate-6`} />
    </div>
  );
}
