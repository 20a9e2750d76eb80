# A small Sync game to make your own: a round of matching, then a round of telepathy.
#
#   twokeys serve --content . --watch    play both seats side by side as you write
#   twokeys check .                      find faults
#
# Inside [ ], quote any option that holds a comma. Every field is described in docs/engines/sync.md.

id: my-sync # The same as the file's name.
engine: sync
category: co-op
title: Packed Lunch
tagline: Two people, one picnic, no conferring.
estimatedMinutes: 8
difficulty: 1 # From 1, Easy, to 5, Nightmare.
players: {min: 2, max: 2}
# cover: art/cover.svg
theme: # Colours need their quotes. Keep the background dark.
  primary: "#f2a6a0"
  accent: "#b9d97a"
  background: "#1a1214"
roles:
  A: {name: Salt, blurb: You brought the blanket.}
  B: {name: Pepper, blurb: You brought the opinions.}
intro: | # Markdown.
  Answer in secret, then turn your cards over together. **No conferring until they are face up.**

rules: # These are the defaults.
  questionsPerRound: 5
  pointsForKey: 3

rounds: # Each earns a key, and can be replayed once.
  - id: hamper
    title: The Hamper
    type: match # Or predict, telepathy or rank.
    intro: Pick what you think you will both pick.
    keyName: Hamper Key
  - id: crumbs
    title: Crumbs
    type: telepathy
    pointsForKey: 2 # One word in all the world is harder to match.
  # - {id: tastes, title: Tastes, type: predict, subject: A}
  # - {id: podium, title: Podium, type: rank, subjectPattern: [A, B]}

questions: # At least 15 for each type of round that you use.
  match:
    - {prompt: "Where does the blanket go?", options: [By the water, Under the tree, "Near the car, in case"]}
    - {prompt: "A wasp joins us. We", options: [Stay very still, Flee, Give it the jam]}
    - {prompt: "What did we forget?", options: [The corkscrew, The cups, The picnic]}
    - {prompt: "It starts to spit. We", options: [Deny it, Pack up, Wear the blanket]}
    - {prompt: "The sandwiches are cut into", options: [Triangles, Squares, Nothing]}
    - {prompt: "The last strawberry is", options: [Halved, Fought over, Left out of politeness]}
    - {prompt: "A cow is approaching. We", options: [Greet it, Back away, Offer terms]}
    - {prompt: "The flask holds", options: [Tea, Soup, Last year's soup]}
    - {prompt: "After lunch comes", options: [A nap, A walk, More lunch]}
    - {prompt: "A ball lands in the trifle. We", options: [Throw it back, Keep it, Eat round it]}
    - {prompt: "That cloud looks like", options: [A sheep, Portugal, Rain]}
    - {prompt: "The short cut home crosses", options: [A stream, A golf course, A wedding]}
    - {prompt: "The ducks want our crusts. We", options: [Give in, Hold firm, Pick a favourite]}
    - {prompt: "Who carries the hamper back?", options: [Salt, Pepper, One handle each]}
    - {prompt: "Next time we bring", options: [Chairs, A kite, Less]}
  telepathy:
    - prompt: The one thing that a picnic must have
    - prompt: The uninvited guest with six legs
    - prompt: What goes with cheese
    - prompt: The fruit that gets squashed
    - prompt: The filling that is eaten first
    - prompt: The filling that is eaten last
    - prompt: The month for eating outdoors
    - prompt: The tree to sit under
    - prompt: The colour of the blanket
    - prompt: The bird that steals a chip
    - prompt: The drink that gets spilt
    - prompt: The game that someone suggests
    - prompt: The part of you that gets sunburnt
    - prompt: The cake that travels best
    - prompt: What gets left behind in the grass
  # predict:
  #   - {prompt: "What do you eat first?", options: [The best bit, The worst bit, Someone else's]}
  # rank:
  #   - {prompt: "Best to worst", items: [Scotch egg, Pork pie, Quiche, Celery]}

endings: # Markdown. Be kind: nobody loses at this.
  allKeys: Not a crumb of disagreement.
  someKeys: You packed two different picnics, which means twice the lunch.
