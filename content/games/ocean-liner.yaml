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
    - "{Victim} was born in steerage, and spent sixty years climbing the stairs. Tonight he was found dead {room.in}."
  - id: roeder
    name: Baroness Roeder
    role: private banker
    portrait: art/ocean-liner/roeder.svg
    forms: {short: the Baroness, he: she, him: her, his: her}
    openings:
    - "{Victim} came aboard at Lisbon with forty trunks and no photographs. Halfway to Rio, she has been found dead {room.in}."
    - "The last waltz was saved for {victim}, and played to its end without her. They found her dead {room.in}."
    - "Every night, {victim} ordered two glasses and drank from one. Now she lies dead {room.in}, and nobody knows whom to cable."
    - "{Victim} knew what everyone aboard was worth. She has been found dead {room.in}, and the flying fish go on leaping."
  - id: voss
    name: Consul Voss
    role: dealer in favours
    portrait: art/ocean-liner/voss.svg
    forms: {short: Voss, he: he, him: him, his: his}
    openings:
    - "{Victim} could get anyone across any border, at a price. Found dead {room.in}, he has crossed the last for nothing."
    - "It is a warm night, a thousand miles from anyone’s home. {Victim} has been found dead {room.in}, his carnation still fresh."
    - "By dawn you will smell Brazil, and by noon everyone will have scattered. {Victim}, found dead {room.in}, will be last ashore."
    - "Half the ship owed {victim} a favour, and none of them a kindness. He lies dead {room.in}, under new stars."

  cast:
  - id: odete
    name: Odete Cruz
    role: torch singer
    portrait: art/ocean-liner/odete.svg
    forms: {short: Odete, he: she, him: her, his: her}
    says:
      at: ["{Time.at}, my heart, I was {room.in}.", "I was {room.in} {time.at}. The same old song.", "I was {room.in} {time.at}. Set that to music."]
      alone: ["{Time.at} I was alone {room.in}, my heart.", "{Room.the}, {time.at}, nobody but me. A solo.", "I was alone {room.in} {time.at}. An empty house."]
      with: ["I was with {other} {time.at}, my heart.", "{Time.at} I was with {other}. No love song, that.", "{Other} and I were together {time.at}. Call it a duet."]
      noticed: ["I was {room.in} {time.at}, my heart. {State}.", "{Time.at} I was {room.in}. {State}. I could sing it.", "I was {room.in} {time.at}. {State}. Such is life."]
      heard: ["{Other} was {room.in} {time.at}. I heard. A little flat.", "{Time.at} I heard {other}’s voice coming from {room.the}, my heart.", "I heard {other} {room.in} {time.at}. I never mistake a voice."]
      never: ["All night, my heart, I never entered {room.the}.", "I was never {room.in} tonight. Not for one verse.", "Not once tonight did I enter {room.the}. No booking."]
      apart: ["Never in one room with {other} tonight, my heart.", "{Other} and I shared no room all night. No duets.", "Not one room with {other} all night. Different songs."]
      crack:
      - Odete hums one low note, to see whether it will hold her. It will not. “From the top, then.”
      - “Thirty years I have sung about liars,” says Odete, “and I never learned how it is done.”
      - She takes off one earring, then the other, as she does when the house has gone home.
      - Odete looks about for the pianist, who always covers for her. “So. Unaccompanied.”
      - “You came in on the wrong note, my heart,” she says, and then, “No. It was I.”
      - She draws her shawl close, and her speaking voice turns out to be quite small.
      recall:
      - "I sing the little stowaway to sleep. She has hidden something, and when I ask where, she murmurs about {sense}."
      - "Someone sent up a request tonight, and it was no song. It said to search where there is {sense}."
      - "Since the bad news, my pianist cannot play. He hid something, my heart, and will speak only of {sense}."
      - "An old admirer in the galley has put something by for you. He is a poet, alas. He says to seek {sense}."
    secrets:
    - I was trying for my top note, very softly. It left me in Lisbon, like the others.
    - I was writing myself an admirer’s card. The roses every night? I pay for those.
    - I was holding a baby’s shoe. He would be twenty-six. I am told they were good people.
    - I was listening to my first record, in my head. That girl had never lost anything. How did she know?
    - I was mouthing the words of a jolly song about a donkey. I adore it. It would finish me.
    - I was being frightened. Before every show, for thirty years. They think the trembling is art.
    - I was hiding my mother’s letter. She thinks I teach in a convent. She is so proud.
    grudges:
      freedom: "{Victim.short} owned her voice for ten more years, and would not let her go"
      home: "{Victim.short} had pulled down the street where she was born"
      protect: "{Victim.short} was about to ruin a young man who has her eyes"
    confessions:
    - “All those songs where she only weeps,” says Odete. “I wanted one to end differently.” Then she sings, and the top note is there.
    - Odete pulls her shawl straight. “Do not look so sad, my heart. You were the first house in years that listened.”
    - “I sang it to the sea first, to hear how it sounded,” says Odete. “It sounded true. I have never been able to refuse a true song.”
    - Odete asks for the lights to be lowered. “No encore,” she says, and walks off before you can decide whether to clap.
    - “They will say that at last I have something to sing about.” Odete shuts her eyes. “My heart, I had plenty.”
  - id: teo
    name: Téo Santos
    role: beaten boxer
    portrait: art/ocean-liner/teo.svg
    forms: {short: Téo, he: he, him: him, his: his}
    says:
      at: ["{Time.at} I was {room.in}, champ.", "I was {room.in} {time.at}. No fancy footwork.", "I was {room.in} {time.at}, and that’s straight. No feint."]
      alone: ["{Time.at} I was {room.in}, champ. Nobody else there.", "I was alone {room.in} {time.at}. Shadow boxing.", "Just me {room.in} {time.at}. Nobody in my corner."]
      with: ["I was with {other} {time.at}, champ.", "{Time.at} I was with {other}. No punches thrown.", "{Other} and me were together {time.at}. Call it a draw."]
      noticed: ["I was {room.in} {time.at}, champ. {State}.", "{Time.at} I was {room.in}. {State}. My good eye saw.", "{Room.the}, {time.at}, I was there. {State}. No kidding."]
      heard: ["{Other} was {room.in} {time.at}. My good ear says so.", "{Time.at} I heard {other}’s voice coming from {room.the}, champ.", "I heard {other} {room.in} {time.at}. Clear as the bell."]
      never: ["I never went into {room.the}, champ. Not all night.", "{Room.the}? Never in it tonight. Not for one round.", "Never set foot {room.in} tonight. Ask any referee."]
      apart: ["Never in a room with {other} tonight, champ.", "{Other} and me, never one room all night. Opposite corners.", "Didn’t share a room with {other} all night. Different weights."]
      crack:
      - Téo takes it on the chin, as he has taken everything. You see him count to eight. “Good punch.”
      - He looks round for his corner, but the old man with the towel stayed in Lisbon. “All right. Stop the fight.”
      - The big hands open slowly on his knees. “I always drop my left,” he says.
      - “Never saw it coming,” says Téo, with real admiration. “Who trained you?”
      - Téo feels along his jaw, from habit, for the place where it landed. It landed lower down, on the left.
      - He takes the handkerchief from his pocket, looks at it, and tosses it gently on to the floor between you.
      recall:
      - "I’ve been slipping my dinner to a stowaway kid. She hid something, champ. I ask where, and I get this: {sense}."
      - "A stoker I spar with stashed something, and got scared. He said I’d know the spot by {sense}."
      - "The bellboy wanted my autograph, champ. He paid with a tip: something’s hidden, and you look for {sense}."
      - "I wrote this on my cuff so it’d stay. The cook says something’s been stashed, and to go by {sense}."
    secrets:
    - I was learning my letters. I want to read my mother the paper myself, and leave out the bad part.
    - I was practising saying “I lost”. The whole street’s coming to the dock. They’ve hired a band.
    - I was trying to remember my little girl’s name. It came back. It takes longer since Madrid.
    - I was sewing a doll’s dress. You can’t go home with nothing. These hands take an hour a button.
    - I was praying for the fellow who beat me. He’s nineteen. He thinks it’s always like that.
    - I was feeding a moth sugar off my thumb. It’s nice when something isn’t scared of me.
    - I was counting the prize money again. After the manager’s cut, it comes to one pair of shoes.
    grudges:
      freedom: "{Victim.short} had bought his contract, and would make him fight until he was blind"
      home: "{Victim.short} had cleared the hill where he grew up, to build a hotel"
      protect: "{Victim.short} meant to put his kid brother in the ring with a killer"
    confessions:
    - “Sixty-one fights,” says Téo, “and I never hated anybody.” He holds out his wrists, as if to have them taped.
    - Téo nods for a long time. “Could somebody get word to the dock? Tell the band they can go home.”
    - “All my life, somebody rang a bell and I stopped,” says Téo. “I kept listening for it.”
    - Téo takes off his champion’s ring, which needs some work. “For my little girl. Tell her I went the distance.”
    - “They paid me to stay down in Lisbon, and I stayed down,” says Téo. “Tonight I got up. I should have stayed down.”
  - id: mori
    name: Professor Mori
    role: astronomer
    portrait: art/ocean-liner/mori.svg
    forms: {short: Mori, he: she, him: her, his: her}
    says:
      at: ["{Time.at} I was {room.in}, circling the sun.", "On this small planet, {time.at}, I was {room.in}.", "My position {time.at}? I was {room.in}. Do plot it."]
      alone: ["{Time.at} I was alone {room.in}, like the moon.", "I was {room.in} {time.at}. Nobody else. Deep space.", "{Time.at}, {room.the} held only me. A lone star."]
      with: ["{Time.at} I was with {other}. A conjunction!", "I was with {other} {time.at}. Stardust, both of us.", "{Other} and I were together {time.at}. A double star!"]
      noticed: ["I was {room.in} {time.at}. {State}. What a universe!", "{Time.at} I was {room.in}. {State}, clear as Sirius.", "Observed {room.in} {time.at}, by me: {state}."]
      heard: ["{Other} was {room.in} {time.at}. Unseen, like Neptune, but heard.", "{Time.at} I heard {other}’s voice coming from {room.the}. A faint signal!", "I heard {other} {room.in} {time.at}. Sound is so slow!"]
      never: ["All night, my orbit never once entered {room.the}.", "I was never {room.in} tonight. Nor on Mars.", "At no time tonight was I {room.in}. Uncharted!"]
      apart: ["{Other} and I never shared a room tonight. Different orbits.", "Never in one room with {other} tonight. Sun and moon!", "All night, {other} and I shared no room. Light years!"]
      crack:
      - The Professor looks up, from habit, and finds only a ceiling. “Ah,” she says. “Eclipsed.”
      - “Light always arrives in the end,” says Professor Mori. “I tell my students that it is a comfort.”
      - She is delighted, for a moment, by how neatly it fits. Then she remembers whom it fits.
      - “One awkward observation,” sighs the Professor, “and there goes a perfectly beautiful theory.”
      - Professor Mori checks your working twice, on her glove. She gives you full marks, very quietly.
      - “Some stars go on shining long after they are finished,” she says. “I had hoped to manage until Rio.”
      recall:
      - "I am teaching a small stowaway the stars. She has hidden a treasure, and set me a riddle: {sense}."
      - "Someone has written in my star atlas. Something is hidden aboard, it says, and I should steer by {sense}."
      - "The lookout and I share the night sky. He says that something is hidden, and gave one bearing: {sense}."
      - "One finds dark bodies by their effects. A cadet has hidden something, and turns pale at any mention of {sense}."
    secrets:
    - I was reading my horoscope. It said that I would meet somebody. It has said so since 1931.
    - I was counting my own fingers at arm’s length. My eyes are going. I want to see the Southern Cross first.
    - I was making a wish. I know exactly what a shooting star is, and I make one anyway.
    - I was drafting an apology to a comet. I named it after my professor, and he had only held my coat.
    - I was working out where the moon is, over Nagano. My sister and I agreed to look. She died in May.
    - I was correcting my famous paper. There is a mistake on page two. In twenty years, nobody has read that far.
    - I was keeping my eyes shut. Forty years an astronomer, and I am afraid of the dark.
    grudges:
      freedom: "{Victim.short} held her to a bond, and would never let her return to her own work"
      home: "{Victim.short} had bought her family’s valley, and drowned it behind a dam"
      protect: "{Victim.short} was about to destroy her best student"
    confessions:
    - “From far enough away, it has not happened yet,” says the Professor. “On Vega, I am still a good woman for twenty-five years.”
    - Professor Mori asks which way the cell will face. Told south, she thanks you, and seems to mean it.
    - “I can tell you every eclipse for a thousand years,” says the Professor. “I did not see this one until I was standing in it.”
    - Professor Mori gives you her pocket telescope. “There is a comet due in 1986. Somebody ought to be there to meet it.”
    - “I have always said that we are too small to matter,” says the Professor. “It is a dreadful way to be proved wrong.”
  - id: zeman
    name: Viktor Zeman
    role: man without a country
    portrait: art/ocean-liner/zeman.svg
    forms: {short: Zeman, he: he, him: him, his: his}
    says:
      at: ["{Time.at} I was {room.in}. You may stamp that.", "Whereabouts {time.at}: {room.the}. Signed, in triplicate.", "I declare that {time.at} I was {room.in}."]
      alone: ["{Time.at} I was alone {room.in}. My own small republic.", "{Room.the}, {time.at}. Population: myself, and nobody else.", "I was {room.in} {time.at}. Accompanying persons: none."]
      with: ["{Time.at} I was with {other}. No visa required.", "I was with {other} {time.at}. You may stamp that.", "{Time.at} I was with {other}. Kindly attach both photographs."]
      noticed: ["I was {room.in} {time.at}. Anything to declare? {State}.", "{Time.at} I was {room.in}. Distinguishing marks: {state}.", "I, the undersigned, was {room.in} {time.at}. {State}."]
      heard: ["{Other} was {room.in} {time.at}. I heard. Sound needs no passport.", "{Time.at} I heard {other}’s voice coming from {room.the}. Stamp that.", "I heard {other} {room.in} {time.at}. Witnessed, both ears."]
      never: ["All night I never entered {room.the}. Nor applied to.", "I was never {room.in} tonight. One more closed border.", "Entries into {room.the} tonight: none. Inspect my passport."]
      apart: ["Never in one room with {other} tonight. No diplomatic relations.", "All night, {other} and I shared no room. Separate queues.", "Rooms shared with {other} tonight: none. See overleaf."]
      crack:
      - Zeman has been refused at nineteen borders, and knows the look. He reaches for a suitcase that is not there.
      - “So my papers are not in order.” He smiles a little. “It is almost like coming home.”
      - He unfolds his statement along its worn creases, finds the fault, and initials it for you.
      - “At which window do I appeal?” asks Zeman. Then, gently, “No, I know. It has just closed.”
      - Zeman turns out his pockets, though nobody has asked. He has found that it saves time.
      - “You are the first official who has read to the end,” says Zeman. He seems rather touched.
      recall:
      - "There is a stowaway child, a colleague of mine. She has hidden something. The only address she gives is {sense}."
      - "Three years aboard, and the crew tell me things. One has hidden some contraband, and marks the spot by {sense}."
      - "I fill in forms for the crew. One has hidden something, and the box marked “Where” says only this: {sense}."
      - "A note has reached me, unsigned and unstamped. Something is hidden. Applicants are directed to {sense}."
    secrets:
    - I was polishing my door key. The door was in a town that has changed its name twice.
    - I was saying words over in my own language. Somebody has to, or it will go.
    - I was hiding a visa. It came in April. I find that I am afraid to get off.
    - I was watering a geranium, in my pocket. It has a spoonful of my country round its roots. I am a landowner.
    - I was humming our anthem. I never liked it. But the other man who knew it has died.
    - I was drawing the tram map of my city. I have lost the stop after the bakery. I lived there.
    - I was addressing a postcard to myself. The purser looks so sorry when there is nothing.
    grudges:
      freedom: "{Victim.short} had his papers, and meant to keep him afloat for ever"
      home: "{Victim.short} had got his father’s house for the price of a train ticket"
      protect: "{Victim.short} was about to have his sister sent back over the border"
    confessions:
    - “They will have to take me ashore for the trial?” says Zeman. “On to the land?” He goes to brush his coat.
    - Zeman signs the confession. At “Nationality” he stops, as always, and then he writes the name of the ship.
    - “A cell,” says Zeman, trying the word. “With a number, on a street? Then people could write to me.”
    - “For nine years, every office has told me that I do not exist,” says Zeman. “I began to think that nobody would have done it.”
    - Zeman has already packed. “I waited in every queue,” he says. “I should like it noted that I pushed in only once.”
  - id: adeyemi
    name: Mrs Adeyemi
    role: cloth merchant
    portrait: art/ocean-liner/adeyemi.svg
    forms: {short: Mrs Adeyemi, he: she, him: her, his: her}
    says:
      at: ["{Time.at} I was {room.in}. That one is free.", "I was {room.in} {time.at}. My final offer.", "I was {room.in} {time.at}. Take it or leave it."]
      alone: ["{Time.at} I was alone {room.in}. Not one customer.", "I had {room.the} to myself {time.at}. A monopoly.", "Only I was {room.in} {time.at}. Sole proprietor."]
      with: ["I was with {other} {time.at}. No sale.", "{Time.at} I was with {other}. Do you want a receipt?", "I kept {other} company {time.at}. I should have charged."]
      noticed: ["I was {room.in} {time.at}. {State}. No extra charge.", "{Time.at} I was {room.in}, taking stock. {State}.", "{Time.at} I was {room.in}. {State}. Write that down, child."]
      heard: ["{Other} was {room.in} {time.at}. I heard, free of charge.", "{Time.at} I heard {other}’s voice coming from {room.the}. Guaranteed.", "I heard {other} {room.in} {time.at}. Market ears, child."]
      never: ["I never entered {room.the} tonight. Where is the profit?", "Not once tonight was I {room.in}. Not at any price.", "{Room.the} had none of my custom. Never entered it tonight."]
      apart: ["Never in one room with {other} tonight. No dealings.", "I shared no room with {other} all night. Bad credit.", "Not one room with {other} all night. Check my books."]
      crack:
      - Mrs Adeyemi rubs your evidence between finger and thumb, hunting for a flaw. “That is good cloth,” she admits.
      - She laughs until her earrings swing, and wipes her eyes. “Come and work for me. No? Then here is the real price.”
      - “One loose thread,” says Mrs Adeyemi, “and you had to pull it.” She sits, and is suddenly sixty.
      - “I told them that dye would run,” says Mrs Adeyemi, of her own story. “Very well. You may have a refund.”
      - Mrs Adeyemi reties her headcloth, taller than before. If she must come down, she will do it from a height.
      - She begins to walk away, as she has from ten thousand bargains. For the first time, nobody calls her back.
      recall:
      - "I paid a little stowaway two oranges to say where she hides things. For two oranges I got only {sense}."
      - "Something is hidden on this ship. A laundress settled her bill with the clue, and I give it at cost: {sense}."
      - "The ship’s tailor owes me for thread. He says that something is hidden, and his first instalment is {sense}."
      - "Gossip is stock, child, and this is fresh. A steward has hidden something. Ask for {sense}."
    secrets:
    - I was smelling a scrap of my husband’s shirt. I have sold forty miles of cloth, and I cannot part with four inches.
    - I was tearing up what people owe me. I do a few each year. If that gets out, I am finished.
    - I was learning to say “I am your cousin”. Grandmother was born in Bahia. Somebody there may have my face.
    - I was letting out a wedding dress. My daughter married without me. I was too proud, and I still had it made.
    - I was adding on my fingers. The great Mrs Adeyemi! I have never been able to do it any other way.
    - I was being seasick, with dignity. I own shares in three ships. It must not be known.
    - I was rehearsing “I was wrong”, for my sister. Eleven years, over a yard of blue. It was her yard.
    grudges:
      freedom: "{Victim.short} had tied her to a partnership that only death could end"
      home: "{Victim.short} had cheated her out of the home that her grandmother built"
      protect: "{Victim.short} was about to have her son jailed for another man’s theft"
    confessions:
    - “I asked what it would cost me,” says Mrs Adeyemi, “and the answer was everything. It is the only time I did not haggle.”
    - Mrs Adeyemi rules two lines under her accounts, and gives you the book. “It balances. See that my girls are paid.”
    - “I have never given short measure,” says Mrs Adeyemi, “and I will not begin now. It was I. All of it, to the last inch.”
    - Mrs Adeyemi unties the keys from her waist, one by one. She had not known how much they weighed. “So light,” she says, displeased.
    - “Measure twice, my mother said, for you cannot uncut.” Mrs Adeyemi smooths her lap. “I measured three times.”
  - id: lindqvist
    name: Mrs Lindqvist
    role: widow of Nils
    portrait: art/ocean-liner/lindqvist.svg
    forms: {short: Mrs Lindqvist, he: she, him: her, his: her}
    says:
      at: ["{Time.at} I was {room.in}. Nils would have liked it.", "I was {room.in} {time.at}. Nils always checked the time.", "I was {room.in} {time.at}, dear. I must tell Nils."]
      alone: ["{Time.at} I was alone {room.in}. No Nils, no anybody.", "I was {room.in} {time.at}. Nobody else. Not even Nils.", "Only me {room.in} {time.at}. One gets used to it."]
      with: ["I was with {other} {time.at}. Nils said to mix.", "{Time.at} I was with {other}. Nils wouldn’t have minded.", "{Other} and I were together {time.at}. Don’t sulk, Nils."]
      noticed: ["I was {room.in} {time.at}. {State}. Nils would have tutted.", "{Time.at} I was {room.in}. {State}, as Nils preferred.", "{Time.at} I was {room.in}. {State}. Nils never noticed things."]
      heard: ["{Other} was {room.in} {time.at}. I heard. Nils never would have.", "{Time.at} I heard {other}’s voice coming from {room.the}. Nils mumbled.", "I heard {other} {room.in} {time.at}. Nils says I’m nosy."]
      never: ["I never entered {room.the} tonight. Nils wouldn’t have, either.", "I was never {room.in} tonight. Not on Nils’s list.", "I never once went into {room.the} tonight. Ask Nils."]
      apart: ["Never in one room with {other} tonight. Nils would approve.", "I shared no room with {other} all night. Sorry, Nils.", "Not one room with {other} all night. Nils did our mingling."]
      crack:
      - Mrs Lindqvist turns to her left, to let Nils explain. It is a moment before she turns back.
      - “Forty-one years, and he always knew as well.” She pats your hand. “It is nice to be found out again.”
      - She wears two wedding rings, one much too large. She turns it all the way round, once.
      - Mrs Lindqvist drops a stitch, looks at it, and quietly unravels the whole row.
      - “Oh, do be quiet, Nils,” she tells her handbag. “I know that you said so.”
      - She hunts for a peppermint, and brings out two, as always. After a moment, she gives you his.
      recall:
      - "I am knitting for a stowaway. Don’t tell. She has tucked something away, in a place that she knows by {sense}."
      - "Nils loved a treasure hunt. Well, a note came under my door, and its one clue is {sense}."
      - "People tell a widow anything. The stewardess has hidden something, poor lamb, and keeps on about {sense}."
      - "Nils did the clues, and I did the pencil. The lift boy says that something is hidden, and the clue is {sense}."
    secrets:
    - I was telling Nils about my day. He is in my handbag. I was to scatter him at Madeira, but we were having such a nice time.
    - I was chewing on Nils’s pipe. I don’t light it. It is only for the taste of being annoyed.
    - I had been laughing, and I found I had not thought of Nils for a whole hour. I was so ashamed.
    - I was winding Nils’s watch. He wound it last on the Tuesday, and if it never stops, it is still his winding.
    - I was finishing Nils’s detective story. His bookmark was ten pages from the end. He had quite the wrong man.
    - I was trying on lipstick. A retired dentist has asked me to tea. I haven’t known how to tell Nils.
    - I was casting on another sock for Nils. I know, dear. But my hands only know the one size.
    grudges:
      freedom: "{Victim.short} had been made her guardian, and meant to shut her away"
      home: "{Victim.short} had turned her off the island where Nils built their house"
      protect: "{Victim.short} was about to ruin her only grandson"
    confessions:
    - “Nils would have talked me out of it,” says Mrs Lindqvist. “I waited for him to. I gave him a good five minutes.”
    - Mrs Lindqvist asks for a moment at the rail, and opens her handbag to the wind. “He needn’t come where I am going.”
    - “I laid out my black again this morning,” says Mrs Lindqvist, “and I thought, it does seem a waste, for just the one.”
    - Mrs Lindqvist gives you her knitting. “It only wants the toe. I did one thing without asking Nils, you see, and look.”
    - “The worst is that I can’t tell him,” says Mrs Lindqvist. She has put the handbag down, some way off. “I tell him everything.”
  - id: nina
    name: Nina Ferrante
    role: bride by post
    portrait: art/ocean-liner/nina.svg
    forms: {short: Nina, he: she, him: her, his: her}
    says:
      at: ["{Time.at} I was {room.in}. Is that allowed?", "I was {room.in} {time.at}. Me, from our village!", "I was {room.in} {time.at}. Cross my heart!"]
      alone: ["{Time.at} I was alone {room.in}. Is that allowed?", "Nobody but me {room.in} {time.at}. And I’ve six sisters!", "{Time.at} I was {room.in}, all by myself. Imagine!"]
      with: ["I was with {other} {time.at}. Was that wrong?", "{Time.at} I was with {other}. Wait till Mamma hears!", "{Other} and I were together {time.at}. Should I have curtsied?"]
      noticed: ["I was {room.in} {time.at}. {State}. Is that usual?", "{Time.at} I was {room.in}. {State}! I’ll write home.", "I was {room.in} {time.at}. {State}. I didn’t touch anything!"]
      heard: ["{Other} was {room.in} {time.at}. I heard. Was that rude?", "{Time.at} I heard {other}’s voice coming from {room.the}. Sorry!", "I heard {other} {room.in} {time.at}. I didn’t mean to!"]
      never: ["I never went into {room.the} tonight. Are we allowed?", "I was never {room.in} tonight. Is it very grand?", "Not once tonight was I {room.in}. Should I have been?"]
      apart: ["I was never in a room with {other} tonight. Is that rude?", "Not once in a room with {other} tonight. I wouldn’t dare!", "{Other} and I never shared a room tonight. Did I offend?"]
      crack:
      - The blush starts at Nina’s collar and goes up like a sunrise. “It was my first one. Was it very bad?”
      - She looks at the photograph of the man she has married and never met. He is no help.
      - Nina’s chin trembles, and then, to the surprise of you both, sets hard. “Well. Now I know how it feels.”
      - Nina crosses herself, then uncrosses her fingers. “Mamma said that it would show on my face.”
      - “Will it go on my papers?” whispers Nina. “They were so clean.”
      - She opens her phrase book, and turns page after page. It has nothing for this. She shuts it.
      recall:
      - "I’ve been plaiting a stowaway’s hair. Is that allowed? She’s hidden something, and my only clue is {sense}."
      - "The stewardess found something that frightened her, and hid it. I asked where, but she only sobbed about {sense}."
      - "The laundry girl is from near our village! She’s hidden something, and she says to think of {sense}."
      - "A waiter is teaching me Portuguese. He’s hidden something, and today’s lesson was how to say {sense}."
    secrets:
    - I was practising being pleased to see my husband. His photograph is twenty years old. His aunt let it slip.
    - I was reading my husband’s letters again. I know the schoolmaster writes them for him. It’s the schoolmaster I love.
    - I was wearing trousers, under my skirt. I took such long steps!
    - I was eating the wedding sweets. They’re for his family. There were two hundred when I left, and now there are nine.
    - I was trying out my new name. I said it ten times, and I didn’t turn round once.
    - I was smelling the rosemary from our wall. It’s nearly stopped. I only allow myself one breath a day.
    - I was doing algebra. I had to leave school at twelve, and I never found out what x was.
    grudges:
      freedom: "{Victim.short} had paid her passage, and would own her until it was worked off"
      home: "{Victim.short} had taken the olive terraces, and emptied her village"
      protect: "{Victim.short} meant to marry off her youngest sister next"
    confessions:
    - “All my life I asked if things were allowed,” says Nina. “I knew that this wasn’t. It was so quiet, not asking.”
    - Nina gives you her husband’s photograph. “He’ll be on the dock, with a yellow flower. Please don’t let him stand there all day.”
    - “I was married to a photograph, and sent off like a parcel,” says Nina. “This is the first thing that I ever did myself. I wish it were nicer.”
    - Nina unpicks the coin that was sewn into her hem for emergencies. “Is this one?” she asks.
    - “Write to Mamma that I arrived safely,” says Nina. “Say that it’s a big stone house, and that they never let me go out alone.”
  - id: khoury
    name: Émile Khoury
    role: dancing master
    portrait: art/ocean-liner/khoury.svg
    forms: {short: Émile, he: he, him: him, his: his}
    says:
      at: ["{Time.at} I was {room.in}. Two, three.", "I was {room.in} {time.at}, with perfect posture.", "{Time.at} I was {room.in}. Chin up, and smile."]
      alone: ["{Time.at} I was alone {room.in}. Imagine: no partner!", "{Room.the}, {time.at}. Nobody but me, two, three.", "I was {room.in} {time.at}, quite alone. A wallflower!"]
      with: ["{Time.at} I was with {other}, who would lead.", "I was with {other} {time.at}. Two, three.", "{Other} and I were together {time.at}. No toes were harmed."]
      noticed: ["I was {room.in} {time.at}. {State}, two, three.", "{Time.at} I was {room.in}, on tiptoe. {State}.", "I was {room.in} {time.at}. {State}. And turn!"]
      heard: ["{Other} was {room.in} {time.at}. I heard. I know every footstep.", "{Time.at} I heard {other}’s voice coming from {room.the}. No rhythm.", "I heard {other} {room.in} {time.at}. Slightly behind the beat."]
      never: ["These feet never entered {room.the} tonight. Not one step.", "I was never {room.in} tonight. I sat that one out.", "All night, not one step into {room.the}. Not even backwards."]
      apart: ["Never in one room with {other} tonight. My card was full.", "All night I shared no room with {other}. A sidestep.", "No room held both {other} and me tonight. Alas, no waltz."]
      crack:
      - For the first time since Beirut, Émile misses a beat. He bows. “Forgive me. That was your foot.”
      - The smile stays up a little longer, like the lanterns after a party. Then he takes it down.
      - “Ah, you lead,” says Émile. “I had forgotten how restful it is.” He lets his shoulders drop.
      - Émile turns, beautifully, and finds that you are there as well. “You have had lessons,” he says.
      - “One, two,” says Émile, and for the life of him he cannot think what comes next.
      - He looks down at his feet, which he has spent thirty years telling people never to do.
      recall:
      - "A little stowaway learns the waltz, standing on my shoes. She has hidden something. Her hint is {sense}."
      - "People whisper when they dance. A lady told me that something is hidden, and to follow {sense}."
      - "The drummer has hidden something, and it is ruining his tempo. Between numbers he mutters about {sense}."
      - "Someone has written across my dance card. Something is hidden, it seems, and my next partner is {sense}."
    secrets:
    - I was bandaging my knees. They have been finished for six years. I dance on aspirin and manners.
    - I was inking my ankle, where the sock has gone. This is my only suit. I sleep beside it.
    - I was marking the steps of one tango. She promised me the rest of it in 1938. I take every ship, in case.
    - I was darkening my moustache with a burnt cork. The company retires us at fifty. I have been forty-nine for some time.
    - "I was reading my notes on the ladies: birthdays, dead husbands, names of dogs. They think I simply remember."
    - I was whispering my mother’s recipes. The ladies believe I am a count from Paris. We had a bakery.
    - I was moving just anyhow, with my elbows out. No steps at all. It was heaven.
    grudges:
      freedom: "{Victim.short} kept him on a string, like a toy, and would never cut it"
      home: "{Victim.short} had taken his mother’s house by the sea, and left it to fall"
      protect: "{Victim.short} was about to stop the treatment that keeps his old partner alive"
    confessions:
    - “One should always know when the music has stopped,” says Émile. He offers the master-at-arms his arm, and they go out in step.
    - Émile straightens his tie. “Thirty years of going backwards, and smiling. Tonight I took one step forward.”
    - “It is all in the timing,” says Émile. “I have told them so for years. I wish that I had been a worse teacher.”
    - Émile unlaces his dancing shoes and sets them side by side. Without them he is a small, tired man, whom you would have liked.
    - “There is a Mrs Abbott, whom nobody ever asks,” says Émile. “I had promised her tomorrow’s foxtrot. Would one of you be so kind?”
  - id: devlin
    name: Walt Devlin
    role: war correspondent
    portrait: art/ocean-liner/devlin.svg
    forms: {short: Devlin, he: he, him: him, his: his}
    says:
      at: ["Just the facts: I was {room.in} {time.at}.", "{Time.at} I was {room.in}. Quote me.", "I was {room.in} {time.at}. There’s your dateline."]
      alone: ["Alone {room.in} {time.at}. Call it an exclusive.", "{Time.at} I was {room.in}. Nobody else. Slow news night.", "Only me {room.in} {time.at}. Circulation: one."]
      with: ["I was with {other} {time.at}. No story there.", "{Time.at} I was with {other}. Off the record.", "{Other} and I were together {time.at}. Shared byline."]
      noticed: ["I was {room.in} {time.at}. Local colour: {state}.", "{Time.at} I was {room.in}. {State}. Hold the front page.", "I was {room.in} {time.at}. {State}. End of bulletin."]
      heard: ["{Other} was {room.in} {time.at}. Source: my own ears.", "{Time.at} I heard {other}’s voice coming from {room.the}. Nothing printable.", "Heard {other} {room.in} {time.at}. That’s first-hand."]
      never: ["Never entered {room.the} all night. Not my beat.", "I was never {room.in} tonight. Print that.", "Not once tonight was I {room.in}. Full denial."]
      apart: ["Never in one room with {other} tonight. No comment.", "Shared no room with {other} all night. Print that.", "{Other} and I never shared a room tonight. Separate columns."]
      crack:
      - Devlin reads it through, hunting for a typo. “Two sources,” he says. “I used to be that good.”
      - He strikes a match, and watches it burn down to his fingers. “Okay. Run a correction.”
      - He has had that same tired grin through three wars. It picks this moment to go home.
      - “Scooped,” says Devlin. “By amateurs.” He pushes back his hair, and looks almost happy.
      - Devlin takes the pencil from behind his ear, and draws one neat line through himself.
      - “I’ve asked that question in eleven countries,” says Devlin. “So this is what the other chair is like.”
      recall:
      - "My best source is a stowaway, aged eight. She’s buried a scoop somewhere, and all she’ll leak is {sense}."
      - "I got a tip on the ship’s phone. Something’s been stashed. Where? Here’s all I got: {sense}."
      - "The radio man talks, if you bring coffee. Somebody’s hidden something, and the whole dispatch reads: {sense}."
      - "Always ask the night cleaner. She says there’s something tucked away, and I should chase up {sense}."
    secrets:
    - I had the shakes. Some little noise, and I was back at Anzio. It passes, if I count.
    - I was writing to my daughter. Nine hundred words a day for strangers, and I can’t get past “Dear Peggy”.
    - I was making notes for a story. The paper let me go in March. I don’t know what else to do with my hands.
    - I was going over the names. Every boy I ever interviewed who didn’t get home. I like to keep the spelling right.
    - I was writing a book for children. It’s about a duck. Nothing happens to the duck. That’s the whole point.
    - I was looking at my prize photograph. I got the picture, see. I could have got the kid a blanket.
    - I was holding a private’s letter to his girl. Ten years, undelivered. While I’ve got it, he’s still got something to say.
    grudges:
      freedom: "{Victim.short} had owned his pen for years, and would not let him quit"
      home: "{Victim.short} had foreclosed on the farm that he dreamed of through three wars"
      protect: "{Victim.short} was about to sell the name of his informant to the secret police"
    confessions:
    - “Twenty years I stood by and took notes,” says Devlin. “Just once, I put the pencil down.”
    - Devlin hands you three typed pages. It is all there, and it is the best thing he ever wrote. “Don’t let them cut the end.”
    - “Who, what, where, when,” says Devlin. “You got them all. It’s the why that never fits the column.”
    - Devlin looks out at the water. “Three wars, and I never hurt a soul. It took a pleasure cruise.”
    - “Spell it right, and keep it off the front page,” says Devlin. “Peggy only reads the front page. She looks for my name.”

  rooms:
  - id: chapel
    name: Chapel
    forms: {the: the chapel, in: in the chapel}
    box: {x: 7, y: 4.5, w: 26, h: 25}
    states: [the altar was draped, the altar was bare]
    places:
    - name: Harmonium
      senses:
      - a wheeze, and half an amen
      - a hymn that dies when the feet stop
      - a row of yellow teeth that sings when it has the breath
      - a long chord, pedalled uphill
      - a pair of leather lungs that work on Sundays
    - name: Vase of lilies
      senses:
      - a heavy sweetness, like weddings and funerals
      - a cool, waxy trumpet that stains a sleeve yellow
      - a white perfume, slowly dying with its feet in water
      - a huddle of pale, scented heads, all drinking from one cup
      - a sneeze of gold dust, and a smell of Easter
    - name: Alms box
      senses:
      - the clink of small kindnesses through a slot
      - the rattle of what the poor will get
      - a thin wooden mouth, fed by guilty consciences
      - a jingle of six currencies and a button, all given away
      - a little padlock, guarding other people’s generosity
  - id: charts
    name: Chart Room
    forms: {the: the chart room, in: in the chart room}
    box: {x: 60, y: 4.5, w: 26, h: 25}
    states: [the skylight was open, the skylight was shut]
    places:
    - name: Morse key
      senses:
      - a stutter of three short, three long, three short
      - a little knob that stammers to other ships
      - a conversation held with one fingertip
      - a brass woodpecker, heard a thousand miles off
      - a click that can spell
    - name: Telescope
      senses:
      - a cold brass thing that grows longer, and longer again
      - a cold ring round one eye, while the other winks
      - a slide and a click that bring the coast closer
      - an arm’s length of brass with the moon at the end
      - a squint, and ten miles gone
    - name: Signal flags
      senses:
      - a whole alphabet, made of cloth
      - a bundle of cotton, frayed from talking in the wind
      - a flap and a snap that mean “I need a pilot”
      - a line of washing that other captains can read
      - a sentence that goes up on a rope
  - id: bar
    name: Cocktail Bar
    forms: {the: the bar, in: in the bar}
    box: {x: 7, y: 37.5, w: 26, h: 25}
    states: [the ceiling fan was on, the ceiling fan was off]
    places:
    - name: Ice bucket
      senses:
      - a small winter, melting round a bottle
      - a slither and a clink, and five numb fingers
      - a silver pail that sweats
      - the only Arctic on the Equator
      - a chilly bath for something French
    - name: Olive jar
      senses:
      - a small slippery thing with a heart of stone
      - the taste of a martini’s last bite
      - a little green crowd, waiting to be speared on sticks
      - a Greek hillside, drowned in brine
      - a twist of a lid, and an oily green mouthful
    - name: Roulette wheel
      senses:
      - one little ball, skittering towards somebody’s ruin
      - a long whirr that slows to red or black
      - a merry-go-round with one rider and thirty-seven seats
      - a rattle, a hush, and a groan from everyone but the bank
      - a spin that can cost a fortune
  - id: ballroom
    name: Ballroom
    forms: {the: the ballroom, in: in the ballroom}
    box: {x: 33.5, y: 37.5, w: 26, h: 25}
    states: [the carpet was rolled up, the carpet was laid]
    places:
    - name: Double bass
      senses:
      - one plucked note, so low that it is felt in the ribs
      - a wooden waist, as tall as a dancing partner
      - a varnished giant who grumbles when stroked
      - the heartbeat of a band, standing on one spike
      - a growl, drawn out by horsehair
    - name: Balloons
      senses:
      - a rubbery squeak, and then a bang
      - a soft, jostling crowd, all holding somebody’s breath
      - a tight skin that lives in fear of pins
      - a gentle tug on a string, from above
      - a plump party guest who will be wrinkled by morning
    - name: Chandelier
      senses:
      - a shiver of glass teardrops overhead
      - a high tinkle that sways with the ship
      - a warm, jingling weight, hanging over every waltz
      - a shower of rain that chimes and never lands
      - a tinkling earring fit for a giantess
  - id: nursery
    name: Nursery
    forms: {the: the nursery, in: in the nursery}
    box: {x: 60, y: 37.5, w: 26, h: 25}
    states: [the playpen was set up, the playpen was folded away]
    places:
    - name: Doll’s house
      senses:
      - a staircase just wide enough for two fingers
      - a whole front wall that swings open on very small beds
      - a dinner for four that would fit on a thumbnail
      - a front door that only a mouse could knock at
      - a chimney at knee height that has never been warm
    - name: Toy train
      senses:
      - a tin journey that always ends where it began
      - a buzz of clockwork and a tiny derailment
      - an express that can be stopped with one finger
      - a clickety-clack round the ankles
      - a very small departure, with nobody crying on the platform
    - name: Crayon box
      senses:
      - a stubby crowd in paper jackets, the blue worn shortest
      - the smell of a first day at school
      - a rainbow that rattles, and has been chewed
      - a waxy stump, worn out by too many suns
      - a small snap, and now two of green
  - id: pool
    name: Swimming Hall
    forms: {the: the swimming hall, in: in the swimming hall}
    box: {x: 7, y: 70.5, w: 26, h: 25}
    states: [the pool was full, the pool was drained]
    places:
    - name: Diving board
      senses:
      - a long, springy walk that ends in nothing
      - the twang and shudder that comes before a splash
      - a rough edge where ten toes think again
      - a springy bridge that stops halfway, over nothing
      - a long wet tongue that flicks people into the air
    - name: Towel stack
      senses:
      - a soft, folded welcome for wet shoulders
      - a warm pile of cures for shivering
      - a thing that gets wetter the more it dries
      - a fluffy tower with a great thirst
      - a brisk rub, smelling of the laundry
    - name: Lifebelt
      senses:
      - a hard cork hug, with rope all round it
      - a big ring, kept for throwing to a stranger
      - a canvas doughnut that nobody hopes to need
      - a hole that holds a person up
      - a large letter O that will not sink
  - id: barber
    name: Barber’s Shop
    forms: {the: the barber’s, in: in the barber’s}
    box: {x: 33.5, y: 70.5, w: 26, h: 25}
    states: [the mirrors were covered, the mirrors were uncovered]
    places:
    - name: Shaving mug
      senses:
      - a tickle of badger and a dab of foam
      - the warm, soapy smell of a father’s cheek
      - a cupful of froth that nobody drinks
      - a white beard, whipped up fresh each morning
      - a clink of china, just before the blade
    - name: Hair dryer
      senses:
      - a small, hot gale inside a helmet
      - a warm roar that drowns all gossip
      - a desert wind on the end of a flex
      - a humming beehive to sit under, with burning ears
      - twenty minutes’ worth of Sahara, from the eyebrows up
    - name: Wig stand
      senses:
      - a full head of curls with nobody under them
      - a cold wooden skull, wearing someone’s second youth
      - a parting that spends the night away from its owner
      - a smooth, faceless customer whose fringe never grows
      - a blockhead, minding a bald man’s secret
  - id: baggage
    name: Baggage Room
    forms: {the: the baggage room, in: in the baggage room}
    box: {x: 60, y: 70.5, w: 26, h: 25}
    states: [the hoist was raised, the hoist was lowered]
    places:
    - name: Salt cod crate
      senses:
      - a stiff, dry reek of the Newfoundland banks
      - something flat and hard that used to swim
      - a stack of planks that will be Friday’s dinner
      - a smell that the ship’s cat sits and prays to
      - a whole shoal, nailed in and thirsty
    - name: Bicycle
      senses:
      - a slow ticking, and oil on a trouser cuff
      - the bright tring of a village postman
      - a saddle that has never smelled of horse
      - a thin, cold steed that falls over when it stops
      - a pair of horns with a bell on, and a slow puncture
    - name: Hen coop
      senses:
      - a drowsy mutter, and a sharp jab at the knuckles
      - something smooth and warm, left in straw
      - a rustle of old ladies, all asleep on one pole
      - tomorrow’s breakfast, being loudly announced
      - a feather duster that scratches and complains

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
    - {title: The ship’s cook, text: "“{Who} was {room.in} {event.when}. Wants feeding up.”"}
    - {title: The chaplain, text: "“I saw {who} {room.in} {event.when}, and said a small prayer.”"}
    - {title: The kennel maid, text: "“{Event.when}, {who} was {room.in}. The poodle saw too.”"}
    - {title: A waiter’s love letter, hidden: true, text: "“{Event.when} I saw {who} {room.in}, and thought only of you.”"}
    - {title: A page boy’s diary, hidden: true, text: "“Saw {who} {room.in} {event.when}. Still not homesick. Much.”"}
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
    - {title: The radio officer, text: "“{Victim.short} was alive {event.when}. Asked me afterwards if anyone had cabled.”"}
    - {title: The switchboard girl, text: "“{Victim.short} was alive {event.when}. Rang me afterwards, just to hear a voice.”"}
    - {title: The captain, text: "“{Event.when}, {victim.short} was alive. Later, {victim.he} asked how far we had come.”"}
    dead:
    - {title: A message in a bottle, hidden: true, text: "From a galley boy: “{Victim.short} had been dead some time {event.when}. I dare tell only the sea.”"}
    - {title: A leaf cut from the log, hidden: true, text: "“{Victim.short} had been dead some while {event.when}. Passengers not to be alarmed.”"}
    - {title: An unsent radiogram, hidden: true, text: "From the purser to Lisbon: “{Victim.short} had been dead a good while {event.when}. Please advise.”"}
    watch:
    - {title: A stopped wristwatch, text: "{Victim.short}’s. It broke at the moment of death, showing {time}."}
    - {title: The victim’s gold watch, text: "Engraved “Until we meet”. It stopped as {victim.short} died, and shows {time}."}
    - {title: A watch on a faded ribbon, text: "{Victim.short}’s. It stopped when {victim.his} heart did. The hands show {time}."}
    watchFast:
    - {title: A cabin steward’s card, hidden: true, text: "“{Victim.short} would not change {victim.his} watch today. It is half an hour fast.”"}
    - {title: The navigator’s note, hidden: true, text: "“Checked {victim.short}’s watch at dinner: half an hour fast. In a hurry to arrive.”"}
    - {title: A table steward’s note, hidden: true, text: "“{Victim.short}’s watch is half an hour fast tonight. Came down early, and sat among the empty chairs.”"}
    watchSlow:
    - {title: The ship’s jeweller’s tag, hidden: true, text: "Dated tonight: “{Victim.short}’s watch is half an hour slow. Salt air. Not mended.”"}
    - {title: A stewardess’s reminder, hidden: true, text: "“{Victim.short} keeps {victim.his} watch half an hour slow, to make the nights last.”"}
    - {title: The bandleader’s note, hidden: true, text: "“{Victim.short}’s watch is half an hour slow tonight. Missed the first waltz, and blamed us.”"}
    watchRight:
    - {title: A time-signal slip, hidden: true, text: "“{Victim.short}’s watch checked against Greenwich tonight. It keeps ship’s time exactly.”"}
    - {title: A lost bet, hidden: true, text: "The navigator’s, paid at dinner: “{Victim.short}’s watch is exactly right.”"}
    - {title: The quartermaster’s notebook, hidden: true, text: "“Tried {victim.short}’s watch against the chronometer tonight. Not a second between them.”"}
    scene:
    - {title: The surgeon’s lost page, hidden: true, text: "“{Victim.short} was killed {room.in}, beyond doubt, and moved afterwards.”"}
    - {title: A porter’s complaint, hidden: true, text: "“My trolley was used to move the body. The tracks show that {victim.short} was killed {room.in}.”"}
    - {title: The master-at-arms’s sketch, hidden: true, text: "A small cross, and a note: “{Victim.short} was killed here, {room.in}. The body was moved later.”"}
    taken:
    - {title: The purser’s loss report, hidden: true, text: "“{Weapon} vanished {event.when}. Only a passenger who was {room.in} just then can have had it.”"}
    - {title: A steward’s confession, hidden: true, text: "“I set {weapon} down for a moment {event.when}. Only somebody {room.in} just then can have taken it.”"}
    - {title: A cadet’s apology, hidden: true, text: "“I lost {weapon} {event.when}. Only somebody {room.in} at that moment can have taken it.”"}
    lent:
    - {title: The lost property book, hidden: true, text: "“{Event.when}, {suspect} had {belonging.the}, by mistake. Returned to its owner straight after.”"}
    - {title: A forfeit card, hidden: true, text: "From the ship’s games: “{Suspect} had {belonging.the} on loan {event.when}, and only then.”"}
    - {title: A cloakroom ticket, hidden: true, text: "“{Suspect} had {belonging.the} {event.when}. Only borrowed, and given straight back.”"}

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
      unused:
      - {title: A wine steward’s apology, hidden: true, text: "“Our only magnum was left on the quay at Lisbon. I still see it there.”"}
      - {title: A christening card, hidden: true, text: "“Our only magnum was broken on a new lifeboat last Monday. God bless all who row in her.”"}
    - id: sextant
      label: Struck with the old sextant
      weapon: the old sextant
      deed: "{Culprit.short} used the old brass sextant, which had brought so many people safely home."
      unused:
      - {title: A museum’s thanks, hidden: true, text: "“The ship’s old sextant has reached us safely in Lisbon, and looks well under glass.”"}
      - {title: A pawn ticket, hidden: true, text: "The third mate’s, from Lisbon: “One old ship’s sextant, held here until he comes back a richer man.”"}
    - id: trophy
      label: Struck with the tango trophy
      weapon: the tango trophy
      deed: "The tango trophy is two silver dancers on a marble base. {Culprit.short} held it by the dancers."
      unused:
      - {title: The purser’s safe list, hidden: true, text: "“Tango trophy: locked in since Lisbon, seal unbroken. Nobody has been good enough.”"}
      - {title: An engraver’s letter, hidden: true, text: "“The tango trophy is still at my shop in Lisbon. The gentleman’s arm has come off again.”"}
  - id: needle
    findings:
    - {title: The surgeon’s certificate, text: "“Something was injected. One needle mark, and no other harm.”"}
    - {title: The victim’s wrist, text: "A needle has left one bead of blood. There is no other mark."}
    methods:
    - id: morphine
      label: Injected with morphine
      weapon: the morphine
      deed: "{Culprit.short} offered something for the seasickness. It was morphine, and {victim.short} said thank you."
      unused:
      - {title: The dispensary count, hidden: true, text: "Made after the death: “All morphine aboard is present, and sealed.”"}
      - {title: The surgeon’s receipt, hidden: true, text: "“All our morphine given to a trawler on Tuesday, for a hurt boy. None left aboard. He will live.”"}
    - id: venom
      label: Injected with snake venom
      weapon: the snake venom
      deed: "The venom was on its way to São Paulo, to be made into a cure. {Culprit.short} needed very little of it."
      unused:
      - {title: A cargo amendment, hidden: true, text: "“The snake venom for São Paulo missed the ship. None aboard.”"}
      - {title: The cold-room book, hidden: true, text: "Checked after the death: “Snake venom for São Paulo: every seal whole, and not a drop gone.”"}
    - id: insulin
      label: Injected with insulin
      weapon: the insulin
      deed: "{Culprit.short} took {victim.short}’s hand, as if to make peace. The insulin was in the other."
      unused:
      - {title: A radiogram to Recife, hidden: true, text: "Sent yesterday: “NO INSULIN LEFT ABOARD STOP PLEASE HAVE SOME WAITING.”"}
      - {title: The nurse’s tally, hidden: true, text: "Made after the death: “Insulin all present, and unopened. The key was round my neck all night.”"}
  - id: smothered
    findings:
    - {title: The nurse’s report, text: "“Smothered with something soft. There is no wound at all.”"}
    - {title: The surgeon’s first look, text: "“No wound, no poison. Something soft was held over the face.”"}
    methods:
    - id: cushion
      label: Smothered with a deckchair cushion
      weapon: the deckchair cushion
      deed: "{Victim.short} had dozed off, and looked almost kind. {Culprit.short} stood a long while, holding the deckchair cushion."
      unused:
      - {title: The deck steward’s tally, hidden: true, text: "“Every deckchair cushion locked away at sunset. The key has not left me.”"}
      - {title: A gale report, hidden: true, text: "“Every deckchair cushion went overboard on Tuesday. They followed us for a while, like ducklings.”"}
    - id: flag
      label: Smothered with the Brazilian flag
      weapon: the Brazilian flag
      deed: "The flag of Brazil lay folded, ready for the harbour. {Culprit.short} used it, and folded it again, stars inward."
      unused:
      - {title: The bosun’s order, hidden: true, text: "“Our only Brazilian flag blew away off Madeira. Buy another before anyone notices.”"}
      - {title: The signalman’s note, hidden: true, text: "“Our one Brazilian flag has been jammed at the masthead since noon. Nobody can get it down.”"}
    - id: quilt
      label: Smothered with the bridal quilt
      weapon: the bridal quilt
      deed: "It was the quilt from the bridal suite, which nobody had booked. {Culprit.short} left it tucked in at the edges."
      unused:
      - {title: A laundry list, hidden: true, text: "“Bridal quilt: left ashore for mending. No brides have asked for it.”"}
      - {title: The housekeeper’s note, hidden: true, text: "“Bridal quilt given to a couple who left us at Madeira. They had nothing else to start with.”"}
  - id: shot
    findings:
    - {title: The surgeon’s dish, text: "In it lies the one bullet that did it. There was no other injury."}
    - {title: The captain’s report, text: "“Shot once, from close by. The engines must have covered the sound.”"}
    methods:
    - id: revolver
      label: Shot with the captain’s revolver
      weapon: the captain’s revolver
      deed: "The captain had kept a revolver through two wars, and never fired it. {Culprit.short} found that it worked."
      unused:
      - {title: The captain’s diary, hidden: true, text: "Last Sunday: “Dropped my revolver over the side. Slept well, for the first time since the convoys.”"}
      - {title: A gunsmith’s ticket, hidden: true, text: "From Lisbon: “The captain’s revolver will be ready on his return. There was a spider living in it.”"}
    - id: pistol
      label: Shot with the pearl-handled pistol
      weapon: the pearl-handled pistol
      deed: "{Victim.short} had bought the pearl-handled pistol, being afraid of everyone, and should not have left it lying about."
      unused:
      - {title: A customs receipt, hidden: true, text: "“One pearl-handled pistol, confiscated at Lisbon. It may be collected on return.”"}
      - {title: The armourer’s opinion, hidden: true, text: "“The pearl-handled pistol cannot fire, and never could. It is for lighting cigars.”"}

  motives:
    freedom:
    - {title: A luggage label, hidden: true, text: "Tied to {victim.short}’s door: “You will not own me one more day. Tonight I cut myself loose.”"}
    - {title: The victim’s pocket book, hidden: true, text: "“Someone begged again to be released. I said never. They said: then one of us dies.”"}
    - {title: A threat on a menu, hidden: true, text: "“I am doing this for nobody but myself. When you are dead, I shall be free.”"}
    - {title: A paper chain, hidden: true, text: "One link is torn. On it, to {victim.short}: “While you breathe, my life is yours. I am taking it back.”"}
    home:
    - {title: A picture postcard, hidden: true, text: "Sent to {victim.short}: “I lived here once. You took it from me, and tonight you die for it.”"}
    - {title: An envelope of earth, hidden: true, text: "Addressed to {victim.short}: “All you left me of my home. Be buried in it.”"}
    - {title: The victim’s last cable, hidden: true, text: "“PASSENGER MEANS TO KILL ME OVER SOME PLACE THEY USED TO LIVE.”"}
    - {title: A rusty key, hidden: true, text: "Its label, to {victim.short}: “This opened my front door, until you came. Tonight you pay for every stone.”"}
    protect:
    - {title: A note on a dance card, hidden: true, text: "To {victim.short}: “Do as you like to me. But you will not live to harm that one.”"}
    - {title: An unsigned radiogram, hidden: true, text: "Handed in at dinner: “Do not be afraid. After tonight, {victim.short} can never hurt you.”"}
    - {title: A folded prayer, hidden: true, text: "“Forgive what I do tonight. It is not for myself. There is no other way to save them.”"}
    - {title: A torn streamer, hidden: true, text: "Written along it, to {victim.short}: “Next you mean to hurt someone dear to me. I shall get to you first.”"}

  endings:
    empty:
      hint: One second story is set in a room where, I think, there was only the sound of the sea.
      reveals:
      - "{Culprit} gave you a true sorrow and a false room, hoping that you would be too kind to check. But {room.the} was empty {time.at}. {Culprit.he} was {scene.in}, with {victim.short}."
      - "It might have been {rival}, but {rival.he} was seen elsewhere. {Culprit} claimed to be {room.in} {time.at}, and there was nobody there at all. {Victim.short} was dying {scene.in}."
      - "Everyone at sea tells a second story, and {culprit} told it beautifully. But {time.at} there was only the hum of the engines {room.in}. {Culprit.short} was {scene.in}."
      - "{Culprit} needed somewhere to have been {time.at}, and chose {room.the}. Somebody had looked in, and found it empty. {Rival.short} may go ashore; the answer was {scene.in}."
    cover:
      hint: Two passengers say that they were together. People are generous at sea. Was one of them seen alone?
      reveals:
      - "{Rival} had known {culprit} for five days, which at sea is a lifetime, and swore that they were together {time.at}. But {rival.short} was alone {room.in}, and {culprit.short} was {scene.in}."
      - "It is sweet to be needed, and when {culprit} needed an alibi, {rival} gave it gladly. But {time.at} {rival.short} was alone {room.in}. {Culprit.short} was {scene.in}."
      - "“We were together,” said {rival}, who had wanted to say that of somebody for years. But {time.at} {rival.he} was alone {room.in}, and {culprit} was {scene.in}."
      - "Like most shipboard romances, the alibi did not last until port. {Rival} was alone {room.in} {time.at}. {Culprit} was {scene.in}, keeping another appointment."
    clock:
      hint: On this run we change the clocks almost every night. I would ask whether that watch was right.
      reveals:
      - "The watch stopped at {watch}, and pointed at {rival}. But it was half an hour adrift of the ship. {Victim.short} died {time.at}, when everyone can be placed but {culprit}."
      - "Between two continents, half an hour is easily lost. The watch said {watch}, but {victim.short} died {time.at}. {Culprit} was not {room.in} then, but {scene.in}."
      - "{Victim.short} had always lived a little apart from other people: half an hour, to be exact. The watch said {watch}, but the end came {time.at}, when {culprit} was {scene.in}."
      - "A stopped watch is so sad that nobody likes to doubt it. This one said {watch}, and wronged {rival}. The murder was {time.at}, {scene.in}, and {culprit} was there."
    moved:
      hint: Nothing on a ship ends where it started, my friends. Perhaps not even the body.
      reveals:
      - "{Victim.short} made one more short voyage, from {scene.the} to {found.the}. {Culprit} thought it safe to admit being alone {scene.in} {time.at}. It was the very place, and the very time."
      - "The body lay {found.in}, and suspicion fell on {rival}. But {victim.short} died {scene.in} {time.at}, where {culprit}, by {culprit.his} own account, had been."
      - "Like everyone aboard, {victim.short} ended a long way from where the trouble began. It began {scene.in} {time.at}, with {culprit}. {Found.the} was only the port of arrival."
      - "You were meant to look {found.in}, and to think of {rival}. But {victim.short} had been carried there, like a child asleep. It was done {scene.in} {time.at}, by {culprit}."
    coat:
      hint: The crew know passengers by what they wear and carry. On a gala night, such things change hands.
      reveals:
      - "The crew saw {belonging.the} {room.in} {time.at}, and everyone thought of {culprit}. But just then it was {rival} who had it. {Culprit.short}, whom nobody saw, was {scene.in}."
      - "{Rival} had {belonging.the} {time.at}, and without knowing it, made an alibi for {culprit} {room.in}. For that little while {culprit.short} was nobody at all, and went to {scene.the}."
      - "On a gala night, people see the costume and supply the face. It was {rival} who had {belonging.the} {room.in} {time.at}. {Culprit} was {scene.in}, travelling light."
      - "{Belonging.the} had a perfect alibi: {room.in}, {time.at}, with {rival}. Its owner had none. {Culprit} was {scene.in}, with {victim.short}."

  won: At dawn the mountains of Rio come up out of the sea. Anselmo brings coffee, and one cup too many. “I always grow fond of them,” he says.
  lost: The gangway goes down, and they all walk off into the sunlight, one of them a little faster. Anselmo strips the beds, and does not hum.
