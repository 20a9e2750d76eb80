import { UserX } from "lucide-react";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import type { Door } from "../api/room";
import { Page } from "../app/Page";
import { Trouble } from "../app/Trouble";
import { useApi } from "../app/useApi";
import { useEnterRoom } from "../room/seats";
import { ButtonLink, EmptyState, Spinner, toast } from "../ui";
import { heldLesson } from "./joinedLesson";

/** Follows a pupil whom the teacher has moved to their new team. */
export function Moved({ code, token, onFound }: { code: string; token: string; onFound: () => void }) {
  const { t } = useTranslation();
  const enterRoom = useEnterRoom();
  const { data, error, reload } = useApi<Door>(`rooms/${code}/moved`, token);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a move happens once
  useEffect(() => {
    if (!data) return;
    toast(t("lesson.moved"));
    enterRoom({ code: data.code, playerToken: token }, { replace: true });
    onFound();
  }, [data]);
  return error ? <Trouble error={error} onRetry={reload} /> : <Spinner className="min-h-dvh" />;
}

export function Ejected() {
  const { t } = useTranslation();
  const lesson = heldLesson()?.code;
  return (
    <Page>
      <EmptyState icon={UserX} title={t("lesson.ejected")} text={t("lesson.ejectedHelp")} className="my-auto">
        <ButtonLink to={lesson ? `/lesson/${lesson}` : "/"} replace size="lg">
          {t("lesson.toLesson")}
        </ButtonLink>
      </EmptyState>
    </Page>
  );
}
