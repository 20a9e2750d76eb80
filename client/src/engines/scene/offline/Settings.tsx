import { Flame, Languages, RotateCcw } from "lucide-react";
import { useState } from "react";
import { nativeName } from "../../../i18n/tags";
import { Button } from "../Button";
import type { Translate } from "../context";
import { LANGUAGES } from "./languages";

interface SettingsProps {
  t: Translate;
  hard: boolean;
  language: string;
  /** Whether the browser is keeping the saves. */
  lasting: boolean;
  onHard: (hard: boolean) => void;
  onLanguage: (language: string) => void;
  onRestart: () => void;
}

export function Settings({ t, hard, language, lasting, onHard, onLanguage, onRestart }: SettingsProps) {
  const [asking, setAsking] = useState(false);

  function erase() {
    setAsking(false);
    onRestart();
  }

  return (
    <div className="offline-settings">
      <Button aria-pressed={hard} onClick={() => onHard(!hard)}>
        <Flame aria-hidden /> {t("hard.title")}
      </Button>
      {LANGUAGES.filter((other) => other !== language).map((other) => (
        <button
          key={other}
          type="button"
          className="sc-button"
          lang={other}
          onClick={() => onLanguage(other)}
        >
          <Languages aria-hidden /> {nativeName(other)}
        </button>
      ))}
      <Button onClick={() => setAsking(!asking)}>
        <RotateCcw aria-hidden /> {t(asking ? "offline.keep" : "offline.restart")}
      </Button>
      {asking && (
        <p role="alert">
          {t("offline.sure")} <Button onClick={erase}>{t("offline.erase")}</Button>
        </p>
      )}
      {hard && <p>{t("hard.about")}</p>}
      <p>{t(lasting ? "offline.saved" : "offline.unsaved")}</p>
    </div>
  );
}
