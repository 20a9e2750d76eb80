import { KEY_PATH } from "../ui";

const ARCH = "M110 290V120a90 90 0 0 1 180 0v170Z";
const KEYHOLE = "M200 92a30 30 0 0 1 15 56l13 72h-56l13-72a30 30 0 0 1 15-56Z";
const STONES = [-75, -50, -25, 0, 25, 50, 75];
const SPARKS = [
  [58, 52, 1.6],
  [92, 22, 1],
  [330, 36, 1.4],
  [372, 84, 1],
  [24, 214, 1.2],
  [378, 226, 1.6],
];

/** A door with light behind its keyhole, and a key for each player. */
export function HeroArt({ className }: { className?: string }) {
  return (
    <svg viewBox="0 0 400 330" aria-hidden="true" className={className}>
      <defs>
        <radialGradient id="hero-glow">
          <stop stopColor="#ffc96b" stopOpacity="0.55" />
          <stop offset="1" stopColor="#ffc96b" stopOpacity="0" />
        </radialGradient>
        <linearGradient id="hero-light" x2="0" y2="1">
          <stop stopColor="#fff6dc" />
          <stop offset="1" stopColor="#f5b544" />
        </linearGradient>
        <linearGradient id="hero-spill" x2="0" y2="1">
          <stop stopColor="#f5b544" stopOpacity="0.45" />
          <stop offset="1" stopColor="#f5b544" stopOpacity="0" />
        </linearGradient>
      </defs>
      <path d="M92 290V120a108 108 0 0 1 216 0v170Z" fill="#2e2621" stroke="#4a3e35" />
      <g stroke="#14100f" strokeWidth="2">
        {STONES.map((angle) => (
          <path key={angle} d="M200 12v18" transform={`rotate(${angle} 200 120)`} />
        ))}
        <path d="M92 134h18m-18 40h18m-18 40h18m-18 40h18m180-120h18m-18 40h18m-18 40h18m-18 40h18" />
      </g>
      <path d={ARCH} fill="#3a2315" stroke="#0e0b0b" strokeWidth="4" />
      <path d="M140 54v236M170 36v254M200 31v259M230 36v254M260 54v236" stroke="#22130a" strokeWidth="2" />
      <path d="M112 254h176" stroke="#1a1412" strokeWidth="12" />
      <path d="M125 254h151" stroke="#9a7b4a" strokeWidth="4" strokeLinecap="round" strokeDasharray="0 30" />
      <path d="M110 290h180l70 40H40Z" fill="url(#hero-spill)" />
      <path d="M112 290h176" stroke="#ffd98a" strokeWidth="2.5" />
      <circle cx="200" cy="150" r="140" fill="url(#hero-glow)" className="animate-flicker" />
      <path d={KEYHOLE} fill="url(#hero-light)" stroke="#8a5a1c" strokeWidth="5" strokeLinejoin="round" />
      <g fill="#2a170c">
        <circle cx="190" cy="178" r="5.5" />
        <path d="M181 218l2-26q1-7 7-7t7 7l2 26Z" />
        <circle cx="209" cy="181" r="5.2" />
        <path d="M199 218l4-23q1-7 6-7t6 7l4 23Z" />
      </g>
      <g fillRule="evenodd" className="drop-shadow-[0_6px_6px_#000a]">
        <path
          d={KEY_PATH}
          fill="#f5b544"
          transform="translate(46 84) rotate(-27) scale(-2.7 2.7) translate(-12)"
        />
        <path
          d={KEY_PATH}
          fill="#4fd1c0"
          transform="translate(354 84) rotate(27) scale(2.7) translate(-12)"
        />
      </g>
      {SPARKS.map(([x, y, r]) => (
        <circle key={x} cx={x} cy={y} r={r} fill="#ffe3a8" opacity="0.6" />
      ))}
    </svg>
  );
}
