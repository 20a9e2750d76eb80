import { Link2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Button, Sheet } from "../ui";
import { browserStorage } from "../ui/storage";
import { PrivateLink } from "./Links";

/** Where the browser will not keep the seat, the private link is the way back to it. */
export function StorageWarning() {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const [needed, setNeeded] = useState(() => {
    browserStorage.write("probe", null);
    return !browserStorage.works();
  });
  if (!needed) return null;
  const close = () => setNeeded(false);
  return (
    <div className="flex items-center gap-3 rounded-2xl border border-primary-ink/50 bg-surface p-3 text-sm">
      <p className="flex-1">{t("link.noStorage")}</p>
      <Button variant="secondary" size="sm" icon={Link2} onClick={() => setOpen(true)}>
        {t("link.get")}
      </Button>
      <Sheet open={open} onClose={close} title={t("link.keep")}>
        <PrivateLink />
      </Sheet>
    </div>
  );
}
