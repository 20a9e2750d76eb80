import { Flag, Globe, Inbox, Link2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Chip, cx, toggled } from "../../../../ui";
import { CheckButton } from "../CheckButton";
import type { ChallengeModule, ChallengeOf, PanelProps } from "../challenge";
import { useAnswer } from "../draft";
import { Flagged, Letter, marking } from "./Letter";

function Panel(props: PanelProps<ChallengeOf<"phishing">>) {
  const { html, from, subject, url, parts, required } = props.challenge;
  const { t } = useTranslation("phishing");
  const [picked, setPicked] = useAnswer<string[]>(props, "flagged", [], (answer) => answer);
  const [address, setAddress] = useState<string>();
  const chosen = parts.filter((part) => picked.includes(part.name));
  const flagged = chosen.map((part) => part.name);
  const flag = (part: string) => setPicked(toggled(flagged, part));
  const header = (part: string, look: string, content: ReactNode) => (
    <button
      type="button"
      data-part={part}
      aria-pressed={flagged.includes(part)}
      onClick={() => flag(part)}
      className="group relative block w-full rounded-lg text-left"
    >
      <span
        className={cx(
          "flex min-h-11 items-center gap-2.5 rounded-lg px-2 py-1",
          look,
          marking(flagged.includes(part)),
        )}
      >
        <span className="sr-only">{t(`${part}`)}: </span>
        {content}
      </span>
      {flagged.includes(part) && <Flagged />}
    </button>
  );

  return (
    <div className="grid grid-cols-1 gap-3">
      <p className="text-muted text-sm">{t("help")}</p>
      <div className="overflow-clip rounded-xl bg-white text-[#1f2328] shadow-card [--focus:#0b57d0]">
        <div className="bg-[#e4e9f1] px-3 py-2.5">
          {url ? (
            header(
              "url",
              "border border-[#b6bfcc] font-mono text-sm",
              <>
                <Globe aria-hidden className="size-4 shrink-0" />
                <span className="min-w-0 break-all">{url}</span>
              </>,
            )
          ) : (
            <p className="flex items-center gap-2 font-semibold text-sm">
              <Inbox aria-hidden className="size-4" /> {t("inbox")}
            </p>
          )}
        </div>
        <div className="grid grid-cols-1 gap-1.5 border-[#e4e9f1] border-b px-2.5 py-3 empty:hidden">
          {subject &&
            header(
              "subject",
              "font-semibold text-lg leading-snug",
              <span className="min-w-0">{subject}</span>,
            )}
          {from &&
            header(
              "from",
              "text-sm",
              <>
                <span
                  aria-hidden
                  className="grid size-9 shrink-0 place-items-center rounded-full bg-[#0b57d0] font-bold text-white uppercase"
                >
                  {from.match(/\p{L}/u)}
                </span>
                <span className="min-w-0">{from}</span>
              </>,
            )}
        </div>
        <Letter
          key={html}
          html={html}
          title={t(url ? "page" : "email")}
          flagged={flagged}
          labelOf={(name) => parts.find((part) => part.name === name)?.label}
          onFlag={flag}
          onPoint={setAddress}
        />
        <output className="sticky -bottom-5 flex min-h-12 items-center gap-2 bg-[#e4e9f1] px-3 py-1 text-sm">
          <Link2 aria-hidden className="size-4 shrink-0" />
          <span className={cx("min-w-0", address && "break-all font-mono")}>
            {address ? t("goesTo", { address }) : t("point")}
          </span>
        </output>
      </div>
      <div className="flex flex-wrap items-center gap-2">
        <p aria-live="polite" className="font-semibold text-sm">
          {t(required ? "flaggedOf" : "flagged", { flagged: flagged.length, required })}
        </p>
        {chosen.map(
          ({ name, label }) =>
            label && (
              <Chip key={name} tone="bad" icon={Flag}>
                {label}
              </Chip>
            ),
        )}
      </div>
      <CheckButton
        panel={props}
        disabled={required ? flagged.length !== required : !flagged.length}
        onClick={() => props.submit(flagged)}
      />
    </div>
  );
}

export default { Panel } satisfies ChallengeModule<ChallengeOf<"phishing">>;
