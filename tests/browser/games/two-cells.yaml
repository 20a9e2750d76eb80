# The smallest game of two rooms.
id: two-cells
engine: scene
category: escape-room
title: Two Cells
tagline: A wall between you.
estimatedMinutes: 3
difficulty: 1
theme: {primary: "#8fc2e8", accent: "#e8b86f", background: "#12171d"}
roles:
  A: {name: East, blurb: You wake at dawn.}
  B: {name: West, blurb: You wake at dusk.}
intro: You can hear each other.
ending: Out you go.
rooms:
  A:
    id: east
    title: East
    outro: Yours slides home.
    scenes:
      - id: east
        title: East cell
        description: Pale stone.
        art: '<svg viewBox="0 0 800 600"><path fill="#b9ad96" d="M0 0h800v600H0z"/></svg>'
        props:
          - {id: plate, name: Plate, at: [5, 10, 15, 20], art: &box '<svg viewBox="0 0 9 9"><path d="M1 1h7v7H1z"/></svg>', does: Twelve went in. Five came back.}
          - {id: chest, name: Chest, at: [30, 10, 15, 20], art: *box, does: {open: chest}}
          - {id: east-bolt, name: Bolt, at: [55, 10, 15, 20], art: *box, does: {when: "a_done, b_done", set: bolt_a}}
    locks:
      - id: chest
        title: Chest
        type: dials
        answer: "42"
        then: {set: a_done}
        proof:
          unknowns: {first: 0..49, second: 0..49}
          facts:
            - {from: plate, quote: Twelve went in, holds: first == 12}
            - {from: chart, quote: Thirty followed, holds: second == 30}
          answer: first + second
    beats:
      - {id: chest, title: Open it, lock: chest, hints: [Talk., Add., Set 42.]}
      - {id: bolt, title: Throw it, need: "a_done, b_done", done: bolt_a, hints: [Look round., Look right., Tap the bolt.]}
  B:
    id: west
    title: West
    scenes:
      - id: west
        title: West cell
        description: Dark stone.
        art: '<svg viewBox="0 0 800 600"><path fill="#6f7f8c" d="M0 0h800v600H0z"/></svg>'
        props:
          - {id: chart, name: Chart, at: [5, 10, 15, 20], art: *box, does: Thirty followed. Sixteen stayed.}
          - {id: safe, name: Safe, at: [30, 10, 15, 20], art: *box, does: {open: safe}}
          - {id: west-bolt, name: Bolt, at: [55, 10, 15, 20], art: *box, does: {when: b_done, set: bolt_b}}
    locks:
      - id: safe
        title: Safe
        type: keypad
        answer: "21"
        then: {set: b_done}
        proof:
          unknowns: {back: 0..49, stayed: 0..49}
          facts:
            - {from: plate, quote: Five came back, holds: back == 5}
            - {from: chart, quote: Sixteen stayed, holds: stayed == 16}
          answer: back + stayed
    beats:
      - {id: safe, title: Open it, lock: safe, hints: [Speak., Sum., Press 21.]}
      - {id: bolt, title: Throw it, need: b_done, done: bolt_b, hints: [Look about., Look over., Press the bolt.]}
