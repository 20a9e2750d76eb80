# A setting for fresh-case: a liner in 1954, on the night that she crosses the Equator.

id: ocean-liner
engine: case
category: murder-mystery
title: Night Run to Rio
tagline: Everyone aboard has left something behind. One of them has left a body.
estimatedMinutes: 25
difficulty: 2
theme: {primary: "#f2c98a", accent: "#8fd3d0", background: "#0a1622"}
intro: Every suspect tells exactly one lie. Break them all, follow their leads, and then accuse.
addsTo: fresh-case

settings:
- id: liner
  title: The S.S. Andorinha
  plan: art/ocean-liner/plan.svg
  times:
  - {name: "11:00", forms: {at: at eleven}}
  - {name: "11:30", forms: {at: at eleven-thirty}}
  - {name: "12:00", forms: {at: at midnight}}
  - {name: "12:30", forms: {at: at twelve-thirty}}
  - {name: "1:00", forms: {at: at one o’clock}}

  servant:
    name: Anselmo
    role: the night steward
    portrait: art/ocean-liner/anselmo.svg
    says:
      time: Gently, my friends. Those are two different times. Ask who remembers when it happened.
      subject: Those two pass without touching. They are not about the same person, or the same room.
      room: There is space in that room for more than one passenger. Both could be true.
      agrees: Those two get along, my friends. Both could be true together.
      beside: Keep that for later. It does not say where a passenger was, or how a room looked.
      nothing: Only a little old confetti. It gets into everything.
      whom: "I took {suspect} some warm milk, and it has not been touched. Ask again."
      comparePerson: On a ship, somebody always sees. Ask who was seen where, and at what time.
      compareRoom: Ask which room was empty, or had just one passenger in it, and at what time.
      compareState: Somebody describes a room that they did not see. Ask how it really looked.
      compareSworn: Put the exhibits down. The answer is in what a broken suspect has already sworn to.
      pairing: "I have marked the line that troubles {suspect}, and what the {seat} should show. Be kind about it."
      leadSeat: "The place that {suspect} spoke of is in one of the {seat}’s rooms."
      leadRoom: "Thirty years I have dusted this ship. Try {room.the}."
      leadPlace: "Come, I will hold the lamp. I have marked the place for the {seat}."
      when: Begin with when {victim.short} died. Two of you each hold half of that. Then ask where everyone surely was.
      proof: I have marked the exhibits that settle it. Read them together. A second story is still only a story.

  victims:
  - id: reis
    name: Baltasar Reis
    role: owner of the line
    portrait: art/ocean-liner/reis.svg
    forms: {short: Reis, he: he, him: him, his: his}
    openings:
    - "This is her last run to Rio: {victim} has sold the ship for scrap. Found dead {room.in}, he has gone before her."
    - "{Victim} owned eleven ships, and nobody ever waved him off. At two this morning he was found dead {room.in}."
    - "Five nights out of Lisbon, the sea is full of stars. {Victim} lies dead {room.in}, and the band has not been told."
  - id: roeder
    name: Baroness Roeder
    role: private banker
    portrait: art/ocean-liner/roeder.svg
    forms: {short: the Baroness, he: she, him: her, his: her}
    openings:
    - "{Victim} came aboard at Lisbon with forty trunks and no photographs. Halfway to Rio, she has been found dead {room.in}."
    - "The last waltz was saved for {victim}, and played to its end without her. They found her dead {room.in}."
    - "Every night, {victim} ordered two glasses and drank from one. Now she lies dead {room.in}, and nobody knows whom to cable."
  - id: voss
    name: Consul Voss
    role: dealer in favours
    portrait: art/ocean-liner/voss.svg
    forms: {short: Voss, he: he, him: him, his: his}
    openings:
    - "{Victim} could get anyone across any border, at a price. Found dead {room.in}, he has crossed the last for nothing."
    - "It is a warm night, a thousand miles from anyone’s home. {Victim} has been found dead {room.in}, his carnation still fresh."
    - "By dawn you will smell Brazil, and by noon everyone will have scattered. {Victim}, found dead {room.in}, will be last ashore."

  cast:
  - id: odete
    name: Odete Cruz
    role: torch singer
    portrait: art/ocean-liner/odete.svg
    forms: {short: Odete, he: she, him: her, his: her}
    says:
      at: ["{Time.at}, my heart, I was {room.in}.", "I was {room.in} {time.at}. The same old song."]
      alone: ["{Time.at} I was alone {room.in}, my heart.", "{Room.the}, {time.at}, nobody but me. A solo."]
      with: ["I was with {other} {time.at}, my heart.", "{Time.at} I was with {other}. No love song, that."]
      noticed: ["I was {room.in} {time.at}, my heart. {State}.", "{Time.at} I was {room.in}. {State}. I could sing it."]
      heard: ["{Other} was {room.in} {time.at}. I heard. A little flat.", "{Time.at} I heard {other}’s voice coming from {room.the}, my heart."]
      never: ["All night, my heart, I never entered {room.the}.", "I was never {room.in} tonight. Not for one verse."]
      apart: ["Never in one room with {other} tonight, my heart.", "{Other} and I shared no room all night. No duets."]
      crack:
      - Odete hums one low note, to see whether it will hold her. It will not. “From the top, then.”
      - “Thirty years I have sung about liars,” says Odete, “and I never learned how it is done.”
      - She takes off one earring, then the other, as she does when the house has gone home.
      recall:
      - "I sing the little stowaway to sleep. She has hidden something, and when I ask where, she murmurs about {sense}."
      - "Someone sent up a request tonight, and it was no song. It said to search where there is {sense}."
    secrets:
    - I was trying for my top note, very softly. It left me in Lisbon, like the others.
    - I was writing myself an admirer’s card. The roses every night? I pay for those.
    - I was holding a baby’s shoe. He would be twenty-six. I am told they were good people.
    grudges:
      freedom: "{Victim.short} owned her voice for ten more years, and would not let her go"
      home: "{Victim.short} had pulled down the street where she was born"
      protect: "{Victim.short} was about to ruin a young man who has her eyes"
    confessions:
    - “All those songs where she only weeps,” says Odete. “I wanted one to end differently.” Then she sings, and the top note is there.
    - Odete pulls her shawl straight. “Do not look so sad, my heart. You were the first house in years that listened.”
  - id: teo
    name: Téo Santos
    role: beaten boxer
    portrait: art/ocean-liner/teo.svg
    forms: {short: Téo, he: he, him: him, his: his}
    says:
      at: ["{Time.at} I was {room.in}, champ.", "I was {room.in} {time.at}. No fancy footwork."]
      alone: ["{Time.at} I was {room.in}, champ. Nobody else there.", "I was alone {room.in} {time.at}. Shadow boxing."]
      with: ["I was with {other} {time.at}, champ.", "{Time.at} I was with {other}. No punches thrown."]
      noticed: ["I was {room.in} {time.at}, champ. {State}.", "{Time.at} I was {room.in}. {State}. My good eye saw."]
      heard: ["{Other} was {room.in} {time.at}. My good ear says so.", "{Time.at} I heard {other}’s voice coming from {room.the}, champ."]
      never: ["I never went into {room.the}, champ. Not all night.", "{Room.the}? Never in it. Not for one round."]
      apart: ["Never in a room with {other} tonight, champ.", "{Other} and me, never one room all night. Opposite corners."]
      crack:
      - Téo takes it on the chin, as he has taken everything. You see him count to eight. “Good punch.”
      - He looks round for his corner, but the old man with the towel stayed in Lisbon. “All right. Stop the fight.”
      - The big hands open slowly on his knees. “I always drop my left,” he says.
      recall:
      - "I’ve been slipping my dinner to a stowaway kid. She hid something, champ. I ask where, and I get this: {sense}."
      - "A stoker I spar with stashed something, and got scared. He said I’d know the spot by {sense}."
    secrets:
    - I was learning my letters. I want to read my mother the paper myself, and leave out the bad part.
    - I was practising saying “I lost”. The whole street’s coming to the dock. They’ve hired a band.
    - I was trying to remember my little girl’s name. It came back. It takes longer since Madrid.
    grudges:
      freedom: "{Victim.short} had bought his contract, and would make him fight until he was blind"
      home: "{Victim.short} had cleared the hill where he grew up, to build a hotel"
      protect: "{Victim.short} meant to put his kid brother in the ring with a killer"
    confessions:
    - “Sixty-one fights,” says Téo, “and I never hated anybody.” He holds out his wrists, as if to have them taped.
    - Téo nods for a long time. “Could somebody get word to the dock? Tell the band they can go home.”
  - id: mori
    name: Professor Mori
    role: astronomer
    portrait: art/ocean-liner/mori.svg
    forms: {short: Mori, he: she, him: her, his: her}
    says:
      at: ["{Time.at} I was {room.in}, circling the sun.", "On this small planet, {time.at}, I was {room.in}."]
      alone: ["{Time.at} I was alone {room.in}, like the moon.", "I was {room.in} {time.at}. Nobody else. Deep space."]
      with: ["{Time.at} I was with {other}. A conjunction!", "I was with {other} {time.at}. Stardust, both of us."]
      noticed: ["I was {room.in} {time.at}. {State}. What a universe!", "{Time.at} I was {room.in}. {State}, clear as Sirius."]
      heard: ["{Other} was {room.in} {time.at}. Unseen, like Neptune, but heard.", "{Time.at} I heard {other}’s voice coming from {room.the}. A faint signal!"]
      never: ["All night, my orbit never once entered {room.the}.", "I was never {room.in} tonight. Nor on Mars."]
      apart: ["{Other} and I never shared a room. Different orbits.", "Never in one room with {other} tonight. Sun and moon!"]
      crack:
      - The Professor looks up, from habit, and finds only a ceiling. “Ah,” she says. “Eclipsed.”
      - “Light always arrives in the end,” says Professor Mori. “I tell my students that it is a comfort.”
      - She is delighted, for a moment, by how neatly it fits. Then she remembers whom it fits.
      recall:
      - "I am teaching a small stowaway the stars. She has hidden a treasure, and set me a riddle: {sense}."
      - "Someone has written in my star atlas. Something is hidden aboard, it says, and I should steer by {sense}."
    secrets:
    - I was reading my horoscope. It said that I would meet somebody. It has said so since 1931.
    - I was counting my own fingers at arm’s length. My eyes are going. I want to see the Southern Cross first.
    - I was making a wish. I know exactly what a shooting star is, and I make one anyway.
    grudges:
      freedom: "{Victim.short} held her to a bond, and would never let her return to her own work"
      home: "{Victim.short} had bought her family’s valley, and drowned it behind a dam"
      protect: "{Victim.short} was about to destroy her best student"
    confessions:
    - “From far enough away, it has not happened yet,” says the Professor. “On Vega, I am still a good woman for twenty-five years.”
    - Professor Mori asks which way the cell will face. Told south, she thanks you, and seems to mean it.
  - id: zeman
    name: Viktor Zeman
    role: man without a country
    portrait: art/ocean-liner/zeman.svg
    forms: {short: Zeman, he: he, him: him, his: his}
    says:
      at: ["{Time.at} I was {room.in}. You may stamp that.", "Whereabouts {time.at}: {room.the}. Signed, in triplicate."]
      alone: ["{Time.at} I was alone {room.in}. My own small republic.", "{Room.the}, {time.at}. Population: myself, and nobody else."]
      with: ["{Time.at} I was with {other}. No visa required.", "I was with {other} {time.at}. You may stamp that."]
      noticed: ["I was {room.in} {time.at}. Anything to declare? {State}.", "{Time.at} I was {room.in}. Distinguishing marks: {state}."]
      heard: ["{Other} was {room.in} {time.at}. I heard. Sound needs no passport.", "{Time.at} I heard {other}’s voice coming from {room.the}. Stamp that."]
      never: ["All night I never entered {room.the}. Nor applied to.", "I was never {room.in} tonight. One more closed border."]
      apart: ["Never in one room with {other}. No diplomatic relations.", "All night, {other} and I shared no room. Separate queues."]
      crack:
      - Zeman has been refused at nineteen borders, and knows the look. He reaches for a suitcase that is not there.
      - “So my papers are not in order.” He smiles a little. “It is almost like coming home.”
      - He unfolds his statement along its worn creases, finds the fault, and initials it for you.
      recall:
      - "There is a stowaway child, a colleague of mine. She has hidden something. The only address she gives is {sense}."
      - "Three years aboard, and the crew tell me things. One has hidden some contraband, and marks the spot by {sense}."
    secrets:
    - I was polishing my door key. The door was in a town that has changed its name twice.
    - I was saying words over in my own language. Somebody has to, or it will go.
    - I was hiding a visa. It came in April. I find that I am afraid to get off.
    grudges:
      freedom: "{Victim.short} had his papers, and meant to keep him afloat for ever"
      home: "{Victim.short} had got his father’s house for the price of a train ticket"
      protect: "{Victim.short} was about to have his sister sent back over the border"
    confessions:
    - “They will have to take me ashore for the trial?” says Zeman. “On to the land?” He goes to brush his coat.
    - Zeman signs the confession. At “Nationality” he stops, as always, and then he writes the name of the ship.
  - id: adeyemi
    name: Mrs Adeyemi
    role: cloth merchant
    portrait: art/ocean-liner/adeyemi.svg
    forms: {short: Mrs Adeyemi, he: she, him: her, his: her}
    says:
      at: ["{Time.at} I was {room.in}. That one is free.", "I was {room.in} {time.at}. My final offer."]
      alone: ["{Time.at} I was alone {room.in}. Not one customer.", "I had {room.the} to myself {time.at}. A monopoly."]
      with: ["I was with {other} {time.at}. No sale.", "{Time.at} I was with {other}. Do you want a receipt?"]
      noticed: ["I was {room.in} {time.at}. {State}. No extra charge.", "{Time.at} I was {room.in}, taking stock. {State}."]
      heard: ["{Other} was {room.in} {time.at}. I heard, free of charge.", "{Time.at} I heard {other}’s voice coming from {room.the}. Guaranteed."]
      never: ["I never entered {room.the} tonight. Where is the profit?", "Not once was I {room.in}. Not at any price."]
      apart: ["Never in one room with {other} tonight. No dealings.", "I shared no room with {other} all night. Bad credit."]
      crack:
      - Mrs Adeyemi rubs your evidence between finger and thumb, hunting for a flaw. “That is good cloth,” she admits.
      - She laughs until her earrings swing, and wipes her eyes. “Come and work for me. No? Then here is the real price.”
      - “One loose thread,” says Mrs Adeyemi, “and you had to pull it.” She sits, and is suddenly sixty.
      recall:
      - "I paid a little stowaway two oranges to say where she hides things. For two oranges I got only {sense}."
      - "Something is hidden on this ship. A laundress settled her bill with the clue, and I give it at cost: {sense}."
    secrets:
    - I was smelling a scrap of my husband’s shirt. I have sold forty miles of cloth, and I cannot part with four inches.
    - I was tearing up what people owe me. I do a few each year. If that gets out, I am finished.
    - I was learning to say “I am your cousin”. Grandmother was born in Bahia. Somebody there may have my face.
    grudges:
      freedom: "{Victim.short} had tied her to a partnership that only death could end"
      home: "{Victim.short} had cheated her out of the home that her grandmother built"
      protect: "{Victim.short} was about to have her son jailed for another man’s theft"
    confessions:
    - “I asked what it would cost me,” says Mrs Adeyemi, “and the answer was everything. It is the only time I did not haggle.”
    - Mrs Adeyemi rules two lines under her accounts, and gives you the book. “It balances. See that my girls are paid.”
  - id: lindqvist
    name: Mrs Lindqvist
    role: widow of Nils
    portrait: art/ocean-liner/lindqvist.svg
    forms: {short: Mrs Lindqvist, he: she, him: her, his: her}
    says:
      at: ["{Time.at} I was {room.in}. Nils would have liked it.", "I was {room.in} {time.at}. Nils always checked the time."]
      alone: ["{Time.at} I was alone {room.in}. No Nils, no anybody.", "I was {room.in} {time.at}. Nobody else. Not even Nils."]
      with: ["I was with {other} {time.at}. Nils said to mix.", "{Time.at} I was with {other}. Nils wouldn’t have minded."]
      noticed: ["I was {room.in} {time.at}. {State}. Nils would have tutted.", "{Time.at} I was {room.in}. {State}, as Nils preferred."]
      heard: ["{Other} was {room.in} {time.at}. I heard. Nils never would have.", "{Time.at} I heard {other}’s voice coming from {room.the}. Nils mumbled."]
      never: ["I never entered {room.the} tonight. Nils wouldn’t have, either.", "Not once was I {room.in}. It wasn’t on Nils’s list."]
      apart: ["Never in one room with {other} tonight. Nils would approve.", "I shared no room with {other} all night. Sorry, Nils."]
      crack:
      - Mrs Lindqvist turns to her left, to let Nils explain. It is a moment before she turns back.
      - “Forty-one years, and he always knew as well.” She pats your hand. “It is nice to be found out again.”
      - She wears two wedding rings, one much too large. She turns it all the way round, once.
      recall:
      - "I am knitting for a stowaway. Don’t tell. She has tucked something away, in a place that she knows by {sense}."
      - "Nils loved a treasure hunt. Well, a note came under my door, and it says to search by {sense}."
    secrets:
    - I was telling Nils about my day. He is in my handbag. I was to scatter him at Madeira, but we were having such a nice time.
    - I was chewing on Nils’s pipe. I don’t light it. It is only for the taste of being annoyed.
    - I had been laughing, and I found I had not thought of Nils for a whole hour. I was so ashamed.
    grudges:
      freedom: "{Victim.short} had been made her guardian, and meant to shut her away"
      home: "{Victim.short} had turned her off the island where Nils built their house"
      protect: "{Victim.short} was about to ruin her only grandson"
    confessions:
    - “Nils would have talked me out of it,” says Mrs Lindqvist. “I waited for him to. I gave him a good five minutes.”
    - Mrs Lindqvist asks for a moment at the rail, and opens her handbag to the wind. “He needn’t come where I am going.”
  - id: nina
    name: Nina Ferrante
    role: bride by post
    portrait: art/ocean-liner/nina.svg
    forms: {short: Nina, he: she, him: her, his: her}
    says:
      at: ["{Time.at} I was {room.in}. Is that allowed?", "I was {room.in} {time.at}. Me, from our village!"]
      alone: ["{Time.at} I was alone {room.in}. Is that allowed?", "Nobody but me {room.in} {time.at}. And I’ve six sisters!"]
      with: ["I was with {other} {time.at}. Was that wrong?", "{Time.at} I was with {other}. Wait till Mamma hears!"]
      noticed: ["I was {room.in} {time.at}. {State}. Is that usual?", "{Time.at} I was {room.in}. {State}! I’ll write home."]
      heard: ["{Other} was {room.in} {time.at}. I heard. Was that rude?", "{Time.at} I heard {other}’s voice coming from {room.the}. Sorry!"]
      never: ["I never went into {room.the} tonight. Are we allowed?", "I wasn’t {room.in} all night. Is it very grand?"]
      apart: ["I was never in a room with {other} tonight. Is that rude?", "Not once in a room with {other}. I wouldn’t dare!"]
      crack:
      - The blush starts at Nina’s collar and goes up like a sunrise. “It was my first one. Was it very bad?”
      - She looks at the photograph of the man she has married and never met. He is no help.
      - Nina’s chin trembles, and then, to the surprise of you both, sets hard. “Well. Now I know how it feels.”
      recall:
      - "I’ve been plaiting a stowaway’s hair. Is that allowed? She’s hidden something, and my only clue is {sense}."
      - "The stewardess found something that frightened her, and hid it. I asked where, but she only sobbed about {sense}."
    secrets:
    - I was practising being pleased to see my husband. His photograph is twenty years old. His aunt let it slip.
    - I was reading my husband’s letters again. I know the schoolmaster writes them for him. It’s the schoolmaster I love.
    - I was wearing trousers, under my skirt. I took such long steps!
    grudges:
      freedom: "{Victim.short} had paid her passage, and would own her until it was worked off"
      home: "{Victim.short} had taken the olive terraces, and emptied her village"
      protect: "{Victim.short} had sent for her youngest sister next"
    confessions:
    - “All my life I asked if things were allowed,” says Nina. “I knew that this wasn’t. It was so quiet, not asking.”
    - Nina gives you the photograph. “He’ll be on the dock, with a yellow flower. Please don’t let him stand there all day.”
  - id: khoury
    name: Émile Khoury
    role: dancing master
    portrait: art/ocean-liner/khoury.svg
    forms: {short: Émile, he: he, him: him, his: his}
    says:
      at: ["{Time.at} I was {room.in}. Two, three.", "I was {room.in} {time.at}, with perfect posture."]
      alone: ["{Time.at} I was alone {room.in}. Imagine: no partner!", "{Room.the}, {time.at}. Nobody but me, two, three."]
      with: ["{Time.at} I was with {other}. I let them lead.", "I was with {other} {time.at}. Two, three."]
      noticed: ["I was {room.in} {time.at}. {State}, two, three.", "{Time.at} I was {room.in}, on tiptoe. {State}."]
      heard: ["{Other} was {room.in} {time.at}. I heard. I know every footstep.", "{Time.at} I heard {other}’s voice coming from {room.the}. No rhythm."]
      never: ["These feet never entered {room.the}. Not one step.", "I was never {room.in} tonight. I sat that one out."]
      apart: ["Never in one room with {other}. My card was full.", "All night I shared no room with {other}. A sidestep."]
      crack:
      - For the first time since Beirut, Émile misses a beat. He bows. “Forgive me. That was your foot.”
      - The smile stays up a little longer, like the lanterns after a party. Then he takes it down.
      - “Ah, you lead,” says Émile. “I had forgotten how restful it is.” He lets his shoulders drop.
      recall:
      - "A little stowaway learns the waltz, standing on my shoes. She has hidden something. Her hint is {sense}."
      - "People whisper when they dance. A lady told me that something is hidden, and to follow {sense}."
    secrets:
    - I was bandaging my knees. They have been finished for six years. I dance on aspirin and manners.
    - I was inking my ankle, where the sock has gone. This is my only suit. I sleep beside it.
    - I was marking the steps of one tango. She promised me the rest of it in 1938. I take every ship, in case.
    grudges:
      freedom: "{Victim.short} kept him on a string, like a toy, and would never cut it"
      home: "{Victim.short} had taken his mother’s house by the sea, and left it to fall"
      protect: "{Victim.short} was about to stop the treatment that keeps his old partner alive"
    confessions:
    - “One should always know when the music has stopped,” says Émile. He offers the master-at-arms his arm, and they go out in step.
    - Émile straightens his tie. “Thirty years of going backwards, and smiling. Tonight I took one step forward.”
  - id: devlin
    name: Walt Devlin
    role: war correspondent
    portrait: art/ocean-liner/devlin.svg
    forms: {short: Devlin, he: he, him: him, his: his}
    says:
      at: ["Just the facts: I was {room.in} {time.at}.", "{Time.at} I was {room.in}. Quote me."]
      alone: ["Alone {room.in} {time.at}. Call it an exclusive.", "{Time.at} I was {room.in}. Nobody else. Slow news night."]
      with: ["I was with {other} {time.at}. No story there.", "{Time.at} I was with {other}. Off the record."]
      noticed: ["I was {room.in} {time.at}. Local colour: {state}.", "{Time.at} I was {room.in}. {State}. Hold the front page."]
      heard: ["{Other} was {room.in} {time.at}. Source: my own ears.", "{Time.at} I heard {other}’s voice coming from {room.the}. Nothing printable."]
      never: ["Never entered {room.the} all night. Not my beat.", "I was never {room.in} tonight. Print that."]
      apart: ["Never in one room with {other} tonight. No comment.", "Shared no room with {other} all night. Print that."]
      crack:
      - Devlin reads it through, hunting for a typo. “Two sources,” he says. “I used to be that good.”
      - He strikes a match, and watches it burn down to his fingers. “Okay. Run a correction.”
      - He has had that same tired grin through three wars. It picks this moment to go home.
      recall:
      - "My best source is a stowaway, aged eight. She’s buried a scoop somewhere, and all she’ll leak is {sense}."
      - "I got a tip on the ship’s phone. Something’s been stashed. Where? Here’s all I got: {sense}."
    secrets:
    - I had the shakes. Some little noise, and I was back at Anzio. It passes, if I count.
    - I was writing to my daughter. Nine hundred words a day for strangers, and I can’t get past “Dear Peggy”.
    - I was making notes for a story. The paper let me go in March. I don’t know what else to do with my hands.
    grudges:
      freedom: "{Victim.short} had owned his pen for years, and would not let him quit"
      home: "{Victim.short} had foreclosed on the farm that he dreamed of through three wars"
      protect: "{Victim.short} was about to sell the name of his informant to the secret police"
    confessions:
    - “Twenty years I stood by and took notes,” says Devlin. “Just once, I put the pencil down.”
    - Devlin hands you three typed pages. It is all there, and it is the best thing he ever wrote. “Don’t let them cut the end.”

  rooms:
  - id: chapel
    name: Chapel
    forms: {the: the chapel, in: in the chapel}
    box: {x: 7, y: 4.5, w: 26, h: 25}
    states: [the altar was draped, the altar was bare]
    places:
    - {name: Harmonium, senses: ["a wheeze of bellows, and half an amen", two pedals that sigh and a row of yellowed keys]}
    - {name: Vase of lilies, senses: ["a heavy sweetness, like weddings and funerals", "cool, waxy trumpets that leave pollen on a sleeve"]}
    - {name: Alms box, senses: [the clink of small kindnesses through a slot, "a little padlock, and the rattle of what the poor will get"]}
  - id: charts
    name: Chart Room
    forms: {the: the chart room, in: in the chart room}
    box: {x: 60, y: 4.5, w: 26, h: 25}
    states: [the skylight was open, the skylight was shut]
    places:
    - {name: Morse key, senses: ["three short taps, three long, three short", a little knob that stammers to other ships]}
    - {name: Telescope, senses: ["cold brass that slides out longer, and longer again", a long tube with one glass eye that brings the coast closer]}
    - {name: Signal flags, senses: ["a whole alphabet, made of cloth", "rolls of bunting, stiff from talking in the wind"]}
  - id: bar
    name: Cocktail Bar
    forms: {the: the bar, in: in the bar}
    box: {x: 7, y: 37.5, w: 26, h: 25}
    states: [the ceiling fan was on, the ceiling fan was off]
    places:
    - {name: Ice bucket, senses: [a small winter melting round a bottle, cubes that shift and numb the fingers]}
    - {name: Olive jar, senses: ["small slippery things, each with a heart of stone", "oil and brine, and the taste of a martini’s last bite"]}
    - {name: Roulette wheel, senses: ["one little ball, skittering towards somebody’s ruin", a long whirr that slows to red or black]}
  - id: ballroom
    name: Ballroom
    forms: {the: the ballroom, in: in the ballroom}
    box: {x: 33.5, y: 37.5, w: 26, h: 25}
    states: [the carpet was rolled up, the carpet was laid]
    places:
    - {name: Double bass, senses: ["one plucked note, so low that it is felt in the ribs", "a wooden waist, as tall as a dancing partner"]}
    - {name: Balloons, senses: ["a rubbery squeak, and then a bang", "a soft, jostling crowd, all holding somebody’s breath"]}
    - {name: Chandelier, senses: ["a hundred glass teardrops, shivering overhead", a high crystal tinkle that sways with the ship]}
  - id: nursery
    name: Nursery
    forms: {the: the nursery, in: in the nursery}
    box: {x: 60, y: 37.5, w: 26, h: 25}
    states: [the playpen was set up, the playpen was folded away]
    places:
    - {name: Doll’s house, senses: [a staircase just wide enough for two fingers, "a whole front wall that swings open, on very small beds"]}
    - {name: Toy train, senses: [a tin journey that always ends where it began, a buzz of clockwork and a tiny derailment]}
    - {name: Crayon box, senses: ["stubby sticks in paper jackets, the blue worn shortest", the smell of a first day at school and a scribbled sun]}
  - id: pool
    name: Swimming Hall
    forms: {the: the swimming hall, in: in the swimming hall}
    box: {x: 7, y: 70.5, w: 26, h: 25}
    states: [the pool was full, the pool was drained]
    places:
    - {name: Diving board, senses: ["a long, springy walk that ends in nothing", the twang and shudder that comes before a splash]}
    - {name: Towel stack, senses: ["soft, folded layers, waiting for wet shoulders", a fluffy pile still warm from the laundry]}
    - {name: Lifebelt, senses: ["a hard cork hug, with rope all round it", "a big ring, kept for throwing to a stranger"]}
  - id: barber
    name: Barber’s Shop
    forms: {the: the barber’s, in: in the barber’s}
    box: {x: 33.5, y: 70.5, w: 26, h: 25}
    states: [the mirrors were covered, the mirrors were uncovered]
    places:
    - {name: Shaving mug, senses: [a tickle of badger and a dab of foam, "warm lather, and the smell of a father’s cheek"]}
    - {name: Hair dryer, senses: ["a small, hot gale inside a helmet", a warm roar that drowns all gossip and sets a curl]}
    - {name: Wig stand, senses: [a full head of curls with nobody under them, "a cold wooden skull, wearing someone’s second youth"]}
  - id: baggage
    name: Baggage Room
    forms: {the: the baggage room, in: in the baggage room}
    box: {x: 60, y: 70.5, w: 26, h: 25}
    states: [the hoist was raised, the hoist was lowered]
    places:
    - {name: Salt cod crate, senses: ["a stiff, dry reek of the Newfoundland banks", "something flat and hard that used to swim, and smells of it"]}
    - {name: Bicycle, senses: [a tick of spokes and an oily chain, "a saddle, and the bright tring of a village postman"]}
    - {name: Hen coop, senses: ["a drowsy cluck, and a peck", "straw, and something smooth, warm and newly laid"]}

  events:
  - {name: The siren sounded, forms: {when: when the siren sounded, after: the siren sounded}}
  - {name: The big wave struck, forms: {when: when the big wave struck, after: the big wave struck}}
  - {name: The engines coughed, forms: {when: when the engines coughed, after: the engines coughed}}
  - {name: We crossed the Equator, forms: {when: when we crossed the Equator, after: we crossed the Equator}}
  - {name: The sister ship saluted, forms: {when: when the sister ship saluted, after: the sister ship saluted}}
  - {name: The loudspeakers squealed, forms: {when: when the loudspeakers squealed, after: the loudspeakers squealed}}
  - {name: The birth was announced, forms: {when: when the birth was announced, after: the birth was announced}}
  - {name: The whale nudged us, forms: {when: when the whale nudged us, after: the whale nudged us}}
  - {name: Lightning hit the mast, forms: {when: when lightning hit the mast, after: lightning hit the mast}}
  - {name: The fire bells rang, forms: {when: when the fire bells rang, after: the fire bells rang}}
  - {name: The anchor slipped, forms: {when: when the anchor slipped, after: the anchor slipped}}
  - {name: The seaplane roared over, forms: {when: when the seaplane roared over, after: the seaplane roared over}}
  - {name: The ship swerved, forms: {when: when the ship swerved, after: the ship swerved}}
  - {name: The stokers cheered, forms: {when: when the stokers cheered, after: the stokers cheered}}
  - {name: The bugle blew, forms: {when: when the bugle blew, after: the bugle blew}}
  - {name: The fireworks burst, forms: {when: when the fireworks burst, after: the fireworks burst}}

  belongings:
  - {name: White raincoat, someone: someone in a white raincoat, forms: {the: the white raincoat}}
  - {name: Panama hat, someone: someone in a Panama hat, forms: {the: the Panama hat}}
  - {name: Binoculars, someone: someone carrying binoculars, forms: {the: the pair of binoculars}}
  - {name: Paper garland, someone: someone in a paper garland, forms: {the: the paper garland}}
  - {name: Box camera, someone: someone carrying a box camera, forms: {the: the box camera}}
  - {name: Ukulele, someone: someone carrying a ukulele, forms: {the: the ukulele}}
  - {name: Red parasol, someone: someone carrying a red parasol, forms: {the: the red parasol}}
  - {name: Pineapple, someone: someone carrying a pineapple, forms: {the: the pineapple}}
  - {name: Silver mask, someone: someone in a silver mask, forms: {the: the silver mask}}
  - {name: Neptune’s trident, someone: someone carrying Neptune’s trident, forms: {the: Neptune’s trident}}

  exhibits:
    seen:
    - {title: The bellboy, text: "“{Who} was {room.in} {event.when}. I never forget a tipper.”"}
    - {title: The stewardess, text: "“{Event.when}, I saw {who} {room.in}, looking homesick.”"}
    - {title: The second officer, text: "“Sighted {who} {room.in}, {event.when}.”"}
    - {title: The band’s trumpeter, text: "“{Event.when}? {Who} was {room.in}. Sad eyes.”"}
    - {title: A deckhand, text: "“Through the porthole I saw {who} {room.in}, {event.when}.”"}
    - {title: The photographer’s proof, hidden: true, text: "At its edge, {who}, {room.in}. Taken {event.when}."}
    - {title: A champagne chit, hidden: true, text: "“Signed for {room.in}, {event.when}, by {who}.”"}
    - {title: A radiogram receipt, hidden: true, text: "“Handed to {who}, {room.in}, {event.when}. No reply.”"}
    - {title: A cadet’s sketchbook, hidden: true, text: "A tender profile: {who}, {room.in}, {event.when}."}
    - {title: The paging slip, hidden: true, text: "“Found {who} {room.in}, {event.when}. Message given.”"}
    only:
    - {title: The master-at-arms, text: "“{Event.when}, {who} was {room.in}. Nobody else.”"}
    - {title: The night nurse, text: "“{Who} was all alone {room.in} {event.when}, poor soul.”"}
    - {title: The purser, text: "“One passenger {room.in} {event.when}, and only one: {who}.”"}
    - {title: A muster sheet, hidden: true, text: "“{Room}, {event.when}: {who}. No others.”"}
    - {title: A print nobody bought, hidden: true, text: "{Who}, alone {room.in}. Taken {event.when}."}
    - {title: The pianist’s new song, hidden: true, text: "“For {who}, whom I saw alone {room.in} {event.when}.”"}
    pair:
    - {title: The wine steward, text: "“{Who} was {room.in} {event.when}. So was {other}.”"}
    - {title: The lift boy, text: "“{Event.when} I saw {who} and {other} {room.in}.”"}
    - {title: The ship’s florist, text: "“{Who} and {other}, {room.in}, {event.when}. I had hopes.”"}
    - {title: A souvenir portrait, hidden: true, text: "{Who} and {other}, {room.in}. Taken {event.when}."}
    - {title: A shared bill, hidden: true, text: "“Split by {who} and {other}, {room.in}, {event.when}.”"}
    empty:
    - {title: The fire patrol, text: "“Nobody was {room.in} {event.when}. It’s my job to be sure.”"}
    - {title: The bosun, text: "“I looked all round {room.the} {event.when}. Empty as the sea.”"}
    - {title: The ship’s carpenter, text: "“There was nobody {room.in} {event.when}. You could hear her creak.”"}
    - {title: A page of the night log, hidden: true, text: "“Inspected {room.the} {event.when}. Nobody present.”"}
    - {title: An undelivered radiogram, hidden: true, text: "“ALL FORGIVEN COME HOME.” Pencilled below: “Tried {room.the} {event.when}. Empty.”"}
    - {title: A wasted negative, hidden: true, text: "The whole of {room.the}, {event.when}, with nobody in it."}
    state:
    - {title: The electrician, text: "“I looked into {room.the} {event.when}. {State}.”"}
    - {title: The chief steward, text: "“{Event.when}, {room.in}, {state}. I know my ship.”"}
    - {title: The youngest cadet, text: "“{Room.in}, {event.when}, {state}. I wrote it down.”"}
    - {title: The mate’s rounds book, hidden: true, text: "“{Room}, {event.when}: {state}.”"}
    - {title: A strip of cine film, hidden: true, text: "A few frames of {room.the}, shot {event.when}. {State}."}
    alive:
    - {title: The radio officer, text: "“{Victim.short} was alive {event.when}, asking if anyone had cabled. Nobody had.”"}
    - {title: The switchboard girl, text: "“{Victim.short} was alive {event.when}. Rang me just to hear a voice.”"}
    - {title: The captain, text: "“{Event.when}, {victim.short} was alive, and asking how far we had come.”"}
    dead:
    - {title: A message in a bottle, hidden: true, text: "From a galley boy: “{Victim.short} was already dead {event.when}. I dare tell only the sea.”"}
    - {title: A leaf cut from the log, hidden: true, text: "“{Victim.short} already dead {event.when}. Passengers not to be alarmed.”"}
    - {title: An unsent radiogram, hidden: true, text: "From the purser to Lisbon: “{Victim.short} was already dead {event.when}. Please advise.”"}
    watch:
    - {title: A stopped wristwatch, text: "{Victim.short}’s. It broke at the moment of death, showing {time}."}
    - {title: The victim’s gold watch, text: "Engraved “Until we meet”. It stopped as {victim.short} died, and shows {time}."}
    watchFast:
    - {title: A cabin steward’s card, hidden: true, text: "“{Victim.short} would not change {victim.his} watch today. It is half an hour fast.”"}
    - {title: The navigator’s note, hidden: true, text: "“Checked {victim.short}’s watch at dinner: half an hour fast. In a hurry to arrive.”"}
    watchSlow:
    - {title: The ship’s jeweller’s tag, hidden: true, text: "Dated tonight: “{Victim.short}’s watch is half an hour slow. Salt air. Not mended.”"}
    - {title: A stewardess’s reminder, hidden: true, text: "“{Victim.short} keeps {victim.his} watch half an hour slow, to make the nights last.”"}
    watchRight:
    - {title: A time-signal slip, hidden: true, text: "“{Victim.short}’s watch checked against Greenwich tonight. It keeps ship’s time exactly.”"}
    - {title: A lost bet, hidden: true, text: "The navigator’s, paid at dinner: “{Victim.short}’s watch is exactly right.”"}
    scene:
    - {title: The surgeon’s lost page, hidden: true, text: "“{Victim.short} was killed {room.in}, beyond doubt, and moved afterwards.”"}
    - {title: A porter’s complaint, hidden: true, text: "“My trolley was used to move the body. The tracks show that {victim.short} was killed {room.in}.”"}
    taken:
    - {title: The purser’s loss report, hidden: true, text: "“{Weapon} vanished {event.when}. Only a passenger who was {room.in} just then can have had it.”"}
    - {title: A steward’s confession, hidden: true, text: "“I set {weapon} down for a moment {event.when}. One of those {room.in} took it.”"}
    lent:
    - {title: The lost property book, hidden: true, text: "“{Event.when}, {suspect} had {belonging.the}, by mistake. Returned to its owner straight after.”"}
    - {title: A forfeit card, hidden: true, text: "From the ship’s games: “{Suspect} had {belonging.the} {event.when}, and only then.”"}

  causes:
  - id: blow
    findings:
    - {title: The ship’s surgeon, text: "“One heavy blow to the head, and nothing else. It was quick.”"}
    - {title: The sick-bay log, text: "“Skull broken by something heavy. No other injury.”"}
    methods:
    - id: magnum
      label: Struck with the champagne magnum
      weapon: the champagne magnum
      deed: "The magnum was being saved for the first sight of Rio. {Culprit.short} took it by the neck, and it did not even break."
      unused: [{title: A wine steward’s apology, hidden: true, text: "“Our only magnum was left on the quay at Lisbon. I still see it there.”"}]
    - id: sextant
      label: Struck with the old sextant
      weapon: the old sextant
      deed: "{Culprit.short} used the old brass sextant, which had brought so many people safely home."
      unused: [{title: A museum’s thanks, hidden: true, text: "“The ship’s old sextant has reached us safely in Lisbon, and looks well under glass.”"}]
    - id: trophy
      label: Struck with the tango trophy
      weapon: the tango trophy
      deed: "The tango trophy is two silver dancers on a marble base. {Culprit.short} held it by the dancers."
      unused: [{title: The purser’s safe list, hidden: true, text: "“Tango trophy: locked in since Lisbon, seal unbroken. Nobody has been good enough.”"}]
  - id: needle
    findings:
    - {title: The surgeon’s certificate, text: "“Something was injected. One needle mark, and no other harm.”"}
    - {title: The victim’s wrist, text: "A needle has left one bead of blood. There is no other mark."}
    methods:
    - id: morphine
      label: Injected with morphine
      weapon: the morphine
      deed: "{Culprit.short} offered something for the seasickness. It was morphine, and {victim.short} said thank you."
      unused: [{title: The dispensary count, hidden: true, text: "Made after the death: “All morphine aboard is present, and sealed.”"}]
    - id: venom
      label: Injected with snake venom
      weapon: the snake venom
      deed: "The venom was on its way to São Paulo, to be made into a cure. {Culprit.short} needed very little of it."
      unused: [{title: A cargo amendment, hidden: true, text: "“The snake venom for São Paulo missed the ship. None aboard.”"}]
    - id: insulin
      label: Injected with insulin
      weapon: the insulin
      deed: "{Culprit.short} took {victim.short}’s hand, as if to make peace. The insulin was in the other."
      unused: [{title: A radiogram to Recife, hidden: true, text: "Sent yesterday: “NO INSULIN LEFT ABOARD STOP PLEASE HAVE SOME WAITING.”"}]
  - id: smothered
    findings:
    - {title: The nurse’s report, text: "“Smothered with something soft. There is no wound at all.”"}
    - {title: The surgeon’s first look, text: "“No wound, no poison. Something soft was held over the face.”"}
    methods:
    - id: cushion
      label: Smothered with a deckchair cushion
      weapon: the deckchair cushion
      deed: "{Victim.short} had dozed off, and looked almost kind. {Culprit.short} stood a long while, holding the deckchair cushion."
      unused: [{title: The deck steward’s tally, hidden: true, text: "“Every deckchair cushion locked away at sunset. The key has not left me.”"}]
    - id: flag
      label: Smothered with the Brazilian flag
      weapon: the Brazilian flag
      deed: "The flag of Brazil lay folded, ready for the harbour. {Culprit.short} used it, and folded it again, stars inward."
      unused: [{title: The bosun’s order, hidden: true, text: "“Our only Brazilian flag blew away off Madeira. Buy another before anyone notices.”"}]
    - id: quilt
      label: Smothered with the bridal quilt
      weapon: the bridal quilt
      deed: "It was the quilt from the bridal suite, which nobody had booked. {Culprit.short} left it tucked in at the edges."
      unused: [{title: A laundry list, hidden: true, text: "“Bridal quilt: left ashore for mending. No brides have asked for it.”"}]
  - id: shot
    findings:
    - {title: The surgeon’s dish, text: "In it lies the one bullet that did it. There was no other injury."}
    - {title: The captain’s report, text: "“Shot once, from close by. The engines must have covered the sound.”"}
    methods:
    - id: revolver
      label: Shot with the captain’s revolver
      weapon: the captain’s revolver
      deed: "The captain had kept a revolver through two wars, and never fired it. {Culprit.short} found that it worked."
      unused: [{title: The captain’s diary, hidden: true, text: "Last Sunday: “Dropped my revolver over the side. Slept well, for the first time since the convoys.”"}]
    - id: pistol
      label: Shot with the pearl-handled pistol
      weapon: the pearl-handled pistol
      deed: "{Victim.short} carried a pearl-handled pistol, being afraid of everyone. {Culprit.short} asked to admire it."
      unused: [{title: A customs receipt, hidden: true, text: "“One pearl-handled pistol, confiscated at Lisbon. It may be collected on return.”"}]

  motives:
    freedom:
    - {title: A luggage label, hidden: true, text: "Tied to {victim.short}’s door: “You will not own me one more day. Tonight I cut myself loose.”"}
    - {title: The victim’s pocket book, hidden: true, text: "“Someone begged again to be released. I said never. They said: then one of us dies.”"}
    - {title: A threat on a menu, hidden: true, text: "“I am doing this for nobody but myself. When you are dead, I shall be free.”"}
    home:
    - {title: A picture postcard, hidden: true, text: "Sent to {victim.short}: “I lived here once. You took it from me, and tonight you die for it.”"}
    - {title: An envelope of earth, hidden: true, text: "Addressed to {victim.short}: “All you left me of my home. Be buried in it.”"}
    - {title: The victim’s last cable, hidden: true, text: "“PASSENGER MEANS TO KILL ME OVER SOME PLACE THEY USED TO LIVE.”"}
    protect:
    - {title: A note on a dance card, hidden: true, text: "To {victim.short}: “Do as you like to me. But you will not live to harm that one.”"}
    - {title: An unsigned radiogram, hidden: true, text: "Handed in at dinner: “Do not be afraid. After tonight, {victim.short} can never hurt you.”"}
    - {title: A folded prayer, hidden: true, text: "“Forgive what I do tonight. It is not for myself. There is no other way to save them.”"}

  endings:
    empty:
      hint: One second story is set in a room where, I think, there was only the sound of the sea.
      reveals:
      - "{Culprit} gave you a true sorrow and a false room, hoping that you would be too kind to check. But {room.the} was empty {time.at}. {Culprit.he} was {scene.in}, with {victim.short}."
      - "It might have been {rival}, but {rival.he} was seen elsewhere. {Culprit} claimed to be {room.in} {time.at}, and there was nobody there at all. {Victim.short} was dying {scene.in}."
    cover:
      hint: Two passengers say that they were together. People are generous at sea. Was one of them seen alone?
      reveals:
      - "{Rival} had known {culprit} for five days, which at sea is a lifetime, and swore that they were together {time.at}. But {rival.short} was alone {room.in}, and {culprit.short} was {scene.in}."
      - "It is sweet to be needed, and when {culprit} needed an alibi, {rival} gave it gladly. But {time.at} there was only one passenger {room.in}. The other was {scene.in}."
    clock:
      hint: On this run we change the clocks almost every night. I would ask whether that watch was right.
      reveals:
      - "The watch stopped at {watch}, and pointed at {rival}. But it was half an hour adrift of the ship. {Victim.short} died {time.at}, when everyone can be placed but {culprit}."
      - "Between two continents, half an hour is easily lost. The watch said {watch}, but {victim.short} died {time.at}. {Culprit} was not {room.in} then, but {scene.in}."
    moved:
      hint: Nothing on a ship ends where it started, my friends. Perhaps not even the body.
      reveals:
      - "{Victim.short} made one more short voyage, from {scene.the} to {found.the}. {Culprit} thought it safe to admit being alone {scene.in} {time.at}. It was the very place, and the very time."
      - "The body lay {found.in}, and suspicion fell on {rival}. But {victim.short} died {scene.in} {time.at}, where {culprit}, by {culprit.his} own account, had been."
    coat:
      hint: The crew know passengers by what they wear and carry. On a gala night, such things change hands.
      reveals:
      - "The crew saw {belonging.the} {room.in} {time.at}, and everyone thought of {culprit}. But just then it was {rival} who had it. {Culprit.short}, whom nobody saw, was {scene.in}."
      - "{Rival} had {belonging.the} {time.at}, and without knowing it, made an alibi for {culprit} {room.in}. For that little while {culprit.short} was nobody at all, and went to {scene.the}."

  won: At dawn the mountains of Rio come up out of the sea. Anselmo brings coffee, and one cup too many. “I always grow fond of them,” he says.
  lost: The gangway goes down, and they all walk off into the sunlight, one of them a little faster. Anselmo strips the beds, and does not hum.
