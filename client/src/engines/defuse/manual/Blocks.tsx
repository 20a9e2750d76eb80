import type { ReactNode } from "react";
import { Markdown, Scroller, toggled } from "../../../ui";
import type { CodeChart, MarkColumns, RuleList, Table, WordList } from "../api";
import { placed, useDefuse, useWorking } from "../context";
import { MarkDrawing } from "../MarkDrawing";
import type { Block } from "./search";

interface BlockProps<B> {
  id: string;
  block: B;
  /** What is being searched for. */
  pattern: RegExp | null;
}

const COLOUR = /\b(red|yellow|green|blue|white)\b/;

/** Splits on a pattern with one group, and wraps what the group matched. */
function wrapped(
  text: string,
  pattern: RegExp,
  wrap: (found: string, key: number) => ReactNode,
): ReactNode[] {
  return text.split(pattern).map((piece, place) => (place % 2 ? wrap(piece, place) : piece));
}

/** Text with what was searched for highlighted, or else with a dot beside each colour. */
function Words({ text, pattern }: { text: string; pattern: RegExp | null }) {
  if (pattern?.test(text)) return wrapped(text, pattern, (found, key) => <mark key={key}>{found}</mark>);
  return wrapped(text, COLOUR, (found, key) => (
    <span key={key} className="manual-colour" data-colour={found}>
      {found}
    </span>
  ));
}

/** The reader's pencil marks on one block. */
function usePencil(id: string) {
  const { t } = useDefuse();
  const [marked, setMarked] = useWorking<string[]>(id, []);
  return {
    marked,
    on: (name: string) => ({
      "aria-pressed": marked.includes(name),
      onClick: () => setMarked(toggled(marked, name)),
    }),
    footnote: (hint: string) => (
      <p className="manual-pencil">
        {t(hint)}
        <button type="button" disabled={marked.length === 0} onClick={() => setMarked([])}>
          {t("manual.rubOut")}
        </button>
      </p>
    ),
  };
}

function Rules({ block, pattern }: BlockProps<RuleList>) {
  return (
    <ul className="manual-rules">
      {placed(block.rules).map(([rule, place]) => {
        const order = rule.indexOf(",") + 1;
        return (
          <li key={place}>
            <Words text={rule.slice(0, order)} pattern={pattern} />
            <strong>
              <Words text={rule.slice(order)} pattern={pattern} />
            </strong>
          </li>
        );
      })}
    </ul>
  );
}

function Rows({ id, block, pattern }: BlockProps<Table>) {
  const pencil = usePencil(id);
  return (
    <>
      <Scroller>
        <table className="manual-table">
          <thead>
            <tr>
              {placed(block.head).map(([cell, column]) => (
                <th key={column} scope="col">
                  <Words text={cell} pattern={pattern} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {block.rows.map(([name = "", ...cells]) => {
              const heading = <Words text={name} pattern={pattern} />;
              const { onClick, ...pressed } = pencil.on(name);
              return (
                // The whole row takes a tap, and its button's click bubbles up to it.
                <tr key={name} onClick={block.strikable ? onClick : undefined}>
                  <th scope="row">
                    {block.strikable ? (
                      <button type="button" {...pressed}>
                        {heading}
                      </button>
                    ) : (
                      heading
                    )}
                  </th>
                  {placed(cells).map(([cell, column]) => (
                    <td key={column}>
                      <Words text={cell} pattern={pattern} />
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroller>
      {block.strikable && pencil.footnote("manual.tapRow")}
    </>
  );
}

function Marks({ id, block, pattern }: BlockProps<MarkColumns>) {
  const { t } = useDefuse();
  const pencil = usePencil(id);
  return (
    <>
      <div className="manual-marks">
        {placed(block.columns).map(([column, place]) => (
          <ol key={place} aria-label={t("manual.column", { number: place + 1 })}>
            {column.map((mark) => (
              <li key={mark.looks} data-found={pattern?.test(mark.looks)}>
                <button type="button" aria-label={mark.looks} {...pencil.on(mark.looks)}>
                  <MarkDrawing mark={mark} />
                </button>
              </li>
            ))}
          </ol>
        ))}
      </div>
      {pencil.footnote("manual.tapMark")}
    </>
  );
}

function WordGrid({ id, block, pattern }: BlockProps<WordList>) {
  const pencil = usePencil(id);
  return (
    <>
      <div className="manual-words">
        {block.words.map((word) => (
          <button key={word} type="button" {...pencil.on(word)}>
            <Words text={word} pattern={pattern} />
          </button>
        ))}
      </div>
      {pencil.footnote("manual.tapWord")}
    </>
  );
}

function Code({ block }: BlockProps<CodeChart>) {
  const { t } = useDefuse();
  return (
    <dl className="manual-code">
      {Object.entries(block.letters).map(([letter, code]) => (
        <div key={letter}>
          <dt>{letter}</dt>
          <dd>
            {placed([...code]).map(([flash, place]) => (
              <span
                key={place}
                role="img"
                aria-label={t(flash === "." ? "manual.short" : "manual.long")}
                data-flash={flash}
              />
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function BlockView({ block, ...rest }: BlockProps<Block>) {
  return (
    <section id={rest.id} className="manual-block">
      {"heading" in block && (
        <h3>
          <Words text={block.heading} pattern={rest.pattern} />
        </h3>
      )}
      {block.type === "prose" && <Markdown>{block.text}</Markdown>}
      {block.type === "rules" && <Rules block={block} {...rest} />}
      {block.type === "table" && <Rows block={block} {...rest} />}
      {block.type === "marks" && <Marks block={block} {...rest} />}
      {block.type === "words" && <WordGrid block={block} {...rest} />}
      {block.type === "code" && <Code block={block} {...rest} />}
    </section>
  );
}
