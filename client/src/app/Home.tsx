import { X } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useSearchParams } from "react-router";
import { forgetSeat, type HeldSeat, heldSeats, useEnterRoom } from "../room/seats";
import { Confirm, IconButton } from "../ui";
import { CodeBox } from "./CodeBox";
import { HeroArt } from "./HeroArt";
import { Cover } from "./library/Cover";
import { Library } from "./library/Library";
import { Page } from "./Page";

export function Home() {
  const { t } = useTranslation();
  const [search] = useSearchParams();
  const footer = (
    <footer className="mt-14 flex flex-wrap justify-center gap-x-6 border-line border-t p-4 text-muted text-sm *:py-3 *:hover:text-ink">
      <Link to="/how-to-play">{t("how.title")}</Link>
      <Link to="/device-check">{t("home.deviceCheck")}</Link>
      <Link to="/admin">{t("home.teachers")}</Link>
    </footer>
  );
  return (
    <Page footer={footer}>
      <section className="grid items-center pb-10 md:grid-cols-[1.6fr_1fr] md:gap-8 md:pt-6">
        <HeroArt className="mx-auto h-44 md:order-1 md:h-auto md:w-full md:max-w-md" />
        <div className="grid justify-items-center gap-4 max-md:text-center md:justify-items-start md:gap-5">
          <h1 className="font-heading font-semibold text-[1.75rem] leading-[1.15] sm:text-4xl xl:text-5xl">
            <span className="block">{t("home.hero")}</span>{" "}
            <em className="block font-medium text-primary-ink">{t("home.heroEnd")}</em>
          </h1>
          <p className="max-w-lg text-pretty text-muted md:text-lg">{t("home.pitch")}</p>
          <CodeBox given={search.get("room") ?? ""} />
        </div>
      </section>
      <InProgress />
      <Library />
    </Page>
  );
}

function InProgress() {
  const { t } = useTranslation();
  const enterRoom = useEnterRoom();
  const [forgetting, setForgetting] = useState<HeldSeat>();
  const seats = heldSeats().filter(({ finished }) => !finished);
  if (seats.length === 0) return null;
  return (
    <section aria-labelledby="in-progress" className="mb-10">
      <h2 id="in-progress" className="mb-3 font-heading font-semibold text-2xl">
        {t("continue")}
      </h2>
      <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {seats.map((held) => (
          <li
            key={held.token}
            className="flex min-w-0 items-center rounded-2xl border border-primary-ink/40 bg-surface pr-1 shadow-card transition hover:border-primary-ink"
          >
            <button
              type="button"
              className="flex min-w-0 flex-1 items-center gap-3 rounded-2xl p-2 text-left"
              onClick={() => enterRoom({ code: held.code, playerToken: held.token })}
            >
              <Cover game={held} className="h-14 w-20 shrink-0 rounded-xl" />
              <span className="min-w-0 *:block *:truncate">
                <span className="font-heading font-semibold text-lg">{held.title}</span>
                <span className="text-muted text-sm">
                  {[held.role, held.code].filter(Boolean).join(" · ")}
                </span>
              </span>
            </button>
            <IconButton
              icon={X}
              label={t("home.forget")}
              className="text-muted"
              onClick={() => setForgetting(held)}
            />
          </li>
        ))}
      </ul>
      {forgetting && (
        <Confirm
          open
          danger
          title={t("home.forgetSure", { title: forgetting.title })}
          description={t("home.forgetHelp")}
          confirmLabel={t("home.forget")}
          onConfirm={() => forgetSeat(forgetting.code, forgetting.token)}
          onClose={() => setForgetting(undefined)}
        />
      )}
    </section>
  );
}
