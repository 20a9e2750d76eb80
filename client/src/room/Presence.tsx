import { useTranslation } from "react-i18next";
import { cx, useRoleName } from "../ui";
import { partnerOf, useRoom } from "./context";

/** Filled when online and hollow when not, so that colour is not the only sign. */
export function Dot({ online }: { online: boolean }) {
  return (
    <span
      aria-hidden
      className={cx(
        "size-2 shrink-0 rounded-full",
        online ? "bg-good shadow-[0_0_8px_var(--color-good)]" : "border border-muted",
      )}
    />
  );
}

/** One line on whoever else is playing. */
export function Presence() {
  const { room } = useRoom();
  const { t } = useTranslation();
  const roleName = useRoleName(room.game);
  const partner = partnerOf(room);
  if (!partner) return null;
  return (
    <p role="status" data-testid="presence" className="flex items-center gap-1.5 text-muted text-xs">
      <Dot online={partner.online} />
      <span className="truncate" title={roleName(partner.seat)}>
        {t(partner.online ? "presence.online" : "presence.away")}
      </span>
    </p>
  );
}
