# A one-seat scene game. The whole format, with two rooms and every kind of lock, is in docs/engines/scene.md.
id: template
engine: scene
category: escape-room
title: The Potting Shed
tagline: The wind has slammed the door.
estimatedMinutes: 3
difficulty: 1
players: {min: 1, max: 4}
theme: {primary: "#d9a441", accent: "#6fae7b", background: "#171d18"}
intro: You only came in for some string.
ending: Out in the garden, you remember the string.

levels: # Add more, and they unlock in turn from a menu.
  - id: shed
    title: The Shed
    intro: The door has slammed behind you.
    outro: Fresh air.
    exitHint: The door is open. Walk out.

    items: # Art is a file beside this one (art: key.svg), or SVG written in place.
      - id: key
        name: Iron key
        art: >-
          <svg viewBox="0 0 40 40" fill="none" stroke="#4a4038" stroke-width="4" stroke-linecap="round">
          <circle cx="11" cy="20" r="7"/><path d="M18 20h18m-2 0v7m-7-7v5"/></svg>

    closeups:
      - id: list
        title: Sowing list
        text: |
          Beans: 4 rows
          Peas: 2 rows
          Leeks: 7 rows

    scenes:
      - id: inside
        title: Potting shed
        description: A wooden shed, with a bench under a small window.
        art: >-
          <svg viewBox="0 0 800 600"><path fill="#7a5536" d="M0 0h800v600H0z"/>
          <path stroke="#5d3f27" stroke-width="4" d="M100 0v500M200 0v500M300 0v500M400 0v500M500 0v500M600 0v500M700 0v500"/>
          <path fill="#43301f" d="M0 500h800v100H0z"/>
          <path fill="#bfe0e8" stroke="#3b2a1b" stroke-width="12" d="M260 90h90v150h-90zm90 0h90v150h-90z"/>
          <path fill="#b98b56" d="M40 378h440v26H40zm20 26h22v130H60zm378 0h22v130h-22z"/></svg>
        props: # `at` is left, top, width and height, in percent of the scene.
          - id: list
            name: Sowing list
            at: [10, 20, 13, 24]
            art: >-
              <svg viewBox="0 0 52 72"><path fill="#f2e8cf" d="M2 2h48v68H2z"/><circle cx="26" cy="8" r="3" fill="#b33"/>
              <path stroke="#554" stroke-width="2" d="M10 24h30M10 38h24M10 52h32"/></svg>
            does: {show: list}
          - id: tin
            name: Seed tin
            at: [30, 47, 18, 16]
            art: >-
              <svg viewBox="0 0 72 48"><rect y="12" width="72" height="36" rx="4" fill="#3f7d5a"/>
              <path fill="#2c5a40" d="M0 12h72v9H0z"/><path fill="#e2bd63" d="M20 27h9v13h-9zm12 0h9v13h-9zm12 0h9v13h-9z"/></svg>
            does: # The first rule that fits is carried out. An opened lock's rule no longer fits.
              - open: tin
              - say: Only seeds are left.
          - id: door
            name: Door
            at: [68, 14, 24, 70]
            art: >-
              <svg viewBox="0 0 96 210"><path fill="#35566b" stroke="#2a1d12" stroke-width="10" d="M0 0h96v215H0z"/>
              <circle cx="20" cy="110" r="6" fill="#e2bd63"/></svg>
            looks: # How it changes with the flags.
              - when: unlocked
                name: Open door
                art: >-
                  <svg viewBox="0 0 96 210"><path fill="#cfe9f0" d="M0 0h96v210H0z"/><path fill="#79b267" d="M0 140h96v70H0z"/>
                  <path fill="#35566b" d="M96 0v210l-22-14V14z"/></svg>
            does:
              - {when: unlocked, set: escaped} # The flag `escaped` ends a level.
              - {use: key, take: key, set: unlocked, say: The key turns.}
              - say: Locked.

    locks:
      - id: tin # Opening it sets a flag of the same name.
        title: Seed tin
        type: dials
        labels: [Peas, Leeks, Beans]
        answer: "274"
        nearMisses: {"427": "The right numbers, but look at the labels."}
        then: {give: key, say: An iron key lies among the seeds.}
        explanation: The sowing list gives the rows of each crop, and the labels give the order.

    beats: # The hint is for the first beat that is not done and whose `need` holds.
      - id: tin
        title: Open the tin
        lock: tin
        hints:
          - Something on the wall counts vegetables.
          - Read the sowing list, and set each dial to the rows of its crop.
          - Set the seed tin to 274.
      - id: door
        title: Unlock the door
        need: has key
        done: unlocked
        hints:
          - A key wants a keyhole.
          - Select the key, and then tap something locked.
          - Use the iron key on the door.
