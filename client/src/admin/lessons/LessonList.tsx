import { Plus } from "lucide-react";
import { Link } from "react-router";
import type { LessonList as Listed } from "../../api/lessons";
import { Cover } from "../../app/library/Cover";
import { ButtonLink, Chip } from "../../ui";
import { AdminPage, Pending, Rows } from "../AdminPage";
import { useAdmin } from "../api";
import { counted, when } from "../format";
import { DeleteLesson } from "./DeleteLesson";
import { NOUNS, PHASES } from "./standing";

export function LessonList() {
  const { data, error, reload } = useAdmin<Listed>("lessons");
  const add = (
    <ButtonLink to="/admin/lessons/new" icon={Plus}>
      New lesson
    </ButtonLink>
  );
  return (
    <AdminPage title="Lessons" lead="One code for the whole class. You start and pause it." actions={add}>
      {data ? (
        <Rows empty="You have no lessons yet. Choose New lesson, and pick any level or game.">
          {data.lessons.map((lesson) => (
            <li key={lesson.id}>
              <Link
                to={`/admin/lessons/${lesson.id}`}
                className="group flex min-w-0 flex-1 basis-80 items-center gap-4"
              >
                <Cover game={lesson} className="aspect-8/5 w-20 shrink-0 rounded-lg" />
                <div className="min-w-0">
                  <h2 className="font-semibold group-hover:underline">
                    {lesson.name ? `${lesson.name}: ${lesson.title}` : lesson.title}
                  </h2>
                  <p className="text-muted text-sm">
                    <span className="font-mono">{lesson.code}</span> ·{" "}
                    {counted(lesson.teams, NOUNS[lesson.grouping])} · {when(lesson.createdAt)}
                  </p>
                </div>
              </Link>
              <Chip tone={lesson.phase === "running" ? "good" : "neutral"}>{PHASES[lesson.phase]}</Chip>
              <ButtonLink to={`/admin/lessons/${lesson.id}/report`} variant="ghost" size="sm">
                Report
              </ButtonLink>
              <DeleteLesson id={lesson.id} title={lesson.name || lesson.title} onDeleted={reload} />
            </li>
          ))}
        </Rows>
      ) : (
        <Pending error={error} reload={reload} />
      )}
    </AdminPage>
  );
}
