import { CloudOff, Compass, DoorClosed, RotateCw, Wrench } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Button, buttonClass, EmptyState } from "../ui";
import { appUrl } from "../ui/urls";
import { CodeBox } from "./CodeBox";
import { explain, type Refusal } from "./http";
import { Page } from "./Page";

function HomeLink() {
  const { t } = useTranslation();
  return (
    <a href={appUrl("")} className={buttonClass({ variant: "secondary" })}>
      {t("trouble.home")}
    </a>
  );
}

export function NotFound() {
  const { t } = useTranslation();
  return (
    <Page title={t("trouble.notFound")} centred>
      <EmptyState heading="h1" icon={Compass} title={t("trouble.notFound")} text={t("trouble.notFoundHelp")}>
        <HomeLink />
      </EmptyState>
    </Page>
  );
}

export function Crashed() {
  const { t } = useTranslation();
  return (
    <Page title={t("trouble.crashed")} centred>
      <EmptyState heading="h1" icon={Wrench} title={t("trouble.crashed")} text={t("trouble.crashedHelp")}>
        <Button icon={RotateCw} onClick={() => location.reload()}>
          {t("trouble.reload")}
        </Button>
      </EmptyState>
    </Page>
  );
}

const CLOSED_DOORS: Record<string, [title: string, text: string]> = {
  unknown_code: ["trouble.noRoom", "trouble.noRoomHelp"],
  lesson_only: ["trouble.lessonOnly", "refusal.lesson_only"],
};

/** A whole page for a look-up that failed: a code that opens nothing, or a server that did not answer. */
export function Trouble({ error, onRetry }: { error: Refusal; onRetry: () => void }) {
  const { t } = useTranslation();
  const [title, text] = CLOSED_DOORS[error.code] ?? [];
  if (title && text) {
    return (
      <Page title={t(title)} centred>
        <EmptyState heading="h1" icon={DoorClosed} title={t(title)} text={t(text)}>
          <CodeBox />
          <HomeLink />
        </EmptyState>
      </Page>
    );
  }
  return (
    <Page title={t("trouble.unreachable")} centred>
      <EmptyState heading="h1" icon={CloudOff} title={t("trouble.unreachable")} text={explain(error)}>
        <Button icon={RotateCw} onClick={onRetry}>
          {t("trouble.retry")}
        </Button>
      </EmptyState>
    </Page>
  );
}
