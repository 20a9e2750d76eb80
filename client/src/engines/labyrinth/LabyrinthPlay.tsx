import { Skull } from "lucide-react";
import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { Button, Chip, cx, Markdown } from "../../ui";
import { Explorer } from "./Explorer";
import { LanternMark } from "./marks";
import { Legend, Navigator } from "./Navigator";
import { PlanInk } from "./PlanChart";
import type { MazeProps } from "./props";
import "./labyrinth.css";

export function LabyrinthPlay(props: MazeProps) {
  const { play, room } = props;
  const { t } = useTranslation("labyrinth");
  if (room.result) return <Outside {...props} />;
  const { lanternsFound, lanternsRequired, trapsSprung } = play;
  return (
    <div className="maze" data-setting={play.setting}>
      <div className="flex items-center gap-3">
        <Lanterns play={play} className="h-9" />
        <h2 className="min-w-0 flex-1 font-heading font-semibold text-lg leading-tight">
          {t(lanternsFound < lanternsRequired ? "goal.lanterns" : "goal.exit")}
        </h2>
        {trapsSprung > 0 && (
          <Chip tone="bad" icon={Skull} data-testid="traps">
            <span className="sr-only">{t("results.traps")}</span> {trapsSprung}
          </Chip>
        )}
      </div>
      {play.cell && <Explorer {...props} cell={play.cell} />}
      {!play.cell && <Navigator {...props} />}
    </div>
  );
}

function Lanterns({ play, className }: Pick<MazeProps, "play"> & { className: string }) {
  const { t } = useTranslation("labyrinth");
  const { lanternsFound: found, lanternsRequired: total } = play;
  return (
    <div role="img" aria-label={t("lanterns", { found, total })} className="flex shrink-0">
      {Array.from({ length: total }, (_, place) => place).map((place) => (
        <svg
          key={place}
          aria-hidden="true"
          viewBox="-17 -24 34 48"
          className={cx(className, place < found ? "maze-lit animate-pop" : "text-edge")}
        >
          <LanternMark size={48} lit={place < found} />
        </svg>
      ))}
    </div>
  );
}

function Outside({ play, room: { result }, showResults }: MazeProps) {
  const { t } = useTranslation("labyrinth");
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  const won = result?.verdict === "won";
  return (
    <div className="m-auto grid max-w-xl justify-items-center gap-4 pb-6 text-center">
      {won && <div aria-hidden className="maze-door" />}
      <Lanterns play={play} className="h-12" />
      <h2 ref={heading} tabIndex={-1} className="font-heading font-semibold text-4xl outline-none">
        {t(won ? "out" : "results.verdict.stopped")}
      </h2>
      <Markdown className="animate-rise text-muted">{result?.ending ?? ""}</Markdown>
      <Button size="lg" className="w-full" onClick={showResults}>
        {t("seeResults")}
      </Button>
    </div>
  );
}

export function Summary({ play: { journey, plan } }: Pick<MazeProps, "play">) {
  const { t } = useTranslation("labyrinth");
  if (!journey) return null;
  return (
    <>
      <p className="text-center text-muted">{t("summary.fewest", { steps: journey.fewestSteps })}</p>
      {plan && journey.secrets && (
        <figure className="maze-sheet maze-reveal">
          <figcaption className="maze-north">{t("summary.secrets")}</figcaption>
          <PlanInk plan={plan} secrets={journey.secrets} />
          <Legend tiles={["K", "R", "T", "E"]} />
        </figure>
      )}
    </>
  );
}
