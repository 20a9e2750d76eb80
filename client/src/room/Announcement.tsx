import { Megaphone, X } from "lucide-react";
import { useTranslation } from "react-i18next";
import { IconButton } from "../ui";

/** A teacher's message. It stays until it is closed, since a pupil may be looking elsewhere. */
export function Announcement({ text, onClose }: { text: string; onClose: () => void }) {
  const { t } = useTranslation();
  return (
    <aside
      data-testid="announcement"
      // An open dialog takes the pointer from the rest of the page, and closes at a press outside itself.
      onPointerDown={(event) => event.stopPropagation()}
      className="pointer-events-auto fixed inset-x-4 top-[calc(var(--header)+0.5rem)] z-70 mx-auto flex max-w-xl animate-rise items-start gap-3 rounded-2xl border-2 border-primary bg-raised py-2 pr-1 pl-4 shadow-2xl shadow-black"
    >
      <Megaphone aria-hidden className="mt-2.5 size-6 shrink-0 text-primary-ink" />
      <div className="min-w-0 flex-1 py-1">
        <p className="eyebrow text-primary-ink">{t("lesson.message")}</p>
        <p className="font-medium text-lg">{text}</p>
      </div>
      <IconButton icon={X} label={t("close")} onClick={onClose} />
    </aside>
  );
}
