import { CircleCheck, CircleX, LoaderCircle, TriangleAlert } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Page } from "../../../app/Page";
import { cx, Panel } from "../../../ui";
import { CHECKS, type Finding } from "./checks";

const MARKS = {
  good: { Icon: CircleCheck, tone: "text-good" },
  partly: { Icon: TriangleAlert, tone: "text-primary-ink" },
  bad: { Icon: CircleX, tone: "text-bad" },
  waiting: { Icon: LoaderCircle, tone: "animate-spin text-muted" },
};

export default function DeviceCheck() {
  const { t } = useTranslation("stations");
  const [found, setFound] = useState<Record<string, Finding>>({});
  useEffect(() => {
    for (const [name, check] of Object.entries(CHECKS)) {
      void check()
        .catch((): Finding => "bad")
        .then((finding) => setFound((others) => ({ ...others, [name]: finding })));
    }
  }, []);
  const names = Object.keys(CHECKS);
  const done = names.every((name) => found[name]);
  const verdict = !done ? "waiting" : names.every((name) => found[name] === "good") ? "good" : "partly";
  return (
    <Page title={t("device.title")}>
      <div className="mx-auto grid max-w-2xl grid-cols-1 gap-4 py-6">
        <h1 className="font-heading font-semibold text-4xl">{t("device.title")}</h1>
        <p className="text-lg text-muted">{t("device.help")}</p>
        <p role="status" className="font-semibold text-lg">
          {t(`device.verdict.${verdict}`)}
        </p>
        <ul className="grid grid-cols-1 gap-3">
          {names.map((name) => {
            const finding = found[name] ?? "waiting";
            const { Icon, tone } = MARKS[finding];
            return (
              <Panel
                as="li"
                key={name}
                data-check={name}
                data-finding={finding}
                className="flex gap-4 sm:p-4"
              >
                <Icon aria-hidden className={cx("mt-0.5 size-6 shrink-0", tone)} />
                <div className="min-w-0">
                  <h2 className="font-semibold">{t(`device.${name}.name`)}</h2>
                  <p className="text-muted">
                    {t(found[name] ? `device.${name}.${finding}` : "device.verdict.waiting")}
                  </p>
                </div>
              </Panel>
            );
          })}
        </ul>
      </div>
    </Page>
  );
}
