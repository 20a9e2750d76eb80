import type { ComponentProps } from "react";

export function DeviceKey(props: ComponentProps<"button">) {
  return <button type="button" className="device-key" {...props} />;
}
