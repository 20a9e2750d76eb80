import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { cx } from "../ui";
import { LanguagePicker } from "../ui/LanguagePicker";
import { Logo } from "../ui/Logo";

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Two Keys` : "Two Keys";
  }, [title]);
}

interface PageProps {
  title?: string;
  /** For a short page: in the middle of the window. */
  centred?: boolean;
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of every page outside play. */
export function Page({ title, centred, footer, children }: PageProps) {
  const { t } = useTranslation();
  useTitle(title);
  return (
    <div className="candlelit flex min-h-dvh flex-col overflow-x-clip">
      <header className="mx-auto flex h-16 w-full max-w-6xl items-center pr-1.5 pl-4">
        <Link
          to="/"
          className="mr-auto flex min-h-11 shrink-0 items-center gap-2 font-semibold font-serif text-lg"
        >
          <Logo className="size-8" />
          Two Keys
        </Link>
        <Link
          to="/how-to-play"
          className="flex min-h-11 items-center rounded-xl px-2 text-center font-medium text-sm leading-tight hover:bg-ink/10"
        >
          {t("how.title")}
        </Link>
        <LanguagePicker />
      </header>
      <main className={cx("mx-auto w-full max-w-6xl flex-1 px-4", centred && "grid content-center pb-16")}>
        {children}
      </main>
      {footer}
    </div>
  );
}
