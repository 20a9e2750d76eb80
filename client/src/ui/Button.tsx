import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { cx } from "./cx";

const VARIANTS = {
  primary:
    "bg-primary text-on-primary shadow-[inset_0_1px_0_rgb(255_255_255/0.35),0_8px_24px_-10px_var(--color-primary)] hover:brightness-110",
  secondary: "border border-edge/60 bg-raised text-ink hover:border-primary-ink",
  ghost: "text-ink hover:bg-ink/10",
  danger: "border border-bad/60 bg-bad/10 text-bad hover:border-bad",
};
const SIZES = { sm: "min-h-11 px-3.5 text-sm", md: "min-h-12 px-5", lg: "min-h-14 px-7 text-lg" };
const BASE =
  "inline-flex items-center justify-center gap-2 rounded-xl font-semibold transition select-none active:scale-[0.97] disabled:pointer-events-none disabled:opacity-50";

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
}

/** A button's classes, for a link that should look like one. */
export function buttonClass({ variant = "primary", size = "md" }: ButtonLook = {}): string {
  return cx(BASE, "py-1.5 text-center leading-tight", VARIANTS[variant], SIZES[size]);
}

type ButtonProps = ComponentProps<"button"> & ButtonLook & { icon?: LucideIcon };

export function Button({ variant, size, icon: Icon, className, children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={cx(buttonClass({ variant, size }), className)} {...rest}>
      {Icon && <Icon aria-hidden className="size-[1.15em] shrink-0" />}
      {children}
    </button>
  );
}

type IconButtonProps = ComponentProps<"button"> &
  Pick<ButtonLook, "variant"> & { icon: LucideIcon; label: string };

export function IconButton({
  variant = "ghost",
  icon: Icon,
  label,
  className,
  children,
  ...rest
}: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={cx(BASE, "relative size-11 shrink-0", VARIANTS[variant], className)}
      {...rest}
    >
      <Icon aria-hidden className="size-5" />
      {children}
    </button>
  );
}
