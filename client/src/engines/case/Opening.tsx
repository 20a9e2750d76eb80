import { FolderOpen, MapPin } from "lucide-react";
import { Button, Chip, ScreenHeading } from "../../ui";
import { useCase } from "./context";
import { Candles, Portrait } from "./parts";

export function Opening({ onBegin }: { onBegin: () => void }) {
  const { play, t, roomOf } = useCase();
  return (
    <div className="m-auto grid w-full max-w-4xl animate-rise items-center justify-items-center gap-x-14 gap-y-5 pt-2 pb-8 text-center md:grid-cols-[auto_1fr] md:text-left">
      <div className="case-mourned w-36 md:w-72">
        <Portrait of={play.victim} className="w-full" />
      </div>
      <div className="grid justify-items-center gap-4 md:justify-items-start">
        <div>
          <ScreenHeading eyebrow={play.title} title={play.victim.name} />
          <p className="font-serif text-muted italic">{play.victim.role}</p>
        </div>
        <p className="text-pretty font-serif text-lg leading-snug lining-nums md:text-xl">{play.opening}</p>
        <Chip tone="accent" icon={MapPin}>
          {t("opening.found", { room: roomOf(play.found).name })}
        </Chip>
        <ul aria-label={t("tab.suspects")} className="flex justify-center gap-1.5 md:gap-3">
          {play.suspects.map((suspect) => (
            <li
              key={suspect.id}
              className="w-13 text-center text-[0.6875rem] text-muted leading-tight md:w-18"
            >
              <Portrait of={suspect} className="mb-1 w-full" />
              {suspect.shortName}
            </li>
          ))}
        </ul>
        <p className="text-muted text-sm">{t("opening.task")}</p>
        <div className="sticky bottom-3 flex flex-wrap items-end justify-center gap-x-6 gap-y-3 ">
          <div className="[@media(max-height:50rem)]:max-md:hidden">
            <Candles />
          </div>
          <Button size="lg" icon={FolderOpen} data-testid="begin" onClick={onBegin}>
            {t("opening.begin")}
          </Button>
        </div>
      </div>
    </div>
  );
}
