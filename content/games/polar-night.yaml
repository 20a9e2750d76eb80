# A setting for fresh-case: an Antarctic station today, on the afternoon of the midwinter feast.

id: polar-night
engine: case
category: murder-mystery
title: The Long Dark
tagline: Four months until the next plane. Nobody is going anywhere.
estimatedMinutes: 25
difficulty: 2
theme: {primary: "#8fe8c4", accent: "#ffb070", background: "#08121c"}
intro: Every suspect tells exactly one lie. Break them all, follow their leads, and then accuse.
addsTo: fresh-case

settings:
- id: polar
  title: Patience Station
  plan: art/polar-night/plan.svg
  times:
  - {name: "2:00", forms: {at: at two o’clock}}
  - {name: "2:30", forms: {at: at two-thirty}}
  - {name: "3:00", forms: {at: at three o’clock}}
  - {name: "3:30", forms: {at: at three-thirty}}
  - {name: "4:00", forms: {at: at four o’clock}}

  servant:
    name: Maud
    role: the station’s elderly computer
    portrait: art/polar-night/maud.svg
    says:
      time: Those are two different times. They do all look alike here. Ask who remembers when it happened.
      subject: Those are not about the same person, or the same room. I checked twice. I have the time.
      room: That room holds more than one person, if they breathe in. Both could be true.
      agrees: Both could be true. It is nice to see two things getting on, this late in the winter.
      beside: That does not say where a visitor was, or how a room looked. I have saved it anyway.
      nothing: Nothing found. Some snow. I do not know how it gets in.
      whom: "I wished {suspect} a happy midwinter, and was asked what I meant by that. Try there."
      comparePerson: Nobody here goes unobserved. It is meant kindly. Ask who was seen where, and when.
      compareRoom: Ask which room was empty, or held just one visitor, and when. I am fond of counting.
      compareState: Somebody describes a room from habit. Ask how it really looked.
      compareSworn: You do not need an exhibit. A broken suspect has already sworn to the answer.
      pairing: "I have marked the line that troubles {suspect}, and what the {seat} should show. I take no pleasure in it. I have looked."
      leadSeat: "The place that {suspect} spoke of is in one of the {seat}’s rooms."
      leadRoom: "Try {room.the}. I have turned the heating up for you."
      leadPlace: "I have marked the place for the {seat}. I would fetch it myself, but you see how it is."
      when: Begin with when {victim.short} died. Two of you each hold half of that. Then ask where everyone surely was.
      proof: I have marked the exhibits that settle it. A second story is not data. I am sorry. I liked them all.

  victims:
  - id: strand
    name: Director Strand
    role: head of the station
    portrait: art/polar-night/strand.svg
    forms: {short: Strand, he: she, him: her, his: her}
    openings:
    - "{Victim} had a rota for everything. She has been found dead {room.in}, and it is nobody’s turn."
    - "The sun set in April. The plane comes in October. {Victim} lies dead {room.in}, and no tracks lead away."
    - "{Victim} never lost anyone in eleven winters, and mentioned it often. She has been found dead {room.in}."
    - "The midwinter toast is “Absent friends”. {Victim} was to give it, but she is {room.in}, dead."
  - id: brandt
    name: Caspar Brandt
    role: billionaire sponsor
    portrait: art/polar-night/brandt.svg
    forms: {short: Brandt, he: he, him: him, his: his}
    openings:
    - "{Victim} paid for the station, and planned to live to two hundred. Found dead {room.in}, he was forty-four."
    - "{Victim} came south to get away from people. He lies dead {room.in}. He did not come far enough."
    - "It is minus seventy, and the nearest police are in Tasmania. {Victim} has been found dead {room.in}."
    - "{Victim} owns three satellites. One passed overhead just now, as he was found dead {room.in}."
  - id: mallender
    name: Hugh Mallender
    role: famous explorer
    portrait: art/polar-night/mallender.svg
    forms: {short: Mallender, he: he, him: him, his: his}
    openings:
    - "{Victim} survived both poles, two crevasses and a bear. He has been found dead {room.in}, in slippers."
    - "One cracker is left unpulled at the midwinter feast. {Victim} is dead {room.in}. The wind has dropped, as if listening."
    - "All winter, {victim} told the same six stories. He lies dead {room.in}, and everyone is ashamed of the quiet."
    - "From today, the sun is on its way back. {Victim}, found dead {room.in}, will miss it by two months."

  cast:
  - id: quispe
    name: Dr Quispe
    role: glaciologist
    portrait: art/polar-night/quispe.svg
    forms: {short: Quispe, he: she, him: her, his: her}
    says:
      at: ["{Time.at} I was {room.in}. Geologically, just now.", "I was {room.in} {time.at}. The ice won’t care.", "Late in the Holocene, {time.at}, I was {room.in}."]
      alone: ["{Time.at} I was alone {room.in}. Like before mammals.", "Nobody but me {room.in} {time.at}. A good epoch.", "I was alone {room.in} {time.at}. Ice prefers it."]
      with: ["I was with {other} {time.at}. A brief thaw.", "{Time.at} I was with {other}. Glaciers also collide.", "I was with {other} {time.at}. Such a young species."]
      noticed: ["I was {room.in} {time.at}. {State}. It won’t matter in a million years.", "{Time.at} I was {room.in}. {State}, in that era.", "I was {room.in} {time.at}. {State}. The ice has seen worse."]
      heard: ["I heard {other} {room.in} {time.at}. Ice creaks more interestingly.", "{Time.at} {other}’s voice came from {room.the}. Mammals are loud.", "{Other} was {room.in} {time.at}. I heard, as one hears meltwater."]
      never: ["I never entered {room.the} today. Next century, perhaps.", "Not once today was I {room.in}. Glaciers don’t detour.", "All day I avoided {room.the} entirely. A day is nothing."]
      apart: ["Never in a room with {other} today. Continental drift.", "{Other} and I shared no room today. Different strata.", "No room held both {other} and me today. An ice age."]
      crack:
      - Nothing happens for a long time. Then, like a cliff going into the sea, all of it does.
      - “One dirty layer,” says Dr Quispe, “and anyone can read it for ever. I teach this.”
      - She takes off her glasses. Without them she looks quite recent.
      - “Pressure,” she says, “and time. You did not even need much time.”
      - Dr Quispe presses her thumb on the table, and watches the mark fade. “Yes. Well.”
      - “I had hoped that it would snow over,” she says. “Most things do.”
      recall:
      - "My driller buried something indoors, like a dog. He will say only this: {sense}."
      - "Someone wrote in the frost on my window. To find what is hidden, seek {sense}."
      - "A sample bag has come back with a hiding place on its label: {sense}."
      - "The crew have a cache. Such traditions erode. All that survives of the directions is {sense}."
    secrets:
    - I was sucking a chip of my oldest sample. Eight hundred thousand years. It tastes of nothing. I keep checking.
    - I was looking at a picture of my first glacier. There is a car park there now.
    - I was trying to hold a pencil still. It began in the autumn. The medic does not know yet.
    - I was doing my sums again, hoping to be wrong. I have hoped so for thirty years.
    - I had a sweet in my cheek. The last toffee on the continent. I let them blame the plumber.
    - I was composing an apology to my granddaughter. It is about the sea level.
    - I was holding the snow from the year I married. It is a spoonful of water now. I keep it on me.
    grudges:
      credit: "{Victim.short} had put {victim.his} own name on her thirty years of drilling"
      exile: "{Victim.short} had declared her too old ever to come south again"
      message: "{Victim.short} had kept back her husband’s last call, so that the drilling would not stop"
    confessions:
    - “I have always told people that nothing we do will last,” says Dr Quispe. “I find that this does.”
    - “It is the only thing that I ever did quickly,” she says. “I do not recommend it.”
    - Dr Quispe labels a bag with today’s date, fills it with snow, and seals it. “Somebody should keep this one.”
    - “It had been moving for years. A few inches a day. You could have put a flag in me, and measured.”
    - She hands over her notebooks. “Keep them cold,” she says, and then, “No, that is the ice. Forgive me.”
  - id: juno
    name: Juno Baptiste
    role: artist in residence
    portrait: art/polar-night/juno.svg
    forms: {short: Juno, he: she, him: her, his: her}
    says:
      at: ["I was {room.in} {time.at}. It was a piece.", "{Time.at} I was {room.in}. Untitled.", "Self-portrait {room.in}, {time.at}. Mixed media."]
      alone: ["I was alone {room.in} {time.at}. A solo show.", "{Time.at}, nobody but me {room.in}. Like my openings.", "Alone {room.in} {time.at}. Title: Figure, Unfunded."]
      with: ["I was with {other} {time.at}. A diptych.", "{Time.at} I was with {other}. Call it a collaboration.", "I was with {other} {time.at}. Not my best work."]
      noticed: ["I was {room.in} {time.at}. {State}. Derivative.", "{Time.at} I was {room.in}. {State}. A brave choice.", "I was {room.in} {time.at}. {State}. I nearly signed it."]
      heard: ["I heard {other} {room.in} {time.at}. Sound art.", "{Time.at} {other}’s voice came from {room.the}. Found audio.", "{Other} was {room.in} {time.at}. I heard. Two stars."]
      never: ["I never entered {room.the} today. The absence is the work.", "Not once was I {room.in} today. Negative space.", "I was never {room.in} today. It’s been done."]
      apart: ["Never in a room with {other} today. We clash.", "{Other} and I shared no room today. Separate galleries.", "Not once in a room with {other} today. I curate."]
      crack:
      - “It was a piece about lying,” says Juno. She waits. “No. It was just lying.”
      - Juno steps back from your evidence, and tilts her head. “Oh, that’s good. I hate it.”
      - She frames you with her fingers. The frame is shaking, so she puts it in her pocket.
      - “Nobody has ever looked at my work that closely,” says Juno, and has to sit down.
      - Juno starts a sentence with “liminal”, and cannot find the other end.
      - “Fine. Scrape it off,” she says. “There’s another picture underneath.”
      recall:
      - "Someone wrote in my comments book, at last. It says that something is hidden, and then: {sense}."
      - "The welder has hidden something. All he will give me is {sense}. He’s better than me."
      - "I asked the crew to describe a hiding place, for a piece. One went pale, and wrote: {sense}."
      - "There’s a note on my easel, in nobody’s writing. Its one clue is {sense}."
    secrets:
    - I was drawing a horse. Just a nice horse, that looks like a horse. It would finish me.
    - I was looking at a paint chart. The greens. I’m forgetting how they go.
    - I was pretending to sketch. I haven’t made a mark since the sun went down.
    - I was drawing my mother from memory. Every week she looks more like the cook.
    - I was filling in a form to be a dental receptionist. They get a window.
    - I was rereading my one good review. Dad wrote it. He thinks I don’t know.
    - I was counting the people in my group portrait. There’s always one too many, and I don’t remember drawing her.
    grudges:
      credit: "{Victim.short} had sold her winter’s pictures as {victim.his} own"
      exile: "{Victim.short} was having her barred from the only place where she could ever paint"
      message: "{Victim.short} had deleted the news that her father was asking for her"
    confessions:
    - “It isn’t about anything,” says Juno. “I keep walking round it, and it isn’t about anything. Somebody’s just dead.”
    - Juno writes a small white card, with her name and the date, and pins it to her own jumper.
    - “I came here to feel something enormous,” she says. “I should have been more specific.”
    - She gives you her sketchbook. It is all of you, asleep, and she has been kind to everyone.
    - “Everything else, I could paint over,” says Juno. She is still washing her hands.
  - id: haddad
    name: Dr Haddad
    role: psychologist
    portrait: art/polar-night/haddad.svg
    forms: {short: Haddad, he: he, him: him, his: his}
    says:
      at: ["I was {room.in} {time.at}. How does that feel?", "{Time.at} I was {room.in}. Interesting that you ask.", "I was {room.in} {time.at}. Let’s sit with that."]
      alone: ["I was alone {room.in} {time.at}. Alone, not lonely.", "Nobody but me {room.in} {time.at}. Self-care.", "{Time.at} I was alone {room.in}. Does that worry you?"]
      with: ["I was with {other} {time.at}. We made progress.", "{Time.at} I was with {other}. Are you jealous?", "I was with {other} {time.at}. That’s confidential."]
      noticed: ["I was {room.in} {time.at}. {State}. And that’s valid.", "{Time.at} I was {room.in}. {State}. I don’t judge.", "I was {room.in} {time.at}. {State}. Any feelings?"]
      heard: ["I heard {other} {room.in} {time.at}. I really heard.", "{Time.at} {other}’s voice came from {room.the}. Unresolved.", "{Other} was {room.in} {time.at}. I’m a trained listener."]
      never: ["I never entered {room.the} today. A healthy boundary.", "Not once was I {room.in} today. Avoidance, yes.", "I was never {room.in} today. Did you want me to be?"]
      apart: ["Never in a room with {other} today. We’re taking space.", "{Other} and I shared no room today. Boundaries.", "Not once in a room with {other} today. Shall we explore that?"]
      crack:
      - “And how does that make me feel?” says Dr Haddad. He seems astonished. “Awful.”
      - He slides the tissues towards you, thinks, and slides them back.
      - “I’m afraid that our time is up,” he says. It is not. There are four months of it.
      - Dr Haddad nods warmly, and goes on nodding, and cannot find how to stop.
      - He writes “defensive” in his notebook, and slowly adds his own initials.
      - “Nobody has asked me a second question since February,” he says. “Thank you.”
      recall:
      - "One of the crew, I can’t say who, has hidden something. They keep dreaming of {sense}."
      - "I tried word association on the mechanic. To “hiding place”, she answered: {sense}."
      - "This week’s mood forms are anonymous. One confesses to hiding something, and gives only this: {sense}."
      - "Maud has sessions too. She saw something being hidden, and all she can bring up is {sense}."
    secrets:
    - I was taking my own test. According to the key, I should be sent home at once.
    - I was screaming. I have a way of doing it with my mouth closed.
    - I was ranking everyone by how they chew. I have a chart. It’s not for science.
    - I was confiding in my left mitten. He’s called Gerald. He is very good.
    - I was rereading my wife’s note. It says that I never listen. I have a doctorate in it.
    - I was trying to cry. I recommend it to everyone, and I wanted to see what it’s like.
    - I was listening to the knocking. I tell the others that it’s a common delusion. It’s three, then two.
    grudges:
      credit: "{Victim.short} had published his ten-year study, and thanked him in a footnote"
      exile: "{Victim.short} was having him sent home for good, to a flat where nobody needs him"
      message: "{Victim.short} had held back his wife’s offer to try again, until it lapsed"
    confessions:
    - “I was sent to spot the one who would snap,” says Dr Haddad. “I had it down to two. I wasn’t either.”
    - “I counted to ten,” he says. “I want that noted. It doesn’t work.”
    - He gives you his appointments book. “The cook needs Tuesdays. Don’t say anything wise. Just be there.”
    - “Everybody put it all in me,” he says, “all winter. I don’t know where I thought it was going.”
    - Dr Haddad moves to the other chair, the one for patients. “Oh,” he says. “There’s a draught here. Nobody said.”
  - id: hemi
    name: Hemi Parata
    role: penguin counter
    portrait: art/polar-night/hemi.svg
    forms: {short: Hemi, he: he, him: him, his: his}
    says:
      at: ["I was {room.in} {time.at}. No penguins.", "{Time.at} I was {room.in}. Not ideal habitat.", "Adult male, {room.in}, {time.at}. That’s me."]
      alone: ["Alone {room.in} {time.at}. A penguin would die of that.", "{Time.at}, just me {room.in}. Colony of one.", "Nobody but me {room.in} {time.at}. No huddle."]
      with: ["I was with {other} {time.at}. Small huddle.", "{Time.at} I was with {other}. No pebbles exchanged.", "I was with {other} {time.at}. Nice, for a non-penguin."]
      noticed: ["I was {room.in} {time.at}. {State}. Penguins wouldn’t mind.", "{Time.at} I was {room.in}. Habitat notes: {state}.", "I was {room.in} {time.at}. {State}. Zero penguins."]
      heard: ["I heard {other} {room.in} {time.at}. Distinctive call.", "{Time.at} {other}’s voice came from {room.the}. Territorial squawk.", "{Other} was {room.in} {time.at}. I know every bird by ear."]
      never: ["Never entered {room.the} today. Outside my range.", "I wasn’t {room.in} all day. Nothing nests there.", "Not one waddle into {room.the} today. Not one."]
      apart: ["Never in a room with {other} today. Different colonies.", "{Other} and I shared no room today. Pecking distance.", "Not once in a room with {other} today. I’m moulting."]
      crack:
      - Hemi’s arms go out a little from his sides, and flap once. He does not know that he does it.
      - “They steal pebbles, you know,” he says. “Then they stand there, looking just like this.”
      - He turns his back to you, as if you were weather. Then he shuffles round again.
      - The little counter in his fist clicks once. “That’s one liar,” says Hemi.
      - For a very large man, he gets a long way down inside his collar.
      - “Leopard seal,” says Hemi, with respect. “Never even saw the shadow.”
      recall:
      - "The diver’s made a nest for something. She says I’d find it by {sense}."
      - "One of the crew’s been caching, like a skua. I asked where, and got this: {sense}."
      - "There’s an extra line in my tally book. Not my writing. It says to look for {sense}."
      - "The cook slipped a note in with my sardines. Something’s hidden, and the field mark is {sense}."
    secrets:
    - I had an egg on my feet. It’s from the kitchen. I just wanted to know if I’d be any good.
    - I was saying their names over. We’re meant to use numbers. There were nine thousand, and now it doesn’t take long.
    - I was choosing a pebble for the radio operator. I’ve been choosing since March.
    - I was looking at a picture of a puffin. It doesn’t mean anything. It was only once.
    - I was listening to my boy’s first word. It’s “Dad”. He says it to the laptop.
    - I was adding one to the count. She’s come back twelve years running. She’s just late.
    - I was hugging myself, to time it. Nobody’s touched me since the dental check.
    grudges:
      credit: "{Victim.short} had taken the credit for Hemi’s penguin colony"
      exile: "{Victim.short} had barred Hemi from ever coming back to his birds"
      message: "{Victim.short} had sat for six weeks on the news that his son was in hospital"
    confessions:
    - “They take turns on the cold side of the huddle,” says Hemi. “That’s all it is. Some people never take their turn.”
    - Hemi gives you his counter. “They hatch in August. Somebody should be there. You don’t have to do anything.”
    - “I’ve watched animals for twenty years,” he says. “I honestly thought I was something else.”
    - “Now and then one walks off inland,” says Hemi. “Nobody knows why. I could write that paper now.”
    - He goes and stands by himself, facing the wall. After a while, from habit, the others close in round him.
  - id: seo
    name: Major Seo
    role: reserve astronaut
    portrait: art/polar-night/seo.svg
    forms: {short: Seo, he: she, him: her, his: her}
    says:
      at: ["Position {time.at}: {room.the}. Nominal.", "I was {room.in} {time.at}. Do you copy?", "{Time.at} I was {room.in}. All systems go."]
      alone: ["Alone {room.in} {time.at}. Solo mission.", "{Room.the}, {time.at}. Crew: myself only.", "Nobody but me {room.in} {time.at}. Good practice for Mars."]
      with: ["I was with {other} {time.at}. Rendezvous nominal.", "{Time.at} I was with {other}. Crew cohesion: adequate.", "I was with {other} {time.at}. Over."]
      noticed: ["I was {room.in} {time.at}. Status: {state}.", "{Time.at} I was {room.in}. {State}. Within limits.", "I was {room.in} {time.at}. {State}. Check."]
      heard: ["I heard {other} {room.in} {time.at}. Loud and clear.", "{Time.at} {other}’s voice came from {room.the}. Audio only.", "{Other} was {room.in} {time.at}. Voice signal confirmed."]
      never: ["Negative. I never entered {room.the} today.", "Never {room.in} today. Not in the flight plan.", "Entries into {room.the} today: zero. Over."]
      apart: ["Never in a room with {other} today. No docking.", "{Other} and I shared no room today. Separate modules.", "Rooms shared with {other} today: zero. Over."]
      crack:
      - “We have a problem,” says Major Seo. She has waited all her life to say it, and not like this.
      - Her pulse monitor, silent since February, gives one small beep.
      - She runs down the checklist for this. It has one item. “Tell them,” she reads.
      - “Abort,” says the Major, quietly, to nobody on the ground.
      - She stays at attention, but it is now only a way of not falling over.
      - “Request permission to have a feeling,” she says. It is over in four seconds.
      recall:
      - "Crew report an object stowed without authority. The only coordinates given: {sense}."
      - "I picked up a transmission on a dead channel. Something is hidden. We are to home in on {sense}."
      - "My checklist has grown a step. I did not write it. It says to search near {sense}."
      - "I debriefed the electrician. He hid something. Before loss of signal, I got this: {sense}."
    secrets:
    - I was being afraid of the dark. I schedule it. Space is mostly dark, so please do not report this.
    - I was wishing mild chickenpox on the four people ahead of me. They are my dearest friends.
    - I was rehearsing my first words on Mars. So far I have “Well”.
    - I was doing nothing. No objective. I wanted to try it once.
    - I was rereading the letter. They chose someone else in May. I have kept training.
    - I was holding my daughter’s drawing of our family. I am the dot at the top.
    - I was memorising jokes. My last report said “lacks warmth”. I have eleven now.
    grudges:
      credit: "{Victim.short} had patented her air filter as {victim.his} own"
      exile: "{Victim.short} was having her thrown off the ice, and so out of the programme, for ever"
      message: "{Victim.short} had withheld her daughter’s letters all winter, to see how she would cope"
    confessions:
    - “They wanted to know if a person could stand it all the way to Mars,” says the Major. “Please send them the result.”
    - She unpicks the mission patch from her sleeve, one stitch at a time, so that it can be used again.
    - “A small room, for many years, with bad food,” says Major Seo. “I am extremely qualified.”
    - “The part that failed was the human,” she says. Her voice wobbles. “I had not been sure.”
    - She asks for one minute outside, and spends it looking at a small red star. “Out,” she says.
  - id: moyo
    name: Tendai Moyo
    role: particle physicist
    portrait: art/polar-night/moyo.svg
    forms: {short: Tendai, he: he, him: him, his: his}
    says:
      at: ["I was {room.in} {time.at}. So were a trillion neutrinos.", "{Time.at} my atoms were {room.in}.", "I was {room.in} {time.at}. That’s a significant result."]
      alone: ["Alone {room.in} {time.at}. An isolated system.", "Nobody but me {room.in} {time.at}. Sample size: one.", "{Time.at} I was alone {room.in}, not counting neutrinos."]
      with: ["I was with {other} {time.at}. A weak interaction.", "{Time.at} I was with {other}. A two-body problem.", "I was with {other} {time.at}. Correlation, not causation."]
      noticed: ["I was {room.in} {time.at}. Observation: {state}.", "{Time.at} I was {room.in}. {State}. Actual data!", "I was {room.in} {time.at}. {State}. I should publish."]
      heard: ["I heard {other} {room.in} {time.at}. A detection!", "{Time.at} {other}’s voice came from {room.the}. Signal, not noise.", "{Other} was {room.in} {time.at}. Detected by ear."]
      never: ["I never entered {room.the} today. A null result.", "Never {room.in} today. Not one particle of me.", "Probability that I was {room.in} today: exactly zero."]
      apart: ["Never in a room with {other} today. Like charges.", "{Other} and I shared no room today. No collisions.", "Not once in a room with {other} today. Parallel universes."]
      crack:
      - “Could it be a fluke?” Tendai works it out on his sleeve. “No. Congratulations.”
      - He has spent six years waiting for something to be detected. He had not thought that it would be him.
      - “I’d like to retract,” says Tendai. “Is there a form, or do I just feel like this?”
      - He tries to pass straight through the question, without interacting. He has too much mass.
      - “I was rounding,” says Tendai. “I was rounding quite a long way.”
      - He gives your evidence the look that he keeps for other people’s discoveries.
      recall:
      - "My technician has hidden something. It can only be detected indirectly, by {sense}."
      - "My detector printed words today. It can’t do that. They described {sense}."
      - "There’s a rumour of a hiding place. Two independent sources both mention {sense}."
      - "Someone’s written on my whiteboard, under DO NOT ERASE. Hidden object, it says, equals {sense}."
    secrets:
    - I was asking the neutrinos nicely. I do a little voice.
    - I was checking my one great signal against the kitchen rota. It’s the microwave. It has always been the microwave.
    - I was writing to Mum. She tells everyone I’m a real doctor, so I’ve been advising on her knee.
    - I was counting on my fingers. Seven eights. It’s never stuck.
    - I was playing a recording of rain on our tin roof. I ration it, so that it goes on working.
    - I was rubbing my lucky sock. I don’t believe in it. It has outperformed the theory.
    - I was texting my brother. He died last year. It says “not delivered”, but down here it says that for everyone.
    grudges:
      credit: "{Victim.short} had announced his one discovery as {victim.his} own"
      exile: "{Victim.short} was sending him away for good, with his detector a year from an answer"
      message: "{Victim.short} had let his brother’s last message sit in a queue until it was wiped"
    confessions:
    - “Nearly everything goes straight through you,” says Tendai. “Trillions a second. And then one hits.”
    - “There’s a universe where I just had more pudding,” he says. “I hope he’s enjoying it.”
    - Tendai checks your reasoning, and corrects one small step. It makes the case against him stronger.
    - “The equations work just as well backwards,” he says. “I’ve been sitting here, trying.”
    - Far down in the ice, at last, his detector chimes. Tendai listens. “Somebody else had better get that.”
  - id: popescu
    name: Mr Popescu
    role: stranded auditor
    portrait: art/polar-night/popescu.svg
    forms: {short: Popescu, he: he, him: him, his: his}
    says:
      at: ["I was {room.in} {time.at}. I should be in Geneva.", "{Time.at} I was {room.in}. I only came for three days.", "I was {room.in} {time.at}. I shall claim overtime."]
      alone: ["Alone {room.in} {time.at}. Like my suitcase, in Chile.", "Nobody but me {room.in} {time.at}. I don’t work here.", "{Time.at} I was alone {room.in}, missing my flight."]
      with: ["I was with {other} {time.at}. We are not colleagues.", "{Time.at} I was with {other}. I am only visiting.", "I was with {other} {time.at}. I shall claim for it."]
      noticed: ["I was {room.in} {time.at}. {State}. Not my department.", "{Time.at} I was {room.in}. {State}. Geneva will be told.", "I was {room.in} {time.at}. {State}. I want to go home."]
      heard: ["I heard {other} {room.in} {time.at}. I packed no earplugs.", "{Time.at} {other}’s voice came from {room.the}. I have complained.", "{Other} was {room.in} {time.at}. I heard, outside office hours."]
      never: ["I never entered {room.the} today. I audited it in February.", "Never {room.in} today. It was not on my itinerary.", "Not once was I {room.in} today. I am not insured."]
      apart: ["Never in a room with {other} today. A small saving.", "{Other} and I shared no room today. I booked a single.", "Not once in a room with {other} today. I’m only visiting."]
      crack:
      - Mr Popescu straightens the tie that he has worn for a hundred and thirty days. “A discrepancy,” he agrees.
      - He looks at his boarding pass, as other men look at a saint.
      - “I came to count the spoons,” he says. “I would like that to be remembered.”
      - He finds his own error, rings it in red, and cannot help a small professional glow.
      - “I wish to speak to the airline,” says Mr Popescu, faintly. Then, “No. Very well.”
      - He takes off his visitor’s badge, and lays it down. The cloth is a different colour underneath.
      recall:
      - "One item is missing from my inventory. For its location, the storeman has put: {sense}."
      - "People tell me things, since I am leaving. Something is hidden, apparently, near {sense}."
      - "I have opened the suggestions box. One slip suggests a search, and mentions {sense}."
      - "I queried a receipt, and the plumber wept. He has hidden something. I could get nothing but {sense}."
    secrets:
    - I was being happy. It is a new thing with me. I missed that plane on purpose.
    - I was recounting the spoons in my head. I finished in February, but then what am I?
    - I was sewing my name into my collar, as the real ones do.
    - I was reading my office’s newsletter. They have not noticed that I am away.
    - I was worrying about my fern. I told it Thursday.
    - I was writing a poem about the sky. It is in two columns, and it balances.
    - I was checking the dinner figures. Every day, one more meal is eaten than there are people. I have been covering it myself.
    grudges:
      credit: "{Victim.short} had signed the one brilliant report of his life"
      exile: "{Victim.short} had refused to let him stay on, in the first place where he was ever happy"
      message: "{Victim.short} had lost the letter in which a lady in Geneva said yes"
    confessions:
    - “I came for three days,” says Mr Popescu. “For three days, I am a very nice man.”
    - He amends the station’s headcount by one, initials the change, and puts the cap back on his pen.
    - “It is not a thing that I can write off,” he says. “I have been through all the categories.”
    - “You said ‘one of us’,” says Mr Popescu. “‘The murderer is one of us.’ I was so pleased.”
    - He fetches his small wheeled case, and sits down by the door. It is four months. He says that he does not mind.
  - id: dilly
    name: Dilly Karimova
    role: vlogger with no signal
    portrait: art/polar-night/dilly.svg
    forms: {short: Dilly, he: she, him: her, his: her}
    says:
      at: ["So, guys, {time.at} I was {room.in}.", "I was {room.in} {time.at}. Link below.", "{Time.at} I was {room.in}. Not sponsored."]
      alone: ["Alone {room.in} {time.at}, guys. Zero viewers.", "{Time.at}, nobody but me {room.in}. So raw.", "I was alone {room.in} {time.at}. No followers, even."]
      with: ["I was with {other} {time.at}. Surprise collab!", "{Time.at} I was with {other}, guys. Tag them.", "I was with {other} {time.at}. Like and subscribe."]
      noticed: ["I was {room.in} {time.at}. {State}. Obsessed.", "{Time.at} I was {room.in}. {State}, guys. No filter.", "I was {room.in} {time.at}. {State}. Comment below!"]
      heard: ["I heard {other} {room.in} {time.at}. Sound on, guys.", "{Time.at} {other}’s voice came from {room.the}. Basically a podcast.", "{Other} was {room.in} {time.at}. I heard. Can’t mute people."]
      never: ["Never went into {room.the} today, guys. Bad angles.", "I wasn’t {room.in} all day. It’s not content.", "Not once {room.in} today. Off brand."]
      apart: ["Never in a room with {other} today. No drama, guys.", "{Other} and I shared no room today. Unfollowed.", "Not once in a room with {other} today. Blocked."]
      crack:
      - “Can we go again?” says Dilly. You cannot. It has been live the whole time.
      - The smile buffers, and buffers, and does not load.
      - She turns to where the camera would be. There is only a wall, with frost on it.
      - “So, this is a hard one to make, guys.” Then, in a lower voice that you have never heard, “Sorry.”
      - Her thumb swipes at the air, twice, to get to the next thing.
      - Dilly lays her phone face down. Her hand stays curved, in the shape of it.
      recall:
      - "Guys, I got a comment. On paper, under my door. It says something’s hidden, and then: {sense}."
      - "The mechanic hid something, and she won’t do spoilers. The teaser is {sense}."
      - "There’s a whisper on my last video that isn’t me. It speaks of {sense}."
      - "I asked Maud what’s trending. She said a hiding place, and the only tag is {sense}."
    secrets:
    - I was talking to my phone. It’s not recording. I just hold it up, and then I know what to say.
    - I was reading a book. A long one, about a whale. I haven’t told anyone what I think of it.
    - I was writing myself comments, on little bits of paper. Some are quite mean. It felt like home.
    - I was letting my face hang. It’s my real one. It looks like my gran.
    - I was listing who’d notice if I never posted again. Two million followers, and I got to three.
    - I was doing maths homework. Somebody’s old textbook. I left school for this, and it turns out I’m good.
    - I was remembering the aurora. I didn’t film it. It’s the only thing I’ve got that’s mine.
    grudges:
      credit: "{Victim.short} had sold her film, the one serious thing she ever made, as {victim.his} own"
      exile: "{Victim.short} was banishing her from the one place where nobody was watching"
      message: "{Victim.short} had used up the satellite link on the day that her gran rang to say goodbye"
    confessions:
    - “I kept looking for undo,” says Dilly. “I actually moved my thumb.”
    - “Hi, guys,” she begins, and stops. “Hello. My name is Dilnoza. I did it.”
    - “Everyone at home still thinks I’m nice,” she says. “Until October, I’m still nice.”
    - She has seen a thousand apologies, and knows just where to sigh. She does none of it. She just says that it was her.
    - “It’s the first thing I ever did that I didn’t want anyone to see,” says Dilly. “And you all watched to the end.”
  - id: oona
    name: Oona Keane
    role: weather forecaster
    portrait: art/polar-night/oona.svg
    forms: {short: Oona, he: she, him: her, his: her}
    says:
      at: ["{Time.at} I was {room.in}. Outlook: dark.", "I was {room.in} {time.at}. Moderate, becoming poor.", "{Time.at} I was {room.in}. Cold later."]
      alone: ["Alone {room.in} {time.at}. An isolated shower.", "Nobody but me {room.in} {time.at}. Calm.", "{Time.at} I was alone {room.in}. A bright spell."]
      with: ["I was with {other} {time.at}. Frosty.", "{Time.at} I was with {other}. Pressure rising.", "I was with {other} {time.at}. Mild, for the season."]
      noticed: ["I was {room.in} {time.at}. Conditions: {state}.", "{Time.at} I was {room.in}. {State}. Visibility good.", "I was {room.in} {time.at}. {State}. Snow later."]
      heard: ["I heard {other} {room.in} {time.at}. Gusting.", "{Time.at} {other}’s voice came from {room.the}. Force six.", "{Other} was {room.in} {time.at}. I heard. Mostly wind."]
      never: ["Never {room.in} today. Nought per cent.", "I never entered {room.the} today. No warnings issued.", "Not once {room.in} today. I tracked well north."]
      apart: ["Never in a room with {other} today. A cold front.", "{Other} and I shared no room today. Settled conditions.", "Not once in a room with {other} today. Set fair."]
      crack:
      - “I didn’t see that coming,” says Oona. “Put it with the others.”
      - There is a short, local fall of rain. She wipes it off with her cuff.
      - “Oona,” she reports. “Falling rapidly. Losing her identity.”
      - She goes perfectly calm. You have been here long enough to know what follows that.
      - Oona taps her own breastbone twice, like a barometer. “Change,” she says.
      - “I’m wrong three days in ten,” she says, “but it’s not usually on purpose.”
      recall:
      - "My balloon came back. They don’t. The note on it mentions {sense}."
      - "The night watchman has hidden something. He was foggy, clearing briefly to this: {sense}."
      - "There’s a rumour blowing round of something hidden. It’s centred on {sense}."
      - "I got wind of a hiding place from the cook. Expect, she says, {sense}."
    secrets:
    - I was writing tomorrow’s forecast without looking. I’ve sent the same one since April. It’s never been wrong.
    - I was whispering the sea areas. Dad’s boat was in Rockall. I’d said it would be fine.
    - I was sniffing a bag of grass cuttings. It’s against the Treaty. It’s nearly worn out.
    - I was writing a note to tie to the balloon. I send one daily. It only says “Anyone?”
    - I was feeling cheerful. No cause. I’ve a reputation, so I waited for it to pass.
    - I was thinking about drizzle. Soft, grey, all day, at a bus stop. I had to bite my hand.
    - I was answering the wind. It’s been saying my name since May, and it seemed rude not to.
    grudges:
      credit: "{Victim.short} had won a medal for the storm model that was her life’s work"
      exile: "{Victim.short} had struck her off every winter to come, and she has nowhere else"
      message: "{Victim.short} had never passed on her sister’s plea to come home while there was time"
    confessions:
    - “I did issue a warning,” says Oona. “Nobody ever listens past the temperature.”
    - “It had been building since March,” she says. “I thought it would clear the air. It’s only colder.”
    - Oona writes out the forecast for the next four months, so that nobody will be stuck. It does not take long.
    - “Sun on the nineteenth of August, about noon,” she says. “Four minutes. Would one of you look at it for me?”
    - “Severe,” says Oona. “Decreasing.” She shuts her eyes. “Calm.”

  rooms:
  - id: radio
    name: Radio Room
    forms: {the: the radio room, in: in the radio room}
    box: {x: 5, y: 8, w: 27, h: 25}
    states: [the blind was up, the blind was down]
    places:
    - {name: Printer, senses: ["a warm white tongue, put out a line at a time", an office sulk that ends in a jam, "a chatter, and then a sheet still warm", a thirst for cyan that nothing can satisfy, a machine clearing its throat before it hands you a page]}
    - {name: Globe, senses: [a whole ocean passing under one fingertip, a day going by in a second with a squeak, a metal pin just where we are all living, a mountain range no higher than a scab, "everybody’s home, hollow when you knock"]}
    - {name: Swivel chair, senses: [a hiss and a slow sinking in front of a desk, a dizziness that you can have sitting down, five little wheels that never go far, a lap that turns to face whoever calls, "a lever, and then being suddenly shorter"]}
  - id: greenhouse
    name: Greenhouse
    forms: {the: the greenhouse, in: in the greenhouse}
    box: {x: 36.5, y: 8, w: 27, h: 25}
    states: [the lamps were pink, the lamps were white]
    places:
    - {name: Tomato plant, senses: ["a sharp green smell, left on the fingers by hairy stalks", a warm little bulge that bursts into seeds, "a hint of ketchup, months too early", something soft and round that is slowly learning to blush, "the beginning of a pizza, tied to a cane"]}
    - {name: Hammock, senses: [a slow creak between two hooks, a net that catches only the sleepy, a pattern of diamonds pressed into somebody’s back, a nap with nothing underneath it, a sagging swing that tips out anyone in a hurry]}
    - {name: Watering can, senses: [the only rain for two thousand miles, a rose with no scent and many holes, a slosh that gets lighter as it bows, a long neck that weeps when it is tipped, a small shower with a handle]}
  - id: lab
    name: Ice Lab
    forms: {the: the ice lab, in: in the ice lab}
    box: {x: 68, y: 8, w: 27, h: 25}
    states: [the fan was running, the fan was still]
    places:
    - {name: Ice cores, senses: [a tiny fizz of air that mammoths breathed, "a thousand winters, as thick as an arm", a long smooth history that burns bare fingers, a rolling pin that would be a puddle by morning, a long cold diary of old weather that drips if you hold it]}
    - {name: Microscope, senses: [a cold ring pressed round one eye, a thin glass slide clicking under two clips, a small knob that turns a speck into a monster, a stiff neck from visiting a very small world, "a turret that clicks from ten, to forty, to a hundred"]}
    - {name: Bubble wrap, senses: [a tiny bang that always needs one more, a sheet of blisters that are a pleasure to burst, a crackle like small fireworks underfoot, "a quilt for fragile things, stuffed with air", a soft plastic rash that thumbs cannot leave alone]}
  - id: galley
    name: Galley
    forms: {the: the galley, in: in the galley}
    box: {x: 5, y: 38, w: 27, h: 25}
    states: [the hatch was open, the hatch was shut]
    places:
    - {name: Bowl of dough, senses: [something alive and swelling under a damp cloth, a soft belly that sighs when it is poked, "a sour, beery breath, slowly rising", "tomorrow’s toast, still asleep", a warm and clinging lump that doubles when left alone]}
    - {name: Sack of onions, senses: [a papery rustle that ends in tears, a grief that starts with a knife and means nothing, "a coat under a coat under a coat, and nobody inside", a sting in the eyes and a ruined kiss, a dry skin flaking off the start of every soup]}
    - {name: Coffee grinder, senses: [a gravelly roar that smells like morning, a rattle that becomes a bitter dust, a handle that crunches round and wakes everyone twice, "a dark, roasted smell with teeth in it", the noisy end of a hill of beans]}
  - id: lounge
    name: Lounge
    forms: {the: the lounge, in: in the lounge}
    box: {x: 68, y: 38, w: 27, h: 25}
    states: [the film screen was down, the film screen was rolled up]
    places:
    - {name: Jigsaw, senses: [a small cardboard shoulder finding its socket, a rummage for anything with one straight edge, "a sky in three hundred bits, all alike", a knobbly gap that will never be filled, a cottage that rattles in its box]}
    - {name: Dartboard, senses: ["three thuds, and then some subtraction", a bristly face full of pinpricks, a bull that never moves when it is hit in the eye, a wire web where twenty lives next door to one, "a soft thock, and a groan about a double"]}
    - {name: Accordion, senses: [a pleated lung with buttons, a hug that comes out as a polka, a long wheeze between two straps, something that sings only when it is squeezed, a set of folding ribs that groan in tune]}
  - id: sickbay
    name: Sick Bay
    forms: {the: the sick bay, in: in the sick bay}
    box: {x: 5, y: 68, w: 27, h: 25}
    states: [the curtain was drawn across, the curtain was tied back]
    places:
    - {name: Stethoscope, senses: [a cold coin between the shoulder blades, "a private drum, brought up two rubber tubes", a lub and then a dub, a plug in each ear and somebody else’s breath, a forked necklace that eavesdrops on chests]}
    - {name: Skeleton, senses: [a dry clatter from the thinnest person here, a handshake with no glove and no skin, a grin that cannot be taken off, a cage with the heart long flown, a dangling colleague who is all joints]}
    - {name: Scales, senses: [a cold step up to some bad news, a needle shivering between two bare feet, a creak that knows about the second pudding, "a platform where people breathe in, though it never helps", a small spring with an opinion of your whole body]}
  - id: gym
    name: Gym
    forms: {the: the gym, in: in the gym}
    box: {x: 36.5, y: 68, w: 27, h: 25}
    states: [the mats were stacked, the mats were laid out]
    places:
    - {name: Treadmill, senses: [a thudding journey that ends where it began, a rubber road that hums, a hill that arrives with a beep, a floor that keeps leaving, the sound of somebody fleeing and getting no further off]}
    - {name: Punchbag, senses: ["a grunt, a thump and a jingle of chain", a heavy leather enemy who always comes back, a soreness in the knuckles and a better mood, a hanging gut full of sand, something that takes everyone’s temper and only sways]}
    - {name: Ping-pong table, senses: [a hollow tick and tock that is no clock, an eggshell sort of bounce, a pimpled rubber slap, "a tiny, quick argument across a low net", a light little skitter that ends at eleven points]}
  - id: garage
    name: Garage
    forms: {the: the garage, in: in the garage}
    box: {x: 68, y: 68, w: 27, h: 25}
    states: [the heater was on, the heater was off]
    places:
    - {name: Snowmobile, senses: [a cough of petrol from something wearing skis, a frozen saddle and a throttle for the thumb, a husky that drinks fuel, a petrol snarl with handlebars, a pulled cord and a ride that will not wake until spring]}
    - {name: Welding torch, senses: [a spitting star that must not be looked at, a sizzle like bacon that smells of hot steel, a needle of fire that sews metal, a prickle of sparks down a sleeve, a fierce hiss that makes two pipes one]}
    - {name: Shovel, senses: ["a scrape, a grunt and a soft thump over the shoulder", a blister earned by digging for the front door, a giant’s spoon with a cold handle, a blade that is pushed with a boot, a crunch that moves the blizzard six feet to the left]}

  events:
  - {name: The ice boomed, forms: {when: when the ice boomed, after: the ice boomed}}
  - {name: The generator stumbled, forms: {when: when the generator stumbled, after: the generator stumbled}}
  - {name: The smoke alarm chirped, forms: {when: when the smoke alarm chirped, after: the smoke alarm chirped}}
  - {name: The big gust hit, forms: {when: when the big gust hit, after: the big gust hit}}
  - {name: The mast fell, forms: {when: when the mast fell, after: the mast fell}}
  - {name: Maud sang, forms: {when: when Maud sang, after: Maud sang}}
  - {name: The pipes knocked, forms: {when: when the pipes knocked, after: the pipes knocked}}
  - {name: Every phone buzzed, forms: {when: when every phone buzzed, after: every phone buzzed}}
  - {name: The stilts shifted, forms: {when: when the stilts shifted, after: the stilts shifted}}
  - {name: The cook’s gong rang, forms: {when: when the cook’s gong rang, after: the cook’s gong rang}}
  - {name: The meteor burst, forms: {when: when the meteor burst, after: the meteor burst}}
  - {name: Our ears popped, forms: {when: when our ears popped, after: our ears popped}}
  - {name: The roof shed its snow, forms: {when: when the roof shed its snow, after: the roof shed its snow}}
  - {name: The vents howled, forms: {when: when the vents howled, after: the vents howled}}
  - {name: The speakers whispered, forms: {when: when the speakers whispered, after: the speakers whispered}}
  - {name: The doorbell rang, forms: {when: when the doorbell rang, after: the doorbell rang}}

  belongings:
  - {name: Paper crown, someone: someone in a paper crown, forms: {the: the paper crown}}
  - {name: Head torch, someone: someone in a head torch, forms: {the: the head torch}}
  - {name: Hot-water bottle, someone: someone carrying a hot-water bottle, forms: {the: the hot-water bottle}}
  - {name: Felt antlers, someone: someone in felt antlers, forms: {the: the pair of felt antlers}}
  - {name: Tartan blanket, someone: someone in a tartan blanket, forms: {the: the tartan blanket}}
  - {name: Inflatable palm, someone: someone carrying an inflatable palm, forms: {the: the inflatable palm}}
  - {name: Yellow flask, someone: someone carrying a yellow flask, forms: {the: the yellow flask}}
  - {name: Tinsel scarf, someone: someone in a tinsel scarf, forms: {the: the tinsel scarf}}
  - {name: Toy walrus, someone: someone carrying a toy walrus, forms: {the: the toy walrus}}
  - {name: Beach shirt, someone: someone in a beach shirt, forms: {the: the beach shirt}}

  exhibits:
    seen:
    - {title: The cook, text: "“{Who} was {room.in} {event.when}. Not eating enough.”"}
    - {title: The plumber, text: "“{Event.when}, I saw {who} {room.in}. We’re not speaking.”"}
    - {title: The mechanic, text: "“{Who} was {room.in} {event.when}. Breathing, as usual. Loudly.”"}
    - {title: Camera four, text: "One grainy frame: {who}, {room.in}, {event.when}."}
    - {title: The electrician, text: "“{Event.when}? {Who} was {room.in}. Same old face.”"}
    - {title: The storeman, text: "“I counted {who} {room.in} {event.when}. I count everything now.”"}
    - {title: The radio operator, text: "“{Who} was {room.in} {event.when}, staring at nothing. We all do.”"}
    - {title: A memory card, hidden: true, text: "One photograph shows {who} {room.in}, {event.when}."}
    - {title: The plumber’s grudge book, hidden: true, text: "“Item 412: {who}, {room.in}, {event.when}. Humming.”"}
    - {title: A curl of Maud’s printout, hidden: true, text: "“Saw {who} {room.in} {event.when}. Said hello. No reply.”"}
    - {title: An instant photo, hidden: true, text: "Red-eyed in the flash: {who}, {room.in}, {event.when}."}
    - {title: The driller’s diary, hidden: true, text: "“Day 131. Dark. Saw {who} {room.in} {event.when}. Dark.”"}
    - {title: A letter for October, hidden: true, text: "“Dear Mum, big news. I saw {who} {room.in} {event.when}.”"}
    - {title: A bingo card, hidden: true, text: "The crew play it. Crossed off {event.when}: “{Who}, {room.in}, sighing.”"}
    only:
    - {title: The fire warden, text: "“{Event.when}, {who} was {room.in}. Nobody else.”"}
    - {title: The nurse, text: "“{Who} was alone {room.in} {event.when}. Lucky thing.”"}
    - {title: Camera nine, text: "All of {room.the}, {event.when}: {who}, and nobody else."}
    - {title: A thermal image, hidden: true, text: "One warm shape {room.in} {event.when}, and only one: {who}."}
    - {title: A welfare slip, hidden: true, text: "“Noticed {who} all alone {room.in} {event.when}. Offer cocoa.”"}
    - {title: A headcount card, hidden: true, text: "“{Room}, {event.when}: {who}. No others.”"}
    pair:
    - {title: The carpenter, text: "“{Who} was {room.in} {event.when}. So was {other}.”"}
    - {title: The diver, text: "“{Event.when} I saw {who} and {other} {room.in}.”"}
    - {title: Camera two, text: "{Who} and {other}, {room.in}, {event.when}. No sound."}
    - {title: The station newsletter, hidden: true, text: "“SPOTTED: {who} and {other}, {room.in}, {event.when}.”"}
    - {title: The crew’s betting book, hidden: true, text: "“{Who} and {other}, {room.in}, {event.when}. Pay the cook.”"}
    - {title: A yearbook photo, hidden: true, text: "{Who} and {other}, {room.in}, {event.when}. Both blinked."}
    empty:
    - {title: The motion sensor, text: "Nobody was {room.in} {event.when}. It can detect a blink."}
    - {title: The night watchman, text: "“Nobody was {room.in} {event.when}. I said hello anyway.”"}
    - {title: The deputy leader, text: "“I checked {room.the} {event.when}. Empty. It was lovely.”"}
    - {title: An air-quality chart, hidden: true, text: "Nobody was breathing {room.in} {event.when}. The room was empty."}
    - {title: A fire-round tag, hidden: true, text: "“{Room}, {event.when}: nobody present.”"}
    - {title: A ghost hunter’s notes, hidden: true, text: "“Filmed {room.the} {event.when}. Nobody there. Not even the ghost.”"}
    state:
    - {title: The engineer, text: "“{Room.in}, {event.when}, {state}. I notice things now.”"}
    - {title: Maud’s house log, text: "“{Room}, {event.when}: {state}. Nobody asked.”"}
    - {title: The cleaner, text: "“I looked into {room.the} {event.when}. {State}.”"}
    - {title: A pointed note, hidden: true, text: "“{Event.when}, {room.in}, {state}. AGAIN. Thanks!”"}
    - {title: A time-lapse frame, hidden: true, text: "A corner of {room.the}, {event.when}. {State}."}
    - {title: A maintenance ticket, hidden: true, text: "“{Room}, {event.when}: {state}. No action until spring.”"}
    alive:
    - {title: The intercom log, text: "{Victim.short} was alive {event.when}, and rang afterwards to ask whose fault it was."}
    - {title: The pastry cook, text: "“{Victim.short} was alive {event.when}, and criticised my icing afterwards.”"}
    - {title: A fitness tracker, text: "{Victim.short} was alive {event.when}, and went on to be congratulated on {victim.his} steps."}
    dead:
    - {title: An unsent email, hidden: true, text: "The deputy’s: “{Victim.short} had been dead some time {event.when}. I couldn’t spoil the feast.”"}
    - {title: Maud’s deleted file, hidden: true, text: "“{Victim.short} had already been dead a while {event.when}. I thought it was sulking.”"}
    - {title: The apprentice’s note, hidden: true, text: "“{Victim.short} died well before {event.after}. I saw the body, and hid.”"}
    watch:
    - {title: A cracked wristwatch, text: "{Victim.short}’s. It stopped at the moment of death, showing {time}."}
    - {title: The victim’s polar watch, text: "Guaranteed to survive anything. It stopped as {victim.short} died, and shows {time}."}
    - {title: A wind-up watch, text: "Batteries fail here. This broke as {victim.short} died, with its hands at {time}."}
    watchFast:
    - {title: A note to the kitchen, hidden: true, text: "“{Victim.short}’s watch is half an hour fast. You are not really late.”"}
    - {title: Maud’s clock check, hidden: true, text: "Today’s: “{Victim.short}’s watch is half an hour fast. I have mentioned it.”"}
    - {title: A prankster’s list, hidden: true, text: "Ticked this morning: “Put {victim.short}’s watch half an hour fast.”"}
    watchSlow:
    - {title: A repair ticket, hidden: true, text: "“{Victim.short}’s watch is half an hour slow. Part due in October.”"}
    - {title: Today’s minutes, hidden: true, text: "“{Victim.short}’s watch is half an hour slow. Nobody volunteered to say so.”"}
    - {title: The nurse’s jotting, hidden: true, text: "“{Victim.short} keeps {victim.his} watch half an hour slow. All time zones meet here, apparently.”"}
    watchRight:
    - {title: A calibration sticker, hidden: true, text: "Dated today: “{Victim.short}’s watch matches the atomic clock exactly.”"}
    - {title: A settled argument, hidden: true, text: "Signed at noon by six crew: “{Victim.short}’s watch is exactly right. Unfortunately.”"}
    - {title: The radio time check, hidden: true, text: "“Noon today: {victim.short}’s watch correct to the second.”"}
    scene:
    - {title: The medic’s torn page, hidden: true, text: "“{Victim.short} was killed {room.in}, and moved afterwards. I am certain.”"}
    - {title: A sledge strap, hidden: true, text: "Tagged by the mechanic: “Used to move the body. The tracks prove {victim.short} was killed {room.in}.”"}
    - {title: A swab in a bag, hidden: true, text: "Labelled: “Proves that {victim.short} died {room.in}, not where the body lay.”"}
    taken:
    - {title: The storeman’s loss form, hidden: true, text: "“{Weapon} vanished {event.when}. Only somebody {room.in} just then can have had it.”"}
    - {title: A tracking-tag printout, hidden: true, text: "“{Weapon}: taken {event.when}. Only a visitor {room.in} just then can have had it.”"}
    - {title: The apprentice’s apology, hidden: true, text: "“I put {weapon} down {event.when}. Only someone {room.in} just then can have taken it.”"}
    lent:
    - {title: The borrowing book, hidden: true, text: "“{Suspect} had {belonging.the} {event.when}, on loan. Returned straight after.”"}
    - {title: A formal complaint, hidden: true, text: "“{Event.when}, {suspect} had {belonging.the}, which is SOMEBODY ELSE’S. Since returned.”"}
    - {title: A party-game slip, hidden: true, text: "“Midwinter swap: {suspect} had {belonging.the}, borrowed, {event.when} and only then.”"}

  causes:
  - id: blow
    findings:
    - {title: The station medic, text: "“One blow from something heavy. Nothing else. I trained for frostbite.”"}
    - {title: An X-ray, text: "The skull was broken by something heavy. There is no other injury."}
    methods:
    - id: meteorite
      label: Struck with the meteorite
      weapon: the meteorite
      deed: "The meteorite had missed everybody for four billion years. {Culprit.short} carried it the last two feet."
      unused:
      - {title: A freight docket, hidden: true, text: "“Our only meteorite left on the last plane. It had a window seat.”"}
      - {title: The safe’s log, hidden: true, text: "“Meteorite: locked in since March. Door not opened.”"}
    - id: turkey
      label: Struck with the frozen turkey
      weapon: the frozen turkey
      deed: "The spare turkey had been frozen since 2009. {Culprit.short} needed both hands."
      unused:
      - {title: The cook’s planner, hidden: true, text: "“Last frozen turkey thawed on Monday. Now soup.”"}
      - {title: A supplier’s apology, hidden: true, text: "“We could send no frozen turkey this year, and have substituted napkins.”"}
  - id: poison
    findings:
    - {title: The medic’s blood test, text: "“Poison, swallowed. There is not a mark on the body.”"}
    - {title: The victim’s mug, text: "Its dregs hold the poison that did it. It has a name on it, like everything here."}
    methods:
    - id: antifreeze
      label: Poisoned with the antifreeze
      weapon: the antifreeze
      deed: "{Culprit.short} brought cocoa, with antifreeze in it. {Victim.short} said that it was the first kind thing anyone had done all winter."
      unused:
      - {title: The mechanic’s dipstick log, hidden: true, text: "Made after the death: “Antifreeze all present, to the drop.”"}
      - {title: A stores memo, hidden: true, text: "“No antifreeze left on station since May. It froze, and was thrown out.”"}
    - id: sedative
      label: Poisoned with the seal sedative
      weapon: the seal sedative
      deed: "The sedative was measured for an elephant seal. {Culprit.short} stirred it in, and rinsed the spoon, because there is a rule."
      unused:
      - {title: The drugs register, hidden: true, text: "Checked after the death: “Seal sedative unopened, and all there.”"}
      - {title: A customs notice, hidden: true, text: "“Your seal sedative is being held in Hobart. None was shipped.”"}
  - id: stabbed
    findings:
    - {title: The medic’s report, text: "“Stabbed once, with something sharp. No other harm.”"}
    - {title: The victim’s fleece, text: "Something sharp went through all five layers, once. That was the only injury."}
    methods:
    - id: screw
      label: Stabbed with the ice screw
      weapon: the ice screw
      deed: "An ice screw is for stopping a friend from falling. {Culprit.short} had been on the course."
      unused:
      - {title: The field guide’s kit list, hidden: true, text: "“Our last ice screw is at the summer camp, ninety miles off.”"}
      - {title: An accident form, hidden: true, text: "From April: “Dropped our only ice screw down a crevasse. Have not heard it land.”"}
    - id: knife
      label: Stabbed with the carving knife
      weapon: the carving knife
      deed: "The carving knife comes out once a year. {Culprit.short} put it back in the wrong drawer, which upset people almost as much."
      unused:
      - {title: The cook’s statement, hidden: true, text: "“The carving knife was on my belt all day. I know these people.”"}
      - {title: A breakages slip, hidden: true, text: "From May: “Carving knife snapped on the butter. Pieces melted down.”"}
    - id: pole
      label: Stabbed with the ski pole
      weapon: the ski pole
      deed: "{Culprit.short} used a ski pole, and stood afterwards with the loop still round one wrist."
      unused:
      - {title: A locker seal, hidden: true, text: "“Every ski pole locked away at sunset, in April. Seal checked after the death: whole.”"}
      - {title: The radio operator’s sketch, hidden: true, text: "“Every ski pole we own is now welded into my aerial. Still no signal.”"}
  - id: strangled
    findings:
    - {title: The nurse’s notes, text: "“Strangled, with some kind of cord. No wound, and no poison.”"}
    - {title: The medic’s first look, text: "“One thin line round the neck. Strangled. I would like to sit down.”"}
    methods:
    - id: lights
      label: Strangled with the fairy lights
      weapon: the string of fairy lights
      deed: "{Culprit.short} used the fairy lights. They run on batteries, and twinkled throughout."
      unused:
      - {title: The electrician’s defeat, hidden: true, text: "“Fairy lights still in one solid knot, in my locked box. Maybe next year.”"}
      - {title: A safety ruling, hidden: true, text: "“The fairy lights were a fire risk, and went out on the last plane.”"}
    - id: rope
      label: Strangled with the blizzard rope
      weapon: the blizzard rope
      deed: "The blizzard rope is there so that everyone gets home. {Culprit.short} coiled it properly afterwards."
      unused:
      - {title: An outdoor checklist, hidden: true, text: "“Blizzard rope: under six feet of ice since May. Undisturbed.”"}
      - {title: A storm report, hidden: true, text: "From last week: “Blizzard rope blew away in a blizzard. No spare.”"}

  motives:
    credit:
    - {title: A title page, hidden: true, text: "{Victim.short}’s name is scratched out. Beneath: “I made this. You will not live to be praised for it.”"}
    - {title: A cracker motto, hidden: true, text: "Rewritten for {victim.short}: “Who signs another person’s work, and dies today?”"}
    - {title: The victim’s voice memo, hidden: true, text: "“Somebody says they’ll kill me. Over whose name goes on a piece of work!”"}
    - {title: A label from the fridge, hidden: true, text: "Stuck on {victim.short}’s door: “MINE. Like the work you got the applause for. Last warning.”"}
    exile:
    - {title: A torn flight list, hidden: true, text: "{Victim.short} wrote “Never to return” by a name, now ripped off. Below: “You go first.”"}
    - {title: A kitbag tag, hidden: true, text: "Left for {victim.short}: “I am not packing. I belong here, and I will kill to stay.”"}
    - {title: The victim’s to-do list, hidden: true, text: "“Told one of them that this winter is their last. Got a death threat. Floss.”"}
    - {title: A midwinter card, hidden: true, text: "To {victim.short}: “You would shut me out of this place for ever. So you will never leave it.”"}
    message:
    - {title: A mail-server printout, hidden: true, text: "“Personal, from home. Blocked by {victim.short}.” Across it, in pen: “You die for this.”"}
    - {title: An empty envelope, hidden: true, text: "Left for {victim.short}: “Someone I love tried to reach me. You knew. This is my reply.”"}
    - {title: The victim’s diary, hidden: true, text: "“One of them has found out what came from home, and never got through. I am locking my door.”"}
    - {title: A satellite phone card, hidden: true, text: "Scratched on it: “Word came for me, {victim.short}, and you kept it. Nobody will hear from you again.”"}

  endings:
    empty:
      hint: One second story is set in a room where I was keeping nobody warm.
      reveals:
      - "{Culprit} claimed to be {room.in} {time.at}. But it was empty, the one thing that everyone here longs for. {Culprit.he} was {scene.in}, with {victim.short}."
      - "It looked bad for {rival}. But {time.at} {room.the} was empty, whatever {culprit} says. {Culprit.short} was {scene.in}."
      - "After so many identical days, {culprit} borrowed an alibi from another one. Today, {time.at}, {room.the} was empty. {Culprit.he} was {scene.in}."
      - "There are five million square miles of nobody here, and {time.at} they included {room.the}. {Culprit} was not there, but {scene.in}."
    cover:
      hint: Two visitors say that they were together. By June, that is unusual. Was one of them seen alone?
      reveals:
      - "The first rule here is that you never leave your partner. So {rival} swore to being with {culprit} {time.at}. But {rival.short} was alone {room.in}, and {culprit.short} was {scene.in}."
      - "{Rival} has four more months of breakfasts with {culprit}, and found it easier to agree that they were together. But {time.at} {rival.short} was alone {room.in}. {Culprit.short} was {scene.in}."
      - "In the worst week of May, {culprit} sat up with {rival}. Today the debt was paid, with an alibi. But {time.at} {rival.short} was alone {room.in}, and {culprit.short} was {scene.in}."
      - "People here often feel that somebody is beside them. {Rival} was willing to call it {culprit}. But {rival.short} was alone {room.in} {time.at}, while {victim.short} died {scene.in}."
    clock:
      hint: Without a sun, the time is only what somebody says it is. I would ask whether that watch was right.
      reveals:
      - "The watch said {watch}, and there was no sun to contradict it. {Victim.short} really died {time.at}, when {culprit} was {scene.in}."
      - "Half an hour is nothing, in a night four months long. But it is the difference between {rival} and {culprit}, who was {scene.in} {time.at}."
      - "{Victim.short} lived half an hour apart from everyone, and died that way. The watch showed {watch}. It happened {time.at}, when {culprit} was not {room.in}, but {scene.in}."
      - "A station full of instruments, and everyone trusted a wristwatch. It said {watch}. But {victim.short} died {time.at}, when {culprit} was {scene.in}."
    moved:
      hint: This station drifts ten metres a year, and nobody notices. Other things get moved too. Bodies, for example.
      reveals:
      - "Everyone here is trained to drag a casualty. {Culprit} dragged {victim.short} from {scene.the} to {found.the}, and thought it safe to have been {scene.in} {time.at}."
      - "The body lay {found.in}, which pointed at {rival}. But {victim.short} died {scene.in} {time.at}, and that is where {culprit} was."
      - "Nothing on the ice stays where it fell. {Victim.short} was found {found.in}, but died {scene.in} {time.at}, with only {culprit} there."
      - "{Culprit} was {scene.in} {time.at}, and it sounded like an alibi. It was, until you knew that {victim.short} had gone from there to {found.the} by sledge."
    coat:
      hint: The crew stopped looking at faces in April. They go by what people wear and carry, and those get borrowed.
      reveals:
      - "The crew saw {belonging.the} {room.in} {time.at}, and looked no further. It was {rival} who had it. {Culprit} was {scene.in}."
      - "By midwinter, everything has been lent to everyone. {Rival} had {belonging.the} {time.at}, and so {culprit} seemed to be {room.in}, while really {scene.in}."
      - "For a little while there were two of {culprit}. The one {room.in} {time.at} was {rival}, with {belonging.the}. The real one was {scene.in}."
      - "They all know each other far too well to look. {Time.at}, {belonging.the} meant {culprit}. But {rival} had it, and {culprit.short} was {scene.in}."

  won: Somebody warms up the pudding, and takes a bowl to the locked door. “The sun is now one day nearer,” says Maud. “I thought you would like to know.”
  lost: Everyone sits back down to the feast. Somebody passes you the salt, and smiles. “One hundred and twenty-two days,” says Maud. “Sleep well.”
