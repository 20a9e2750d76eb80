import { ZoomIn } from "lucide-react";
import type { PlaceView } from "./api";
import { Button } from "./Button";
import { useTools } from "./context";

/** What just happened; or what is in hand; or else the scene, in words. */
export function Caption({ place }: { place: PlaceView }) {
  const { t, act } = useTools();
  const held = place.items.find((item) => item.id === place.selected);
  const said = place.said ?? (place.notice && t(`notice.${place.notice}`));
  return (
    <div className="sc-caption">
      <div role="status">
        {said ? (
          <p key={said}>{said}</p>
        ) : held ? (
          <p key={held.id}>
            <strong>{held.name}.</strong> {held.text.trim()} <em>{t("items.useIt")}</em>
          </p>
        ) : (
          <p key={place.sceneId} className="sc-quiet">
            {place.description}
          </p>
        )}
      </div>
      {held?.readable && (
        <Button onClick={() => act({ type: "scene:inspect", itemId: held.id })}>
          <ZoomIn aria-hidden /> {t("items.look")}
        </Button>
      )}
    </div>
  );
}
