# A small story to make your own: one chapter with a word lock, then an accusation.
#
#   twokeys serve --content . --watch    play both seats side by side as you write
#   twokeys check . --explain            find faults, and see what each seat can work out alone
#
# Indent with spaces. Text that holds ": " or " #", or starts with a symbol, needs quotes
# or a | block. Every field is described in docs/engines/story.md.

id: my-story # The same as the file's name.
engine: story
category: murder-mystery # Or escape-room, or co-op.
title: The Missing Marrow
tagline: Forty pounds of vegetable cannot simply walk away.
estimatedMinutes: 10
difficulty: 1 # From 1, Easy, to 5, Nightmare.
players: {min: 2, max: 2}
# cover: art/cover.svg
theme: # Colours need their quotes. Keep the background dark.
  primary: "#b9d97a"
  accent: "#f2b96b"
  background: "#111a13"
  headingFont: Playfair Display
roles:
  A: {name: Constable, blurb: "You search the allotment, on your knees if need be."}
  B: {name: Show Secretary, blurb: You have the paperwork. You always have the paperwork.}
intro: | # Markdown, as all long text is.
  It is the morning of the Little Dibbing Show, and Mr Pym's marrow has gone. Her name is Gloria.

  Mr Pym is lying down in a dark room, and cannot be asked anything. Judging is at noon.

  **You each see different things. Don't show your screen: say what you see.**

rules:
  hintPenaltySeconds: 60
  # timeLimitMinutes: 15

suspects:
  - {id: vicar, name: The Reverend Ames, role: Vicar, description: Has preached twice on envy this month.}
  - {id: baker, name: Mrs Oddy, role: Baker, description: Has never won anything but the raffle.}
  - {id: colonel, name: Colonel Tring, role: Retired, description: Second prize for nine years running.}
  - {id: niece, name: Tilly Pym, role: Niece, description: Was told that Gloria is in the will.}

chapters: # Add as many as you like. Each earns a key.
  - id: the-shed
    title: The Shed
    narrative: | # Both players see this.
      Gloria slept in the shed, under a quilt. Whoever took her has snapped the padlock shut again, and it opens to a word.
    clues:
      A: # Only seat A is ever sent these.
        - id: luggage-label
          title: A label on the padlock
          type: note # Or letter, document, report, log, table, photo, map, transcript, signal, diagram.
          body: |
            In case I forget:
            whatever the scarecrow stood in on the day it rained.
        - id: bed-plan
          title: The twelve beds
          type: map
          body: |
            ```
            1 LEEK   | BEAN    | KALE
            ---------+---------+---------
              RADISH | ONION   | BEET 4
            ---------+---------+---------
              CARROT | PEA     | TURNIP
            ---------+---------+---------
              CELERY | SPINACH | PARSNIP
            ```
            Only two numbers are left. They ran along one row and back along the next.
      B: # Only seat B.
        - id: diary
          title: Mr Pym's diary
          type: log
          body: |
            **Monday.** Glorious. Stood the scarecrow in bed 3. Read to Gloria.
            **Tuesday.** Hat blew off. Moved him four beds on.
            **Wednesday.** Moved him one bed back, and got soaked doing it.
            **Thursday.** Fog. Moved him five beds on, I think. It may have been the vicar.
      # shared: takes clues that both seats see.
    lock:
      id: padlock
      prompt: What word opens the padlock?
      inputType: text # Or code, number or choice.
      format: One word
      answers: [radish, radishes] # Case, accents, spaces and punctuation never matter.
      nearMisses:
        carrot: That was the windy day. He moved again before the rain.
      hints: # Always three: where to look, the method, and nearly the answer.
        - The label asks about a day. Who can tell which day that was?
        - Follow the scarecrow through the diary to a bed's number, then count the beds as they wind.
        - It rained on Wednesday, in bed 6. The second row is counted from the right.
      explanation: The scarecrow went from bed 3 to 7, and to 6 on wet Wednesday. Bed 6 is the **radishes**.
      successText: The padlock drops open. The quilt has been folded, and the floor is a mass of clues.
      keyName: Shed Key
      # A proof says what each clue establishes. `twokeys check` then makes sure that together
      # they leave one answer, and that either seat alone is left at least ten. Players never see it.
      proof:
        unknowns:
          weather: [sun, wind, rain, fog]
          bed: 1..12
          crop: [bean, beet, carrot, celery, kale, leek, onion, parsnip, pea, radish, spinach, turnip]
        facts: # Each quote must be in its clue, so rewriting a clue cannot leave a stale proof behind.
          - from: luggage-label
            quote: on the day it rained
            holds: weather == 'rain'
          - from: diary
            quote: Moved him one bed back, and got soaked
            holds: bed == [3, 7, 6, 11][position(['sun', 'wind', 'rain', 'fog'], weather)]
          - from: bed-plan
            quote: along one row and back along the next
            holds: >-
              crop == ['leek', 'bean', 'kale', 'beet', 'onion', 'radish',
              'carrot', 'pea', 'turnip', 'parsnip', 'spinach', 'celery'][bed - 1]
        answer: crop

finale:
  type: accusation # Or escape, which ends with one more lock.
  title: Five to Noon
  prompt: Who took Gloria, and why?
  clues:
    A:
      - id: shed-floor
        title: The shed floor
        type: photo
        body: >-
          Wellington prints in the dust, and beside them the track of a single wheel.
          Someone has dropped a shopping list: "Jars. More jars. Ginger."
    B:
      - id: gate-book
        title: Seen at the gate last night
        type: table
        body: |
          | Who | Wearing | Pushing |
          |---|---|---|
          | The vicar | wellingtons | a pram |
          | Mrs Oddy | wellingtons | a barrow |
          | The Colonel | slippers | a barrow |
          | Tilly | slippers | a pram |
      - id: show-rules
        title: Rules of the Show, page 31
        type: document
        body: |
          Marrow chutney: in jars, with vinegar.
          Marrow jam: in jars, with ginger.
          Marrow wine: in bottles, with ginger, and at the judge's own risk.
  questions: # The first asks for the culprit.
    - id: who
      label: Who took her?
      options:
        - {id: vicar, label: The Reverend Ames}
        - {id: baker, label: Mrs Oddy}
        - {id: colonel, label: Colonel Tring}
        - {id: niece, label: Tilly Pym}
      answer: baker
    - id: why
      label: What for?
      options:
        - {id: chutney, label: To make chutney}
        - {id: jam, label: To make jam}
        - {id: wine, label: "To make wine, heaven help us"} # A comma inside { } needs quotes.
      answer: jam
  maxAttempts: 2
  successEnding: You reach the bakery with the knife already raised. Gloria takes first prize, in her quilt.
  failEnding: At noon, somebody enters sixty jars of something. Mr Pym is advised not to taste it.
  reveal: |
    Only **Mrs Oddy** had both wellingtons and a barrow, and jars with ginger could only mean **jam**.

    She had just wanted to win something.
  proof:
    unknowns:
      thief: [vicar, baker, colonel, niece]
      shoes: [wellingtons, slippers]
      wheels: [barrow, pram]
      pots: [jars, bottles]
      flavour: [vinegar, ginger]
      plan: [chutney, jam, wine]
    facts:
      - from: shed-floor
        quote: Wellington prints in the dust, and beside them the track of a single wheel
        holds: shoes == 'wellingtons' and wheels == 'barrow'
      - from: shed-floor
        quote: Jars. More jars. Ginger.
        holds: pots == 'jars' and flavour == 'ginger'
      - from: gate-book
        quote: wellingtons
        holds: (shoes == 'wellingtons') == (thief in ['vicar', 'baker'])
      - from: gate-book
        quote: a barrow
        holds: (wheels == 'barrow') == (thief in ['baker', 'colonel'])
      - from: show-rules
        quote: in jars, with vinegar
        holds: (flavour == 'vinegar') == (plan == 'chutney') and (pots == 'bottles') == (plan == 'wine')
    answer: {who: thief, why: plan}
