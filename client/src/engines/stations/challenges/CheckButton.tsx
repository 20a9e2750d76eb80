import type { ComponentProps } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../../ui";
import type { PanelProps } from "./challenge";

type CheckButtonProps = ComponentProps<typeof Button> & { panel: PanelProps<unknown> };

/** Hands in a panel's answer. It goes once the station is solved. */
export function CheckButton({ panel, disabled, children, ...rest }: CheckButtonProps) {
  const { t } = useTranslation("stations");
  if (panel.station.status === "solved") return null;
  return (
    <Button disabled={panel.disabled || disabled} {...rest}>
      {children ?? t("panel.check")}
    </Button>
  );
}
