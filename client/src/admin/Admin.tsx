import { QueryClientProvider } from "@tanstack/react-query";
import { lazy, Suspense, useEffect, useState } from "react";
import { Route, Routes } from "react-router";
import { Trouble } from "../app/Trouble";
import type { AdminRoutes } from "../engines/engine";
import { Spinner } from "../ui";
import { NoSuchPage, RoutesContext } from "./AdminPage";
import { queries, useSession } from "./api";
import "./questions/drafts"; // On every page, so that what a reload left never outlasts the sign-in.
import { SignIn } from "./SignIn";
import { forgetRooms } from "./testRooms";
import { sendNow } from "./unsaved";

const OF_ENGINES = import.meta.glob<AdminRoutes>("../engines/*/admin.ts", { import: "default", eager: true });

const ROUTES: AdminRoutes = {
  "": { Page: lazy(() => import("./games/Levels")), tab: "Levels" },
  games: { Page: lazy(() => import("./games/Games")), tab: "Games" },
  "questions/*": { Page: lazy(() => import("./questions/Questions")), tab: "Questions", showsAnswers: true },
  "lessons/*": { Page: lazy(() => import("./lessons/Lessons")), tab: "Lessons", showsAnswers: true },
  pictures: { Page: lazy(() => import("./Pictures")), tab: "Pictures" },
  ...Object.assign({}, ...Object.values(OF_ENGINES)),
  leaderboard: { Page: lazy(() => import("./Leaderboard")), tab: "Leaderboard" },
  "answers/:id": { Page: lazy(() => import("./games/AnswerKey")), showsAnswers: true },
  account: { Page: lazy(() => import("./Account")) },
  "*": { Page: NoSuchPage },
};

export default function Admin() {
  return (
    <QueryClientProvider client={queries}>
      <RoutesContext value={ROUTES}>
        <BehindSignIn />
      </RoutesContext>
    </QueryClientProvider>
  );
}

function BehindSignIn() {
  const { current, error, reload } = useSession();
  const [lastName, setLastName] = useState<string>();
  const teacher = current && (current.name ?? null);
  useEffect(() => {
    if (teacher) void sendNow();
    else if (teacher === null) forgetRooms();
  }, [teacher]);
  if (teacher && teacher !== lastName) setLastName(teacher);

  if (!current) return error ? <Trouble error={error} onRetry={reload} /> : <Spinner className="min-h-dvh" />;
  return (
    <div lang="en">
      {!teacher && <SignIn hasLogins={current.hasLogins} lastName={lastName} />}
      {/* A page outlives an expired sign-in, so that nothing typed on it is lost. */}
      {lastName && (
        <div key={lastName} hidden={!teacher}>
          <Suspense fallback={<Spinner className="min-h-dvh" />}>
            <Routes>
              {Object.entries(ROUTES).map(([path, { Page, showsAnswers }]) => (
                <Route key={path} path={path} element={teacher || !showsAnswers ? <Page /> : null} />
              ))}
            </Routes>
          </Suspense>
        </div>
      )}
    </div>
  );
}
