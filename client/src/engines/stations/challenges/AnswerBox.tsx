import { useTranslation } from "react-i18next";
import { AnswerInput, Button } from "../../../ui";
import type { PanelProps } from "./challenge";
import { useDraft } from "./draft";

/** The panel of an unknown type, and the foot of any panel whose answer is typed. */
export function AnswerBox(props: PanelProps<{ type: string; placeholder?: string; maxLength?: number }>) {
  const { challenge, station, submit, disabled, draft } = props;
  const { t } = useTranslation("stations");
  const [typed, setTyped] = useDraft(draft, "answer", "");
  if (station.status === "solved") return null;
  const ready = !disabled && typed.trim() !== "";
  const check = () => ready && submit(typed);
  return (
    <div className="flex gap-2">
      <AnswerInput
        aria-label={t("panel.answer")}
        placeholder={challenge.placeholder || t("panel.answer")}
        maxLength={challenge.maxLength}
        value={typed}
        onChange={setTyped}
        onEnter={check}
        data-first-field
      />
      <Button className="shrink-0" disabled={!ready} onClick={check}>
        {t("panel.check")}
      </Button>
    </div>
  );
}
