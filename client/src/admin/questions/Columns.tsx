// biome-ignore-all lint/suspicious/noArrayIndexKey: a column is known by its place
import { useState } from "react";
import type { TableColumn } from "../../api/questions";
import { Button, cx, Form, Panel, Select } from "../../ui";
import type { Role } from "./reading";

const ROLES: Record<Role, string> = {
  prompt: "The question",
  right: "Right answer, in words",
  wrong: "A wrong answer",
  option: "An option, right or wrong",
  rightOption: "Right option’s letter or number",
  tolerance: "A number’s tolerance",
  kind: "The kind of question",
  explanation: "The explanation",
  ignore: "Leave it out",
};

interface ColumnsProps {
  columns: TableColumn[];
  again: boolean;
  busy?: boolean;
  onRoles: (roles: Role[]) => void;
  onCancel: () => void;
}

export function Columns({ columns, again, busy, onRoles, onCancel }: ColumnsProps) {
  const [chosen, setChosen] = useState<Record<number, Role>>({});
  const roles = columns.map(({ role }, at) => chosen[at] ?? role);
  return (
    <Panel as="section" aria-label="Columns">
      <Form
        onSubmit={() => onRoles(roles.filter((role) => role !== null))}
        className="grid grid-cols-1 gap-4"
      >
        <div>
          <h2 className="font-semibold text-lg">What is in each column?</h2>
          <p className="text-muted text-sm">
            {again
              ? "Reading again undoes what you have changed in this file’s questions."
              : "A right answer is never guessed, so please choose for the outlined ones."}
          </p>
        </div>
        <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
          {columns.map(({ heading, samples }, at) => {
            const name = heading || `Column ${at + 1}`;
            return (
              <li
                key={at}
                className={cx(
                  "flex flex-col gap-2 rounded-xl border-2 bg-sunken p-3",
                  roles[at] ? "border-transparent" : "border-primary",
                )}
              >
                <p className="truncate font-semibold">{name}</p>
                <p className="flex-1 overflow-hidden text-ellipsis whitespace-pre text-muted text-sm">
                  {samples.map((sample) => sample.replace(/\s+/g, " ")).join("\n")}
                </p>
                <Select
                  required
                  aria-label={`What is in ${name}`}
                  value={roles[at] ?? ""}
                  options={Object.entries(ROLES)}
                  onChange={(role) => setChosen({ ...chosen, [at]: role as Role })}
                >
                  {!roles[at] && <option value="">Choose…</option>}
                </Select>
              </li>
            );
          })}
        </ul>
        <div className="flex flex-wrap gap-3">
          <Button type="submit" disabled={busy}>
            Read it this way
          </Button>
          <Button variant="secondary" onClick={onCancel}>
            Cancel
          </Button>
        </div>
      </Form>
    </Panel>
  );
}
