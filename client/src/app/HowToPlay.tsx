import {
  CalendarDays,
  Dices,
  EyeOff,
  KeyRound,
  LifeBuoy,
  Lightbulb,
  MessagesSquare,
  NotebookPen,
  Pause,
  Send,
  Sofa,
  Trophy,
  Users,
} from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { buttonClass, Panel } from "../ui";
import { Page } from "./Page";

const STEPS = { invite: Send, look: EyeOff, talk: MessagesSquare, unlock: KeyRound };
const TIPS = {
  table: Users,
  dealt: Dices,
  daily: CalendarDays,
  hints: Lightbulb,
  notes: NotebookPen,
  couch: Sofa,
  pause: Pause,
  lost: LifeBuoy,
  ranks: Trophy,
};

export default function HowToPlay() {
  const { t } = useTranslation();
  return (
    <Page title={t("how.title")}>
      <div className="grid gap-10 py-6 md:py-12">
        <div className="text-center">
          <h1 className="font-heading font-semibold text-4xl md:text-5xl">{t("how.title")}</h1>
          <p className="mx-auto mt-3 max-w-xl text-balance text-lg text-muted">{t("how.rule")}</p>
        </div>
        <ol className="grid gap-4 sm:grid-cols-2 lg:grid-cols-4">
          {Object.entries(STEPS).map(([name, Icon], place) => (
            <Panel as="li" key={name}>
              <div
                aria-hidden
                className={`mb-2 flex items-center justify-between ${place % 2 ? "text-seat-b" : "text-seat-a"}`}
              >
                <span className="font-heading text-4xl italic lining-nums">{place + 1}</span>
                <Icon className="size-8" strokeWidth={1.25} />
              </div>
              <h2 className="font-heading font-semibold text-xl">{t(`how.${name}.title`)}</h2>
              <p className="mt-1 text-muted">{t(`how.${name}.text`)}</p>
            </Panel>
          ))}
        </ol>
        <ul className="grid gap-x-10 gap-y-7 sm:grid-cols-2 lg:grid-cols-3">
          {Object.entries(TIPS).map(([name, Icon]) => (
            <li key={name} className="flex gap-3">
              <Icon aria-hidden className="mt-0.5 size-5 shrink-0 text-primary-ink" />
              <div>
                <h2 className="font-semibold">{t(`how.${name}.title`)}</h2>
                <p className="text-muted">{t(`how.${name}.text`)}</p>
              </div>
            </li>
          ))}
        </ul>
        <Link to="/" className={`${buttonClass({ size: "lg" })} justify-self-center`}>
          {t("how.go")}
        </Link>
      </div>
    </Page>
  );
}
