import { Component, type ReactNode } from "react";
import { Crashed } from "./Trouble";
import { reloadIfUpgraded } from "./upgrade";

/** Catches a page that fails to draw or to load, as the parts of an old build do after an upgrade. */
export class CrashGuard extends Component<{ children: ReactNode }, { crashed: boolean }> {
  state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  componentDidCatch() {
    void reloadIfUpgraded();
  }

  render() {
    return this.state.crashed ? <Crashed /> : this.props.children;
  }
}
