import { Hourglass, Lightbulb, Maximize, Monitor } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { LevelStart } from "../../../api/stations";
import { LANGUAGE_NAMES } from "../../../i18n/language";
import { canKeepEscape } from "../play/focus";
import { Warning } from "../Warning";

/** What a team should know before the clock starts. */
export function Rules({ level, relaxed = false }: { level: LevelStart; relaxed?: boolean }) {
  const { t, i18n } = useTranslation("stations");
  const { timeLimitMinutes, hintPenaltySeconds, focusPenaltySeconds } = level;
  const escapeLeaves = document.fullscreenEnabled && !canKeepEscape ? ` ${t("rules.escapeKey")}` : "";
  const costs = [
    { Icon: Hourglass, text: timeLimitMinutes && t("rules.limit", { minutes: timeLimitMinutes }) },
    { Icon: Lightbulb, text: hintPenaltySeconds && t("rules.hints", { seconds: hintPenaltySeconds }) },
    {
      Icon: Maximize,
      text: focusPenaltySeconds && t("rules.focus", { seconds: focusPenaltySeconds }) + escapeLeaves,
    },
  ];
  const rules = [
    { Icon: Monitor, text: t("rules.stations", { total: level.stationCount }) },
    ...costs.filter(({ text }) => text && !relaxed),
  ];
  return (
    <>
      <ul className="grid gap-2">
        {rules.map(({ Icon, text }) => (
          <li key={text} className="flex gap-3">
            <Icon aria-hidden className="mt-0.5 size-5 shrink-0 text-primary-ink" />
            {text}
          </li>
        ))}
      </ul>
      {!level.languages.includes(i18n.language) && (
        <Warning>
          {t("warning.language", { language: LANGUAGE_NAMES[level.language] ?? level.language })}
        </Warning>
      )}
      {level.warnings.map(({ code, name }) => (
        <Warning key={code + name}>{t(`warning.${code}`, { name })}</Warning>
      ))}
    </>
  );
}
