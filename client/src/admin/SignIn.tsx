import { useState } from "react";
import { useLocation, useNavigate } from "react-router";
import type { Session } from "../api/admin";
import { api } from "../app/http";
import { Page } from "../app/Page";
import { Button, Form, Panel } from "../ui";
import { IN_ENGLISH, session } from "./api";
import { Fault, Field, useWork } from "./forms";

export function SignIn({ hasLogins, lastName }: { hasLogins: boolean; lastName?: string }) {
  const navigate = useNavigate();
  const { hash } = useLocation();
  const token = hasLogins ? null : new URLSearchParams(hash.slice(1)).get("setup");
  const [name, setName] = useState(lastName ?? "");
  const [password, setPassword] = useState("");
  const [again, setAgain] = useState("");
  const { busy, fault, run } = useWork();
  const title = token ? "Make the first login" : "Teachers";

  const submit = () =>
    run(async () => {
      const body = { name, password, ...(token && { token }) };
      session.set(await api<Session>(token ? "admin/setup" : "admin/session", { body, headers: IN_ENGLISH }));
      if (token) await navigate("/admin", { replace: true });
    });
  return (
    <Page title={title} centred>
      <Panel className="mx-auto w-full max-w-sm">
        <Form onSubmit={submit} className="grid grid-cols-1 gap-4">
          <div>
            <h1 className="font-heading font-semibold text-3xl">{title}</h1>
            <p className="mt-1 text-muted">
              {lastName
                ? "You were signed out. Sign in to carry on where you were."
                : token
                  ? "Choose the name and password that you will sign in with."
                  : "Build levels and run lessons. Pupils need no login."}
            </p>
          </div>
          <Field
            label="Name"
            required
            autoComplete="username"
            autoCapitalize="none"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <Field
            label="Password"
            type="password"
            required
            autoComplete={token ? "new-password" : "current-password"}
            hint={token ? "At least 8 characters." : undefined}
            value={password}
            onChange={(event) => setPassword(event.target.value)}
          />
          {token && <PasswordAgain password={password} value={again} onChange={setAgain} />}
          <Fault>{fault}</Fault>
          <Button type="submit" disabled={busy}>
            {token ? "Make the login" : "Sign in"}
          </Button>
          {!token && (
            <p className="text-muted text-sm">
              {hasLogins
                ? "For a new login or a forgotten password, ask whoever runs this server for "
                : "There are no logins yet. Open the link that the server printed when it started, or run "}
              <code className="whitespace-nowrap font-mono text-ink">twokeys admin user NAME</code>.
            </p>
          )}
        </Form>
      </Panel>
    </Page>
  );
}

export function PasswordAgain(props: { password: string; value: string; onChange: (value: string) => void }) {
  return (
    <Field
      label="The same again"
      type="password"
      required
      autoComplete="new-password"
      ref={(input) =>
        input?.setCustomValidity(props.value === props.password ? "" : "The two passwords differ.")
      }
      value={props.value}
      onChange={(event) => props.onChange(event.target.value)}
    />
  );
}
