import { CalendarDays } from "lucide-react";
import { useSearchParams } from "react-router";
import type { GameCard } from "../../api/room";
import { Button, Panel } from "../../ui";
import { RadioCard } from "../../ui/RadioCard";
import { LEVELS, type LinkedDeal, USUAL_LEVEL } from "./links";
import { useDealWords } from "./words";

export type DealChoice = { level: number } | { daily: true };

interface DealPickerProps {
  game: GameCard;
  linked: LinkedDeal | null;
  choice: DealChoice;
  onChange: (choice: DealChoice) => void;
}

export default function DealPicker({ game, linked, choice, onChange }: DealPickerProps) {
  const { t } = useDealWords(game);
  const [search, setSearch] = useSearchParams();
  if (linked) {
    return (
      <Panel as="section" className="grid gap-1 border-primary-ink/60">
        <h2 className="font-heading font-semibold text-xl lining-nums">
          {t("deal.number", { number: linked.number })}
        </h2>
        <p>
          {t(`level.${linked.level}.name`)} · {t("library.exactly", { max: linked.seats })}
        </p>
        <p className="mb-2 text-muted text-sm">{t("deal.unranked")}</p>
        <Button variant="secondary" size="sm" onClick={() => setSearch({}, { replace: true })}>
          {t("deal.instead")}
        </Button>
      </Panel>
    );
  }
  const picked = "level" in choice ? choice.level : "daily";
  const ways = [
    ...LEVELS.map((level) => ({
      id: level,
      name: t(`level.${level}.name`),
      about: t(`level.${level}.about`),
      choice: { level },
    })),
    {
      id: "daily",
      name: t("daily"),
      about: t("deal.dailyAbout", { level: t(`level.${USUAL_LEVEL}.name`) }),
      choice: { daily: true } as const,
    },
  ];
  return (
    <fieldset className="grid min-w-0 gap-2 sm:grid-cols-2">
      <legend className="eyebrow mb-2 text-muted">{t("deal.pick")}</legend>
      {search.has("number") && (
        <p role="alert" className="text-bad text-sm sm:col-span-2">
          {t("deal.badLink")}
        </p>
      )}
      {ways.map(({ id, name, about, choice }) => (
        <RadioCard key={id} name="deal" checked={id === picked} onChange={() => onChange(choice)}>
          <span className="flex items-center gap-2 font-semibold">
            {id === "daily" && <CalendarDays aria-hidden className="size-4 shrink-0 text-primary-ink" />}
            {name}
          </span>
          <span className="block text-muted text-sm leading-snug">{about}</span>
        </RadioCard>
      ))}
    </fieldset>
  );
}
