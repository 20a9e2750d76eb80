import i18next from "i18next";
import { useRef, useState } from "react";
import type { OfflineFile } from "../api/offline";
import { type Host, svgUrl, type Translate } from "../engines/scene/context";
import { Game } from "../engines/scene/Game";
import { Triumph } from "../engines/scene/Moments";
import { useTheme } from "../ui/theme";
import { act } from "./play";
import { Settings } from "./Settings";
import type { Saves } from "./saves";
import { must, type State, start } from "./state";
import { view } from "./view";

const t: Translate = (key, values = {}) => i18next.t(key, values);

/** What a room and its server are to the online game. */
export function Player({ file, saves }: { file: OfflineFile; saves: Saves }) {
  const { game } = file;
  const [state, setState] = useState(() => saves.load(saves.read("mode") === "hard"));
  const [ending, setEnding] = useState(false);
  const [language, setLanguage] = useState(i18next.language);
  const latest = useRef(state);
  useTheme(game.theme);

  function keep(next: State) {
    latest.current = next;
    saves.keep(next);
    setState(next);
  }

  const send: Host["send"] = async (action) => {
    const [next, outcome] = act(game, latest.current, action, Date.now());
    keep(next);
    return outcome.ok ? outcome : { ...outcome, message: "" };
  };

  function fileUrl(name: string) {
    const art = must(file.art[name]);
    return art.startsWith("<") ? svgUrl(art) : art;
  }

  async function speak(chosen: string) {
    saves.write("language", chosen);
    await i18next.changeLanguage(chosen);
    setLanguage(chosen);
  }

  function toMenu() {
    keep({ ...state, level: null });
    setEnding(false);
  }

  if (ending)
    return (
      <div className="sc offline-ending">
        <Triumph title={t("offline.end")}>
          <Prose html={file.endingHtml} />
          <button type="button" className="sc-button sc-primary" onClick={toMenu}>
            {t("menu.title")}
          </button>
        </Triumph>
      </div>
    );
  return (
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
          hard={state.hard}
          language={language}
          lasting={saves.lasting}
          onHard={(hard) => keep({ ...saves.load(hard), level: null })}
          onLanguage={speak}
          onRestart={() => keep(start(game, state.hard))}
        />
      }
    />
  );
}

function Prose({ html }: { html: string }) {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the export made it from Markdown, with raw HTML escaped
  return <div className="offline-prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
