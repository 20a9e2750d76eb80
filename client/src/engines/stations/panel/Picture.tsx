import { ImageOff } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";

/** A level's picture on white paper, or its description if it will not load. */
export function Picture({ src, alt }: { src: string | null; alt: string }) {
  const { t } = useTranslation("stations");
  const [failed, setFailed] = useState<string>();
  if (src && src !== failed) {
    return (
      <img
        src={src}
        alt={alt}
        onError={() => setFailed(src)}
        className="mx-auto max-h-[65dvh] max-w-full rounded-lg bg-white object-contain"
      />
    );
  }
  return (
    <p className="flex items-center gap-3 rounded-xl border border-edge border-dashed p-4 text-muted">
      <ImageOff aria-hidden className="size-5 shrink-0" />
      <span>
        {t("panel.noPicture")} {alt}
      </span>
    </p>
  );
}
