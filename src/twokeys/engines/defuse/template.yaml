# A small defuse game to make your own: two modules, over two levels.
#
#   twokeys serve --content . --watch    play both seats side by side as you write
#   twokeys check .                      find faults, and try the fixtures
#
# The rules are plain sentences. The Expert reads them as you write them, and the server obeys them.
# Every field, module and phrase is described in docs/engines/defuse.md.

id: my-defuse # The same as the file's name.
engine: defuse
ruleset: classic # Or overtime, which adds indicator lights and three more modules.
category: co-op
title: Lost Property
tagline: Something on shelf nine has started to tick.
estimatedMinutes: 8
difficulty: 1 # From 1, Easy, to 5, Nightmare.
players: {min: 2, max: 2}
# cover: art/cover.svg
theme: # Colours need their quotes. Keep the background dark.
  primary: "#f2b96b"
  accent: "#9fd8c4"
  background: "#17130f"
  headingFont: Playfair Display
roles: # A holds the device, and B the manual.
  A: {name: Technician, blurb: You are up the ladder with the parcel.}
  B: {name: Expert, blurb: You are under the counter with the leaflet.}
intro: | # Markdown, as all long text is.
  Four hundred umbrellas, a stuffed pike, and two parcels that were quiet until you dusted them.

manual:
  title: So Your Parcel Is Ticking
  byline: A leaflet for counter staff
  foreword: Stay calm, and do not offer a refund.
  modules: # A page for each module. Its instructions are written for you.
    wires:
      title: The Wires
      note: Use the good scissors. # Handwritten at the foot of the page.
      bundles:
        - wires: 3
          rules: # The first that fits is obeyed. The last must start with "Otherwise".
            - If there is exactly one red wire, cut the red wire.
            - If the parcel number is odd, cut the top wire.
            - If there are at least three stamps, cut wire 2.
            - Otherwise, cut the bottom wire.
    keypad:
      title: The Symbols
      rules:
        - If there is exactly one stamp, read from bottom to top.
        - Otherwise, read from top to bottom.
      columns: # Two columns may share at most three symbols.
        - [umbrella, fish, crown, ladder, moon]
        - [moon, snail, umbrella, kite, eye]

levels:
  - id: shoebox
    title: The Shoebox
    seconds: 150
    modules: [wires]
    keyName: Locker Key
    briefing: Left on the number 12 bus, in a hurry.
    successText: It stops. Inside is an alarm clock, looking ashamed.
    failText: "*Boing.* Spring snakes. There is another just like it on the next shelf."
  - id: trunk
    title: The Trunk
    seconds: 240
    strikesOverride: 2 # It goes off at the second strike, not the third.
    modules: [keypad, wires]
    keyName: Office Key
    briefing: It has been here longer than you have.
    successText: Quiet at last.
    failText: "*Pop.* Moths. Try the one behind it."

successEnding: |
  The bell rings at the counter. "I've lost two parcels," says a man. "You'd know them. They tick."

# Work these out from the manual's words. `twokeys check` tells you if the server disagrees.
fixtures:
  - {module: {kind: wires, colours: [blue, red, blue]}, solution: 2}
  - {casing: {number: 4321}, module: {kind: wires, colours: [red, red, white]}, solution: 1}
  - {casing: {stamps: 2}, module: {kind: keypad, marks: [moon, fish, umbrella, ladder]}, solution: 3 2 4 1}
