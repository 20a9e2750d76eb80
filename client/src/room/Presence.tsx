import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { cx, toast, useRoleName } from "../ui";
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
  const online = partner?.online;
  const wasOnline = useRef(online);
  useEffect(() => {
    if (online !== wasOnline.current) toast(t(online ? "presence.back" : "presence.gone"));
    wasOnline.current = online;
  }, [online, t]);
  if (!partner) return null;
  return (
    <p data-testid="presence" className="flex items-center gap-1.5 text-muted text-xs">
      <Dot online={partner.online} />
      <span className="truncate" title={roleName(partner.seat)}>
        {t(partner.online ? "presence.online" : "presence.away")}
      </span>
    </p>
  );
}
