import { Check, LockKeyhole, Play } from "lucide-react";
import type { ReactNode } from "react";
import type { LevelView, SceneView } from "./api";
import { useTools } from "./context";
import { useFocusOnShow } from "./hooks";

export interface MenuProps {
  view: SceneView;
  title: string;
  /** Shown above and below the levels. */
  preface?: ReactNode;
  settings?: ReactNode;
}

export function Menu({ view, title, preface, settings }: MenuProps) {
  const { t } = useTools();
  const heading = useFocusOnShow<HTMLHeadingElement>();
  return (
    <div className="sc sc-menu">
      <p className="sc-eyebrow">{view.hard ? t("hard.title") : t("menu.choose")}</p>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {preface}
      <ol className="sc-levels">
        {view.levels.map((level, index) => (
          <li key={level.id}>
            <Level level={level} number={index + 1} after={view.levels[index - 1]?.title ?? ""} />
          </li>
        ))}
      </ol>
      {settings}
    </div>
  );
}

const ICONS = { locked: LockKeyhole, open: Play, cleared: Check };

function Level({ level, number, after }: { level: LevelView; number: number; after: string }) {
  const { t, act, art } = useTools();
  const Icon = ICONS[level.status];
  const status = level.status === "open" && level.done > 0 ? "begun" : level.status;
  return (
    <button
      type="button"
      className="sc-level"
      data-level={level.id}
      data-status={level.status}
      disabled={level.status === "locked"}
      onClick={() => act({ type: "scene:enter", levelId: level.id })}
    >
      <span className="sc-level-art">
        {level.art ? <img src={art(level.art)} alt="" /> : <LockKeyhole aria-hidden />}
      </span>
      <span className="sc-level-words">
        <span className="sc-eyebrow">{t("menu.level", { number })}</span>
        <strong>{level.title}</strong>
        <span className="sc-level-intro">{level.intro ?? t("menu.finishFirst", { level: after })}</span>
        <span className="sc-level-foot">
          <span>
            <Icon aria-hidden /> {t(`menu.${status}`)}
          </span>
          <span>
            {level.done} / {level.total}
          </span>
        </span>
      </span>
    </button>
  );
}
