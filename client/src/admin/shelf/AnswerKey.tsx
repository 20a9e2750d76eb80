import { Printer } from "lucide-react";
import { useParams, useSearchParams } from "react-router";
import type { AnswerKey as Key } from "../../api/admin";
import { Button, Markdown } from "../../ui";
import { AdminPage, Pending } from "../AdminPage";
import { useAdmin } from "../api";
import { languageName } from "../words";
import "./answers.css";

export default function AnswerKey({ of = "games" }: { of?: "games" | "lessons" }) {
  const { id = "" } = useParams();
  const [query, setQuery] = useSearchParams();
  const lang = query.get("lang") ?? "en";
  const { data, error, reload } = useAdmin<Key>(
    `${of}/${encodeURIComponent(id)}/answers?lang=${encodeURIComponent(lang)}`,
  );
  const actions = data && (
    <>
      {data.languages.length > 1 && (
        <select
          aria-label="Language"
          className="picker"
          value={lang}
          onChange={(event) => setQuery({ lang: event.target.value }, { replace: true })}
        >
          {data.languages.map((tag) => (
            <option key={tag} value={tag}>
              {languageName(tag)}
            </option>
          ))}
        </select>
      )}
      <Button icon={Printer} onClick={() => print()}>
        Print
      </Button>
    </>
  );
  return (
    <AdminPage title={data ? `Answer key: ${data.title}` : "Answer key"} actions={actions}>
      {data ? (
        <article lang={data.languages.includes(lang) ? lang : undefined} className="answer-key">
          {/* The page has the title already. */}
          <Markdown>{data.markdown.replace(/^# .*\n/, "")}</Markdown>
        </article>
      ) : (
        <Pending error={error} reload={reload} />
      )}
    </AdminPage>
  );
}
