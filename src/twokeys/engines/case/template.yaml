# The smallest setting that deals fair cases. Add more of everything, and no two evenings will sound alike.
# `twokeys check` deals from it, and `twokeys deal` prints a case. See docs/engines/case.md.

id: night-at-the-museum
engine: case
category: murder-mystery
title: Death at the Town Museum
tagline: One of the exhibits is new.
estimatedMinutes: 25
difficulty: 2
theme: {primary: "#f2c572", accent: "#9fd3c7", background: "#12161c"}
intro: Every suspect tells exactly one lie. Break them all, follow their leads, and then accuse.
# addsTo: fresh-case   # With this, the shipped game deals from your setting too.

settings:
- id: museum
  title: The Town Museum
  times:
  - {name: "7:00", forms: {at: at seven}}
  - {name: "7:30", forms: {at: at seven-thirty}}
  - {name: "8:00", forms: {at: at eight}}
  - {name: "8:30", forms: {at: at eight-thirty}}
  - {name: "9:00", forms: {at: at nine}}
  servant:
    name: Mrs Budd
    role: the caretaker
    says:
      time: Those are about two different times, dear.
      subject: Those aren’t about the same person or the same room.
      room: That room holds more than one.
      agrees: Both of those could be true.
      beside: That doesn’t say where anyone was.
      nothing: Nothing there but my duster.
      whom: "Have another word with {suspect}."
      comparePerson: Ask who was seen where, and when.
      compareRoom: Ask which rooms were empty, or nearly.
      compareState: Ask how the room really looked.
      compareSworn: Look at what the others have sworn to.
      pairing: "I’ve marked what {suspect} said, and what the {seat} should show."
      leadSeat: "What {suspect} recalls is in one of the {seat}’s rooms."
      leadRoom: "Look {room.in}."
      leadPlace: I’ve marked the place.
      when: First work out when it happened. Then ask where everyone surely was.
      proof: I’ve marked the exhibits that settle it.
  victims:
  - id: curator
    name: Mr Quill
    role: curator
    openings: ["The new gallery was to open tonight. Instead {victim} has been found dead {room.in}."]

  # A suspect with no `says` of their own speaks in this voice.
  voice:
    at: ["I was {room.in} {time.at}."]
    alone: ["I was alone {room.in} {time.at}."]
    with: ["I was with {other} {time.at}."]
    noticed: ["I was {room.in} {time.at}. {State}."]
    heard: ["{Time.at} I heard {other} {room.in}."]
    never: ["I was never {room.in} tonight."]
    apart: ["I was never in a room with {other} tonight."]
    crack: ["{Suspect} looks at the floor for a long moment.", "{Suspect} starts to laugh, and then stops."]
    recall: ["Someone was hiding something in the dark. I remember only {sense}."]
  cast:
  - id: mayor
    name: Mayor Tubb
    role: mayor
    says: {at: ["{Time.at}, ratepayers, I was {room.in}."]}
    secrets: [I was rehearsing a spontaneous remark.]
    grudges: {money: "{Victim} had found the hole in the grant", fame: "{Victim} had left him off the plaque"}
    confessions: [The Mayor takes off his chain.]
  - id: digger
    name: Dr Flint
    role: archaeologist
    secrets: [I was gluing a handle back on. I had sat on it.]
    grudges: {money: "{Victim} had sold her finds", fame: "{Victim} had put his name to her discovery"}
    confessions: ["“Give it a thousand years,” says Dr Flint, “and it would have been a ritual.”"]
  - id: donor
    name: Mrs Gilt
    role: benefactor
    secrets: [I was taking back a vase. I had only meant to lend it.]
    grudges: {money: "{Victim} had spent her gift on himself", fame: "{Victim} had renamed her wing"}
    confessions: [Mrs Gilt asks whom she should make the cheque out to.]
  - id: guide
    name: Tom Patter
    role: guide
    secrets: [I was reading the labels. I have been making it all up.]
    grudges: {money: "{Victim} kept his tips", fame: "{Victim} had stolen his book"}
    confessions: ["“And that,” says Tom, “concludes our tour.”"]
  - id: stuffer
    name: Miss Sawdust
    role: taxidermist
    secrets: [I was talking to a stoat. We have been through a lot.]
    grudges: {money: "{Victim} had never paid for the walrus", fame: "{Victim} had sent her life’s work to the cellar"}
    confessions: ["“He looks so natural,” says Miss Sawdust."]
  - id: critic
    name: Basil Sneer
    role: critic
    secrets: [I was enjoying something. It would ruin me.]
    grudges: {money: "{Victim} had sold him a fake", fame: "{Victim} had made a fool of him in print"}
    confessions: [Basil calls your solution derivative.]

  rooms:
  - {id: egypt, name: Egypt, forms: {in: in the Egyptian room}, box: {x: 0, y: 0, w: 33, h: 33},
     states: [the tomb was open, the tomb was shut],
     places: [{name: Mummy, senses: [old bandages]}, {name: Sand tray, senses: [grit running through my fingers]}, {name: Incense pot, senses: [a smell of myrrh]}]}
  - {id: birds, name: Birds, forms: {in: in the bird room}, box: {x: 33, y: 0, w: 34, h: 33},
     states: [the blinds were up, the blinds were down],
     places: [{name: Ostrich, senses: [a tickle of long plumes]}, {name: Nest, senses: [twigs snapping]}, {name: Egg drawer, senses: [a crunch of shell]}]}
  - {id: arms, name: Armoury, forms: {in: in the armoury}, box: {x: 67, y: 0, w: 33, h: 33},
     states: [the flag was up, the flag was down],
     places: [{name: Helmet, senses: [the squeak of a visor]}, {name: Drum, senses: [a soft boom]}, {name: Cannon, senses: [a whiff of gunpowder]}]}
  - {id: sea, name: Sea Hall, forms: {in: in the sea hall}, box: {x: 0, y: 33, w: 33, h: 34},
     states: [the beacon was lit, the beacon was dark],
     places: [{name: Ship’s bell, senses: [one brassy clang]}, {name: Fishing net, senses: [tarry knots]}, {name: Aquarium, senses: [bubbles]}]}
  - {id: toys, name: Toys, forms: {in: in the toy room}, box: {x: 67, y: 33, w: 33, h: 34},
     states: [the train was running, the train was still],
     places: [{name: Rocking horse, senses: [a creak to and fro]}, {name: Music box, senses: [a tinkling tune]}, {name: Teddy bear, senses: [worn fur and a growl]}]}
  - {id: office, name: Office, forms: {in: in the office}, box: {x: 0, y: 67, w: 33, h: 33},
     states: [the window was open, the window was shut],
     places: [{name: Typewriter, senses: [a clatter of keys]}, {name: Glue pot, senses: [something sticky]}, {name: Safe, senses: [a dial clicking]}]}
  - {id: shop, name: Shop, forms: {in: in the shop}, box: {x: 33, y: 67, w: 34, h: 33},
     states: [the shutter was up, the shutter was down],
     places: [{name: Till, senses: [a rattle of coins]}, {name: Soap basket, senses: [a smell of lavender]}, {name: Postcard rack, senses: [something flimsy spinning round]}]}
  - {id: cafe, name: Tea Room, forms: {in: in the tea room}, box: {x: 67, y: 67, w: 33, h: 33},
     states: [the chairs were stacked, the chairs were set out],
     places: [{name: Urn, senses: [a puff of steam]}, {name: Cake tin, senses: [a smell of ginger]}, {name: Ice box, senses: [a breath of cold]}]}

  events:
  - {name: The alarm rang, forms: {when: when the alarm rang, after: the alarm rang}}
  - {name: The band struck up, forms: {when: when the band struck up, after: the band struck up}}
  - {name: The rain began, forms: {when: when the rain began, after: the rain began}}
  - {name: The whale fell, forms: {when: when the whale fell, after: the whale fell}}
  - {name: The fire engine passed, forms: {when: when the fire engine passed, after: the fire engine passed}}
  - {name: The lift stuck, forms: {when: when the lift stuck, after: the lift stuck}}
  - {name: The pipes knocked, forms: {when: when the pipes knocked, after: the pipes knocked}}
  - {name: The cork popped, forms: {when: when the cork popped, after: the cork popped}}
  - {name: The dog barked, forms: {when: when the dog barked, after: the dog barked}}
  - {name: The skylight broke, forms: {when: when the skylight broke, after: the skylight broke}}
  belongings:
  - {name: Top hat, someone: someone in a top hat, forms: {the: the top hat}}
  - {name: Red umbrella, someone: someone with a red umbrella, forms: {the: the red umbrella}}
  - {name: Long scarf, someone: someone in a long scarf, forms: {the: the long scarf}}
  - {name: Camera, someone: someone with a camera, forms: {the: the camera}}
  - {name: Cape, someone: someone in a cape, forms: {the: the cape}}
  - {name: Rosette, someone: someone wearing a rosette, forms: {the: the rosette}}

  exhibits:
    seen: [{title: A guard’s note, hidden: true, text: "{Who} was {room.in} {event.when}."}]
    only: [{title: A head count, hidden: true, text: "{Event.when}, {who} was {room.in}, and nobody else was."}]
    pair: [{title: A photograph, hidden: true, text: "{Who} and {other}, {room.in}, {event.when}."}]
    empty: [{title: A cleaner’s card, hidden: true, text: "Nobody was {room.in} {event.when}."}]
    state: [{title: A checklist, hidden: true, text: "{Event.when}, {room.in}, {state}."}]
    alive: [{title: The doorman, text: "“{Victim} was alive {event.when}.”"}]
    dead: [{title: A frightened note, hidden: true, text: "“{Victim} was already dead {event.when}.”"}]
    watch: [{title: A broken watch, text: "It stopped as {victim} died, and says {time}."}]
    watchFast: [{title: A repair slip, hidden: true, text: "{Victim}’s watch was half an hour fast."}]
    watchSlow: [{title: A repair slip, hidden: true, text: "{Victim}’s watch was half an hour slow."}]
    watchRight: [{title: A repair slip, hidden: true, text: "{Victim}’s watch kept perfect time."}]
    scene: [{title: A stained rag, hidden: true, text: "It shows that {victim} was killed {room.in}, and moved."}]
    taken: [{title: A loss report, hidden: true, text: "{Weapon} was taken {event.when}, by someone who was {room.in}."}]
    lent: [{title: A cloakroom ticket, hidden: true, text: "{Event.when}, and only then, {suspect} had {belonging.the}."}]
  causes:
  - id: blow
    findings: [{title: The doctor, text: “One heavy blow.”}]
    methods:
    - {id: fossil, label: Struck with a fossil, weapon: the fossil, deed: "{Culprit} used the ammonite.", unused: [{title: A loan form, hidden: true, text: The fossils are all in Leeds.}]}
    - {id: mace, label: Struck with a mace, weapon: the mace, deed: "{Culprit} used the mace.", unused: [{title: An invoice, hidden: true, text: The mace is a paper copy.}]}
  - id: poison
    findings: [{title: The doctor, text: “Poison.”}]
    methods:
    - {id: dart, label: Poisoned with a dart, weapon: the dart, deed: "{Culprit} used the blowpipe.", unused: [{title: A lab report, hidden: true, text: The darts are harmless.}]}
    - {id: arsenic, label: Poisoned with arsenic, weapon: the arsenic, deed: "{Culprit} sugared the tea.", unused: [{title: An order form, hidden: true, text: The arsenic ran out in May.}]}
  motives:
    money: [{title: A threat, hidden: true, text: "“YOU WILL PAY, ONE WAY OR THE OTHER. IT WAS MY MONEY.”"}]
    fame: [{title: A threat, hidden: true, text: "“YOU TOOK MY GOOD NAME. TONIGHT I TAKE IT BACK.”"}]

  endings:
    empty: {hint: One second story is set in an empty room., reveals: ["{Culprit} claimed to be {room.in} {time.at}, but nobody was."]}
    cover: {hint: Two of them vouch for each other., reveals: ["{Rival} covered for {culprit}, but was alone {time.at}."]}
    clock: {hint: "Was the watch right?", reveals: ["The watch said {watch}, but it was {time}, when only {culprit} had no witness."]}
    moved: {hint: "Was the body moved?", reveals: ["It was done {scene.in}, where {culprit} was seen {time.at}."]}
    coat: {hint: Things can be borrowed., reveals: ["{Rival} had {belonging.the} {time.at}, so {culprit} has no alibi."]}
  won: Mrs Budd locks up behind you. “One for the display,” she says.
  lost: The case goes into a drawer, with a label that says “Purpose unknown”.
