import { CircleUser, CloudOff, Compass, RotateCw } from "lucide-react";
import { createContext, type ReactNode, use } from "react";
import { Link, useMatch } from "react-router";
import type { Refusal } from "../app/http";
import { useTitle } from "../app/Page";
import type { AdminRoutes } from "../engines/engine";
import { Button, ButtonLink, cx, EmptyState, Spinner } from "../ui";
import { Logo } from "../ui/Logo";
import { useStore } from "../ui/store";
import { session } from "./api";

export const RoutesContext = createContext<AdminRoutes>({});

function Tab({ page, className, children }: { page: string; className?: string; children: ReactNode }) {
  const to = `/admin/${page}`;
  const here = useMatch({ path: to, end: !page });
  return (
    <Link
      to={to}
      aria-current={here ? "page" : undefined}
      className={cx(
        "flex min-h-11 items-center gap-2 rounded-xl px-3 font-medium text-sm",
        here ? "bg-raised text-primary-ink" : "hover:bg-ink/10",
        className,
      )}
    >
      {children}
    </Link>
  );
}

function Header() {
  const name = useStore(session)?.name;
  return (
    <header className="border-line border-b print:hidden">
      <div className="mx-auto flex max-w-6xl flex-wrap items-center gap-x-6 px-4 py-2">
        <Link to="/" className="flex min-h-11 items-center gap-2 font-semibold font-serif text-lg">
          <Logo className="size-8" />
          Two Keys
        </Link>
        <nav aria-label="Admin" className="order-last flex w-full flex-wrap lg:order-none lg:w-auto">
          {Object.entries(use(RoutesContext)).map(
            ([path, { tab }]) =>
              tab && (
                <Tab key={path} page={path.replace("/*", "")}>
                  {tab}
                </Tab>
              ),
          )}
        </nav>
        <Tab page="account" className="ml-auto max-w-44">
          <CircleUser aria-hidden className="size-5 shrink-0" />
          <span className="sr-only">Account:</span> <span className="truncate">{name}</span>
        </Tab>
      </div>
    </header>
  );
}

interface AdminPageProps {
  title: string;
  /** One line on what the page is for. */
  lead?: string;
  /** The page's main buttons, beside its title. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** The navigation and title of an admin page. One that needs the whole window goes without. */
export function AdminPage({ title, lead, actions, children }: AdminPageProps) {
  useTitle(title);
  return (
    <div className="min-h-dvh overflow-x-clip">
      <Header />
      <main className="mx-auto grid max-w-6xl grid-cols-1 gap-8 px-4 pt-8 pb-16 print:gap-4 print:p-0">
        <div className="flex flex-wrap items-end gap-x-6 gap-y-4">
          <div className="min-w-0 flex-1 basis-80">
            <h1 className="font-heading font-semibold text-3xl">{title}</h1>
            {lead && <p className="mt-1 max-w-2xl text-pretty text-muted">{lead}</p>}
          </div>
          {actions && <div className="flex flex-wrap gap-2 print:hidden">{actions}</div>}
        </div>
        {children}
      </main>
    </div>
  );
}

export function Section({ title, lead, children }: { title: string; lead?: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="grid grid-cols-1 gap-3">
      <div>
        <h2 className="font-semibold text-lg">{title}</h2>
        {lead && <p className="max-w-2xl text-muted text-sm">{lead}</p>}
      </div>
      {children}
    </section>
  );
}

/** A list of `li`s in one panel, or a line that says why there are none. */
export function Rows({ empty, children }: { empty?: string; children: ReactNode[] }) {
  if (!children.length) {
    return <p className="rounded-2xl border border-line border-dashed px-5 py-6 text-muted">{empty}</p>;
  }
  return (
    <ul className="divide-y divide-line rounded-2xl border border-line bg-surface *:flex *:flex-wrap *:items-center *:gap-x-4 *:gap-y-2 *:px-4 *:py-3">
      {children}
    </ul>
  );
}

/** Stands in for what `useAdmin` has not yet fetched. */
export function Pending({ error, reload }: { error?: Refusal; reload: () => void }) {
  if (!error) return <Spinner />;
  return (
    <EmptyState icon={CloudOff} title="That did not load" text={error.passing ? NO_ANSWER : error.message}>
      <Button icon={RotateCw} onClick={reload}>
        Try again
      </Button>
    </EmptyState>
  );
}

export const NO_ANSWER = "The server did not answer. Check the connection, and try again.";

export function NoSuchPage() {
  return (
    <AdminPage title="Not found">
      <EmptyState icon={Compass} title="There is no such page">
        <ButtonLink to="/admin">All levels</ButtonLink>
      </EmptyState>
    </AdminPage>
  );
}
