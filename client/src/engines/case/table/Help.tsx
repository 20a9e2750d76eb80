import {
  BadgeCheck,
  Clock3,
  Flame,
  Footprints,
  Gavel,
  GraduationCap,
  Hourglass,
  Megaphone,
  X,
} from "lucide-react";
import { IconButton, Sheet, useSavedState } from "../../../ui";
import { useCase, useMoves } from "../context";
import { liesLeft, pressedLines } from "../reading";

const RULES = {
  press: Megaphone,
  ask: Clock3,
  broken: BadgeCheck,
  lead: Footprints,
  wait: Hourglass,
  candles: Flame,
  accuse: Gavel,
};

export function HelpSheet() {
  const { t } = useCase();
  const { open } = useMoves();
  return (
    <Sheet open onClose={() => open(null)} title={t("help.title")} description={t("help.text")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul tabIndex={0} className="grid gap-4 rounded-lg">
        {Object.entries(RULES).map(([name, Icon]) => (
          <li key={name} className="flex gap-3">
            <Icon aria-hidden className="mt-0.5 size-5 shrink-0 text-primary-ink" />
            <div>
              <h3 className="font-heading font-semibold text-lg leading-tight">{t(`help.${name}.title`)}</h3>
              <p className="text-muted text-sm">{t(`help.${name}.text`)}</p>
            </div>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

/** A step is taught until the table has taken it this often. */
const PRACTICE = 2;

/** A first case's one tip: the most pressing that applies, and has not been put away. */
export function Tip() {
  const { play, room, t, mine } = useCase();
  const [dismissed, setDismissed] = useSavedState<string[]>("case.tips", []);
  if (play.level !== 1 || play.proposal) return null;
  const broken = play.suspects.length - liesLeft(play);
  const learning = broken < PRACTICE;
  const pressed = pressedLines(play).map(({ suspect }) => suspect);
  const own = play.suspects.filter(mine);
  const leads = play.leads.length;
  const ending = !play.candles || !(liesLeft(play) || leads);
  const applies = ending
    ? { death: play.board.death === null, accuse: true }
    : {
        show: learning && pressed.some((suspect) => !mine(suspect)),
        lead: leads > 0 && broken - leads < PRACTICE,
        [room.couch ? "pass" : "pressed"]: learning && pressed.some(mine),
        press: !broken && !pressed.length && own.some(({ status }) => status === "shakeable"),
        listen: !broken && !pressed.length && own.every(({ status }) => status !== "shakeable"),
        board: broken === 1,
        sworn: broken === PRACTICE && own.some(({ status }) => status === "broken"),
      };
  const tip = Object.entries(applies).find(([name, now]) => now && !dismissed.includes(name))?.[0];
  return (
    <div role="status" className="empty:sr-only">
      {tip && (
        <div key={tip} data-testid="tip" data-tip={tip} className="case-tip">
          <GraduationCap aria-hidden className="size-5 shrink-0 text-accent-ink" />
          <p className="min-w-0 flex-1 py-2">{t(`tip.${tip}`)}</p>
          <IconButton icon={X} label={t("tip.dismiss")} onClick={() => setDismissed([...dismissed, tip])} />
        </div>
      )}
    </div>
  );
}
