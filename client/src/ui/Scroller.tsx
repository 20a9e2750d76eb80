import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { cx } from "./cx";

/** Lets something wide scroll inside its card, never the page. While it overflows, the keyboard can reach it. */
export function Scroller({ className, children }: { className?: string; children: ReactNode }) {
  const { t } = useTranslation();
  const box = useRef<HTMLDivElement>(null);
  const [overflows, setOverflows] = useState(false);
  const [more, setMore] = useState(false);
  useEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => {
      const hidden = element.scrollWidth - element.clientWidth;
      setOverflows(hidden > 0);
      setMore(hidden - element.scrollLeft > 4);
    };
    const observer = new ResizeObserver(measure);
    for (const each of [element, ...element.children]) observer.observe(each);
    element.addEventListener("scroll", measure, { passive: true });
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, []);
  return (
    <div
      ref={box}
      {...(overflows && { tabIndex: 0, role: "group", "aria-label": t("scrollsSideways") })}
      className={cx(
        "relative max-w-full overflow-x-auto overscroll-x-contain [--focus:currentColor]",
        more && "not-focus-visible:mask-r-from-[calc(100%-1.5rem)]",
        className,
      )}
    >
      {children}
    </div>
  );
}
