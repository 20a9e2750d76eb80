# Every kind of lock and every kind of rule, in one seat.
id: locksmith
engine: scene
category: escape-room
title: The Locksmith
tagline: One of everything.
estimatedMinutes: 5
difficulty: 1
players: {min: 1, max: 4}
theme: {primary: "#d9a441", accent: "#6fae7b", background: "#171d18"}
intro: Nine locks, and **no** <b>key</b>.
ending: The locksmith offers you a job.
levels:
  - id: shop
    title: The Shop
    intro: The bell rings behind you.
    outro: The back door gives.
    exitHint: Leave by the back door.
    items:
      - {id: key, name: Brass key, art: &hook '<svg viewBox="0 0 40 40"><path d="M26 4v22a8 8 0 0 1-16 0" fill="none" stroke="#222" stroke-width="5"/></svg>', text: It is still warm.}
      - {id: bill, name: Bill, art: &fork '<svg viewBox="0 0 40 40"><path d="M8 4v14h24V4M20 4v32" fill="none" stroke="#222" stroke-width="5"/></svg>', show: bill}
    closeups:
      - {id: bill, title: An unpaid bill, text: "Hinges: 2\nBolts: 7\nHasps: 4"}
      - {id: sign, title: A painted sign, picture: {src: *hook, alt: A hook.}}
    scenes:
      - id: front
        title: Shop front
        description: A dim shop.
        art: '<svg viewBox="0 0 800 600"><path fill="#57412c" d="M0 0h800v600H0z"/></svg>'
        looks: {when: lit, description: A bright shop., art: '<svg viewBox="0 0 800 600"><path fill="#b98b56" d="M0 0h800v600H0z"/></svg>'}
        props:
          - {id: lamp, name: Lamp, at: [4, 4, 14, 18], art: *hook, looks: {when: lit, name: Lit lamp, at: [4, 6, 14, 18]}, does: {when: not lit, set: lit, say: Light.}}
          - {id: bill, name: Bill, at: [26, 8, 6, 8], hit: [22, 4, 14, 18], art: *fork, when: not bill, does: {give: bill}}
          - {id: till, name: Till, at: [40, 4, 14, 18], art: *fork, does: [{open: till}, {say: Empty.}]}
          - {id: sign, name: Sign, at: [58, 4, 14, 18], art: *hook, when: not hard, does: {show: sign, say: It creaks.}}
          - {id: dust, at: [0, 0, 50, 50], art: *fork, when: not lit}
          - {id: to-back, name: To the back, at: [86, 42, 14, 18], arrow: right, does: {go: back}}
      - id: back
        title: Back room
        description: A room with one door.
        art: '<svg viewBox="0 0 800 600"><path fill="#6d8896" d="M0 0h800v600H0z"/></svg>'
        props:
          - id: door
            name: Back door
            at: [40, 20, 20, 60]
            art: *hook
            does:
              - {when: unlocked, set: escaped}
              - {use: key, take: key, set: unlocked, say: The key turns.}
              - {when: has key, say: You have something that would fit.}
              - say: Locked.
          - {id: to-front, name: To the front, at: [0, 42, 14, 18], arrow: left, does: {go: front}}
    locks:
      - id: till
        title: Till
        type: dials
        labels: [Hinges, Bolts, Hasps]
        answer: "274"
        nearMisses: {"472": Backwards.}
        then: {give: key, say: A key lies in the till.}
    beats:
      - {id: light, title: Light the shop, done: lit, hints: [It is dark., Find a lamp., Tap the lamp.]}
      - {id: till, title: Open the till, lock: till, hints: [Someone owes money., Read the bill., Set the till to 274.]}
      - {id: door, title: Unlock the door, need: has key, done: unlocked, hints: [Keys open doors., Select the key., Use it on the back door.]}
  - id: bench
    title: The Bench
    intro: Eight locks wait in a row.
    outro: All open.
    scenes:
      - id: bench
        title: Workbench
        description: A bench full of locks.
        art: '<svg viewBox="0 0 800 600"><path fill="#a58a63" d="M0 0h800v600H0z"/></svg>'
        props:
          - {id: wheels, name: Wheels, at: [5, 10, 15, 20], art: *hook, does: {open: wheels}}
          - {id: slices, name: Slices, at: [30, 10, 15, 20], art: *hook, does: {open: slices}}
          - {id: keypad, name: Keypad, at: [55, 10, 15, 20], art: *hook, does: {open: keypad}}
          - {id: clock, name: Clock, at: [80, 10, 15, 20], art: *hook, does: {open: clock}}
          - {id: wiring, name: Wiring, at: [5, 40, 15, 20], art: *hook, does: {open: wiring}}
          - {id: tiles, name: Tiles, at: [30, 40, 15, 20], art: *hook, does: {open: tiles}}
          - {id: grid, name: Grid, at: [55, 40, 15, 20], art: *hook, does: {open: grid}}
          - {id: lights, name: Lights, at: [80, 40, 15, 20], art: *hook, does: {open: lights}}
          - {id: out, name: Way out, at: [42, 80, 16, 20], arrow: down, when: "wheels, slices, keypad, clock, wiring, tiles, grid, lights", does: {set: escaped}}
    locks:
      - {id: wheels, title: Wheels, type: wheels, answer: BAZ, text: Three lettered drums., then: {show: prize}}
      - id: slices
        title: Slices
        type: slices
        symbols: [{id: red, alt: Red, colour: "#b33a2c"}, {id: hook, alt: A hook, art: *hook, colour: "#9fd0e8"}, gold]
        answer: hook red gold red hook
      - {id: keypad, title: Keypad, type: keypad, answer: "0042", picture: {src: *fork, alt: A fork.}}
      - {id: clock, title: Clock, type: clock, answer: "2:50"}
      - {id: wiring, title: Wiring, type: wiring, labels: A B C, symbols: [{id: hook, alt: A hook, art: *hook}, two, three], answer: three hook two}
      - {id: tiles, title: Tiles, type: tiles, columns: 2, symbols: [{id: hook, alt: A hook, art: *hook}, {id: fork, alt: A fork, art: *fork}], answer: 1 3}
      - {id: grid, title: Grid, type: grid, answer: x.. .x. xx.}
      - {id: lights, title: Lights, type: lights}
    closeups:
      - {id: prize, title: A prize, text: Well done.}
    beats:
      - {id: wheels, title: Wheels, lock: wheels, hints: [Roll., Roll on., BAZ.]}
      - {id: slices, title: Slices, lock: slices, hints: [Tap., Tap on., Set it.]}
      - {id: keypad, title: Keypad, lock: keypad, hints: [Press., Press on., "0042."]}
      - {id: clock, title: Clock, lock: clock, hints: [Wind., Wind on., "2:50."]}
      - {id: wiring, title: Wiring, lock: wiring, hints: [Join., Join on., Set it.]}
      - {id: tiles, title: Tiles, lock: tiles, hints: [Turn., Turn on., Set it.]}
      - {id: grid, title: Grid, lock: grid, hints: [Switch., Switch on., Set it.]}
      - {id: lights, title: Lights, lock: lights, hints: [Dim., Dim on., Press the marks.]}
