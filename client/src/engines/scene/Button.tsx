import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { cx } from "../../ui/cx";

// The offline file has none of the app's styles, so a scene has its own buttons.

type Props = ComponentProps<"button">;

export function Button({ primary, className, ...rest }: Props & { primary?: boolean }) {
  return <button type="button" className={cx("sc-button", primary && "sc-primary", className)} {...rest} />;
}

export function IconButton({ icon: Icon, label, ...rest }: Props & { icon: LucideIcon; label: string }) {
  return (
    <Button className="sc-icon" aria-label={label} {...rest}>
      <Icon aria-hidden />
    </Button>
  );
}
