import { Check, Gavel, Hourglass, TriangleAlert } from "lucide-react";
import { useState } from "react";
import { Button, Chip, Confirm, Sheet, useSavedState } from "../../../ui";
import type { Charge, Option } from "../api";
import { useCase, useMoves } from "../context";
import { Choice, Portrait } from "../parts";
import { liesLeft, sameCharge } from "../reading";

export function AccuseSheet() {
  const { play, room, t, suspectOf } = useCase();
  const { send, open } = useMoves();
  const [kept, keep] = useSavedState<Partial<Charge>>("case.charge", {});
  // A copy, so that nobody agrees to a proposal that changed under their finger.
  const [draft, setDraft] = useState<Partial<Charge>>(play.proposal ?? kept);
  const [confirming, setConfirming] = useState(false);
  const choice = (part: keyof Charge, value: string) => ({
    group: part,
    value,
    chosen: draft[part],
    onChoose() {
      setDraft({ ...draft, [part]: value });
      keep({ ...draft, [part]: value });
    },
  });
  const options = (part: keyof Charge, all: Option[]) =>
    all.map(({ id, label }) => (
      <Choice key={id} {...choice(part, id)}>
        <span className="first-letter:uppercase">{label}</span>
      </Choice>
    ));

  const { who, how, why } = draft;
  const accused = who ? suspectOf(who) : undefined;
  const same = Boolean(play.proposal) && sameCharge(draft, play.proposal);
  const others = room.seats.filter(({ seat }) => seat !== room.seat && !play.dealtOut.includes(seat));
  const final = room.couch || others.every(({ seat }) => same && play.agreed.includes(seat));
  const agreed = play.agreed.includes(room.seat);
  const accuse = async () => {
    if (who && how && why && (await send({ type: "case:accuse", who, how, why })).ok) open(null);
  };
  const verb = same
    ? final
      ? "agreeLast"
      : "agree"
    : final
      ? "bring"
      : play.proposal
        ? "instead"
        : "propose";
  const footer =
    same && agreed ? (
      <Button variant="secondary" data-testid="withdraw" onClick={() => send({ type: "case:withdraw" })}>
        {t("accuse.withdraw")}
      </Button>
    ) : (
      <Button
        icon={Gavel}
        data-testid="commit"
        data-confirms={(final && !same) || undefined}
        disabled={!(who && how && why)}
        onClick={final && !same ? () => setConfirming(true) : accuse}
      >
        {t(who && how && why ? `accuse.${verb}` : "accuse.incomplete")}
      </Button>
    );
  return (
    <Sheet
      open
      onClose={() => open(null)}
      title={t("accuse.title")}
      description={t(room.couch ? "accuse.textCouch" : "accuse.text")}
      footer={footer}
    >
      <div className="grid grid-cols-1 gap-4">
        <Unfinished />
        {play.proposal && <Proposal charge={play.proposal} onTake={same ? undefined : setDraft} />}
        <fieldset>
          <legend className="eyebrow mb-2 text-primary-ink">{t("accuse.who")}</legend>
          <div className="flex flex-wrap justify-center gap-2">
            {play.suspects.map((suspect) => (
              <Choice key={suspect.id} {...choice("who", suspect.id)} className="case-accused">
                <Portrait of={suspect} className="w-full max-w-18" />
                {suspect.shortName}
              </Choice>
            ))}
          </div>
        </fieldset>
        <fieldset>
          <legend className="eyebrow mb-2 text-primary-ink">{t("accuse.how")}</legend>
          <div className="grid grid-cols-2 gap-2 sm:grid-cols-3">{options("how", play.methods)}</div>
        </fieldset>
        <fieldset>
          <legend className="eyebrow mb-2 text-primary-ink">{t("accuse.why")}</legend>
          <div className="grid gap-2">
            {accused ? options("why", accused.grudges) : <p className="text-muted">{t("accuse.whoFirst")}</p>}
          </div>
        </fieldset>
      </div>
      <Confirm
        open={confirming}
        onClose={() => setConfirming(false)}
        title={t("accuse.confirm", { name: accused?.name })}
        description={t("accuse.once")}
        confirmLabel={t("accuse.button")}
        onConfirm={accuse}
      />
    </Sheet>
  );
}

function Unfinished() {
  const { play, t } = useCase();
  const left = { lies: liesLeft(play), leads: play.leads.length };
  if (play.candles && !left.lies && !left.leads) return null;
  return (
    <p data-testid="unfinished" className="flex gap-2 rounded-xl border border-bad/50 px-3 py-2 text-sm">
      <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0 text-bad" />
      {play.candles
        ? Object.entries(left)
            .flatMap(([what, count]) => (count ? t(`accuse.${what}`, { count }) : []))
            .concat(t("accuse.early"))
            .join(" ")
        : t("pending.dark")}
    </p>
  );
}

function Proposal({ charge, onTake }: { charge: Charge; onTake?: (charge: Charge) => void }) {
  const { play, room, t, suspectOf, roleName } = useCase();
  const accused = suspectOf(charge.who);
  return (
    <div data-testid="proposal" className="grid gap-2.5 rounded-xl border border-primary/60 bg-raised p-3">
      <div className="flex items-start gap-3">
        <Portrait of={accused} className="w-14" />
        <div className="min-w-0 text-sm *:first-letter:uppercase">
          <p className="font-heading font-semibold text-lg leading-tight">{accused.name}</p>
          <p>{play.methods.find(({ id }) => id === charge.how)?.label}</p>
          <p className="text-muted">{accused.grudges.find(({ id }) => id === charge.why)?.label}</p>
        </div>
      </div>
      <div className="flex flex-wrap gap-1">
        {room.seats
          .filter(({ seat }) => !play.dealtOut.includes(seat))
          .map(({ seat }) => {
            const agrees = play.agreed.includes(seat);
            return (
              <Chip key={seat} tone={agrees ? "good" : "neutral"} icon={agrees ? Check : Hourglass}>
                {t(agrees ? "accuse.agrees" : "accuse.thinking", { role: roleName(seat) })}
              </Chip>
            );
          })}
      </div>
      {onTake && (
        <Button variant="secondary" size="sm" onClick={() => onTake(charge)}>
          {t("accuse.take")}
        </Button>
      )}
    </div>
  );
}
