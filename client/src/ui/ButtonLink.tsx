import type { LucideIcon } from "lucide-react";
import { Link, type LinkProps } from "react-router";
import { type ButtonLook, buttonClass } from "./Button";
import { cx } from "./cx";

type ButtonLinkProps = LinkProps & ButtonLook & { icon?: LucideIcon };

/** A link that looks like a `Button`. With `download`, it leads to a file of the server's. */
export function ButtonLink({ variant, size, icon: Icon, className, children, ...rest }: ButtonLinkProps) {
  return (
    <Link className={cx(buttonClass({ variant, size }), className)} reloadDocument={rest.download} {...rest}>
      {Icon && <Icon aria-hidden className={size === "sm" ? "size-4" : "size-5"} />}
      {children}
    </Link>
  );
}
