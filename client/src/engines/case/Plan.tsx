import type { ReactNode } from "react";
import { artUrl } from "../../ui";
import type { Box, RoomView } from "./api";
import { useCase } from "./context";

const placed = ({ x, y, w, h }: Box) => ({ left: `${x}%`, top: `${y}%`, width: `${w}%`, height: `${h}%` });

interface PlanProps {
  /** What is drawn in a room, under its name. */
  inRoom: (room: RoomView) => ReactNode;
  children?: ReactNode;
}

export function Plan({ inRoom, children }: PlanProps) {
  const { play, t } = useCase();
  return (
    <div className="case-plan" data-drawn={Boolean(play.plan) || undefined}>
      {play.plan && (
        <img src={artUrl(play.plan)} alt="" className="absolute inset-0 size-full rounded-[inherit]" />
      )}
      <ul aria-label={t("plan.of", { title: play.title })}>
        {play.rooms.map((room) => (
          <li key={room.id} className="case-room" style={placed(room.box)}>
            <span className="case-room-name">{room.name}</span>
            {inRoom(room)}
          </li>
        ))}
      </ul>
      {children}
    </div>
  );
}
