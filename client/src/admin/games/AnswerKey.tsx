import { Printer } from "lucide-react";
import { useParams, useSearchParams } from "react-router";
import type { AnswerKey as Key } from "../../api/admin";
import { Button, Cropped, Markdown, Select } from "../../ui";
import { AdminPage, Pending } from "../AdminPage";
import { useAdmin } from "../api";
import { languageName } from "../format";
import "./answers.css";

/** A picture on a line of its own, whose address names a part of it as a media fragment does. */
const CROP = /^!\[\]\(<(.+#xywh=percent:[\d.,]+)>\)$/m;

function KeyText({ markdown }: { markdown: string }) {
  return markdown.split(CROP).map((piece, index) => {
    const key = `${index} ${piece}`;
    if (index % 2 === 0) return <Markdown key={key}>{piece}</Markdown>;
    const [src = "", box = ""] = piece.split("#xywh=percent:");
    const [x = 0, y = 0, w = 100, h = 100] = box.split(",").map(Number);
    return (
      <div key={key} className="my-3">
        <Cropped crop={{ src, x, y, w, h }} />
      </div>
    );
  });
}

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
        <Select
          aria-label="Language"
          options={data.languages.map((tag) => [tag, languageName(tag)])}
          value={lang}
          onChange={(lang) => setQuery({ lang }, { replace: true })}
        />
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
          <KeyText markdown={data.markdown.replace(/^# .*\n/, "")} />
        </article>
      ) : (
        <Pending error={error} reload={reload} />
      )}
    </AdminPage>
  );
}
