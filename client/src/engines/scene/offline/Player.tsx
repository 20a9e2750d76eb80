import i18next from "i18next";
import { useMemo, useState, useSyncExternalStore } from "react";
import { SavedStateScope } from "../../../ui/savedState";
import { browserStorage } from "../../../ui/storage";
import { useTheme } from "../../../ui/theme";
import type { OfflineFile } from "../api";
import { Button } from "../Button";
import { OpenDoorCard } from "../Celebrations";
import { type Host, svgUrl, type Translate } from "../context";
import { Game } from "../Game";
import { act } from "./play";
import { Settings } from "./Settings";
import type { Saves } from "./saves";
import { must } from "./state";
import { view } from "./view";

const t: Translate = (key, values = {}) => i18next.t(key, values);

/** What a room and its server are to the online game. */
export function Player({ file, saves }: { file: OfflineFile; saves: Saves }) {
  const { game } = file;
  const [hard, setHard] = useState(() => saves.choice("mode") === "hard");
  const saved = useSyncExternalStore(browserStorage.subscribe, () => saves.text(hard));
  // biome-ignore lint/correctness/useExhaustiveDependencies: what is loaded changes with the text
  const state = useMemo(() => saves.load(hard), [saves, hard, saved]);
  const [ending, setEnding] = useState(false);
  const [language, setLanguage] = useState(i18next.language);
  useTheme(game.theme);

  // The save is read again for each action, since a tab that was asleep may not have heard of another's.
  const send: Host["send"] = async (action) => {
    const [next, outcome] = act(game, saves.load(hard), action, Date.now());
    saves.keep(next);
    return outcome.ok ? outcome : { ...outcome, message: "" };
  };

  function fileUrl(name: string) {
    const art = must(file.art[name]);
    return art.startsWith("<") ? svgUrl(art) : art;
  }

  async function speak(chosen: string) {
    saves.choose("language", chosen);
    await i18next.changeLanguage(chosen);
    setLanguage(chosen);
  }

  function toMenu(inHardMode: boolean) {
    saves.keep({ ...saves.load(inHardMode), level: null });
    setHard(inHardMode);
    setEnding(false);
  }

  if (ending)
    return (
      <div className="sc offline-ending">
        <OpenDoorCard title={t("offline.end")}>
          <Prose html={file.endingHtml} />
          <Button primary onClick={() => toMenu(hard)}>
            {t("menu.title")}
          </Button>
        </OpenDoorCard>
      </div>
    );
  return (
    <SavedStateScope.Provider value={saves.scope(hard)}>
      <Game
        view={view(game, state)}
        title={game.title}
        send={send}
        t={t}
        fileUrl={fileUrl}
        now={Date.now}
        finish={() => setEnding(true)}
        preface={<Prose html={file.introHtml} />}
        settings={
          <Settings
            t={t}
            hard={hard}
            language={language}
            lasting={browserStorage.works()}
            onHard={toMenu}
            onLanguage={speak}
            onRestart={() => saves.erase(hard)}
          />
        }
      />
    </SavedStateScope.Provider>
  );
}

function Prose({ html }: { html: string }) {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the export made it from Markdown, with raw HTML escaped
  return <div className="offline-prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
