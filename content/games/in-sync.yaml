id: in-sync
engine: sync
category: co-op
title: In Sync
tagline: Answer in secret. Turn the cards over. Find out who you have been talking to.
estimatedMinutes: 15
difficulty: 1
players: {min: 2, max: 2}
cover: art/in-sync/cover.svg
theme:
  primary: "#f6a5a0"
  accent: "#f5cf87"
  background: "#1d1220"
  headingFont: Playfair Display
roles:
  A:
    name: Sun
    blurb: When a card says Sun, it means you. Try to look as if you have nothing to hide.
  B:
    name: Moon
    blurb: When a card says Moon, it means you. You have been paying more attention than you let on.
intro: |
  You know how the other one takes their tea. But do you know what they would do about a goose?

  There are five rounds of five questions. You each answer in secret, and the two cards turn over together. **Agree three times in a round to earn its key.** If you miss, you may try that round once more, with new questions.

  No conferring, no humming and no eyebrows. Once the cards are face up, demand an explanation. That is the real game.

rounds:
  - id: same-page
    title: The Same Page
    type: match
    intro: These are about the pair of you. Pick what is true, and hope that it is true for both.
    keyName: Paper Key
  - id: sunrise
    title: Sunrise
    type: predict
    subject: A
    intro: Five questions about Sun, who must be honest. Moon answers as Sun would.
    keyName: Golden Key
  - id: moonrise
    title: Moonrise
    type: predict
    subject: B
    intro: Now it is Moon's turn to be honest, and Sun's turn to have been listening.
    keyName: Silver Key
  - id: eclipse
    title: Eclipse
    type: predict
    subjectPattern: [B, A]
    intro: The questions change sides each time, so check whom each one is about.
    keyName: Shadow Key
  - id: same-sky
    title: The Same Sky
    type: match
    intro: Back to the pair of you, now that you know what you are dealing with.
    keyName: Spare Key

endings:
  allKeys: |
    Five keys. Nobody ever sat you down to learn any of this. You picked it up in queues and kitchens, while you thought that you were talking about something else.

    Somebody has been paying attention to you. It is worth a moment to look at them.
  someKeys: |
    Some keys on the ring, and some still out there. Every card that matched is something that one of you noticed and kept. Every card that didn't is a story that you haven't told yet.

    Pick the answer that surprised you most, and ask about it. There is no clock on that part.
  noKeys: |
    Not one key, and yet here you both are. You have evidently chosen each other without the slightest idea what the other will do next, which is either very brave or very entertaining.

    You now have a whole evening's worth of "wait, really?" Start at the top.

questions:
  match:
    - prompt: We have missed the last train by eleven seconds. What happens first?
      options: [One of us laughs, One of us blames the ticket barrier, We look up hotels, "We start walking, unwisely"]
    - prompt: One dumpling is left on the plate. What becomes of it?
      options: [It is halved with a surgeon's care, Sun gets it, Moon gets it, It goes cold while we both insist]
    - prompt: We open a very small shop together. What does it sell?
      options: ["Second-hand books, reluctantly", One perfect sandwich, Plants that we can't bear to part with, "Nothing, but the sign is lovely"]
    - prompt: A goose is blocking the only path. Who negotiates?
      options: [Sun, Moon, We approach as a bloc, It is the goose's path now]
    - prompt: Someone makes a film about how we met. What kind is it?
      options: [A romantic comedy, A slow one with subtitles, A farce with many doors, A nature documentary]
    - prompt: We are at a party and both want to go. What is the signal?
      options: [One look, A large theatrical yawn, A text from two metres away, "There is none, so we stay until three"]
    - prompt: The wardrobe is built and three screws are left over. We…
      options: [Take it all apart again, Call them spares, Put them in a drawer for nine years, Agree never to lean on it]
    - prompt: Our pub quiz team is carried by which round?
      options: [Music, Geography, Food and drink, The interval]
    - prompt: The waiter brings the wrong dish. It looks quite nice. We…
      options: [Eat it and say nothing, "Send it back, apologising throughout", Swap plates with each other, Hold a whispered summit]
    - prompt: We inherit a lighthouse. What do we fall out over first?
      options: [Whose turn it is on the stairs, What to name the seal, Who finished the biscuits, Leaving the big light on]
    - prompt: A whole Sunday, no plans, steady rain. Where are we at three?
      options: [Still in bed, "Under a blanket, on episode six", "Out in it, being smug", Halfway through an ambitious recipe]
    - prompt: We are on the run from the law. What gives us away?
      options: [Stopping for lunch, Posting a photo of the view, One of us is too polite to lie, Arguing about the route]
    - prompt: Which of us would last longer at a silent retreat?
      options: [Sun, Moon, We'd both be expelled by lunch]
    - prompt: We get one statue in a park. What are we doing in it?
      options: [Holding hands, Pointing in different directions, Sharing chips, Looking for the keys]
    - prompt: A genie offers to abolish one chore for ever. We pick…
      options: [The washing-up, Changing duvet covers, Deciding what's for dinner, Anything with a password]
    - prompt: It is midnight and one of us says “I'm a bit hungry”. It ends in…
      options: [Toast, Noodles, A delivery that we'll regret, "Cheese, by the light of the fridge"]
    - prompt: As a pair of animals, we are…
      options: ["Otters, holding hands", Two pigeons with one chip, A cat and the dog who adores it, Elderly tortoises]
    - prompt: We win a weekend away and must leave in an hour. Where to?
      options: [A cabin with no signal, A city with too many bakeries, A beach in the wrong season, The nearest hotel with room service]
    - prompt: The karaoke host has called our names. We sing…
      options: ["A power ballad, with key change", Something from a musical, A rap that one of us knows by heart, Nothing. We have left by the kitchen]
    - prompt: Which of us cries first at an advert with an old dog in it?
      options: [Sun, Moon, A dead heat, Neither. It's hay fever]
    - prompt: We are lost, and the phone is on two per cent. We spend it on…
      options: [The map, Ringing someone sensible, A photo of us being lost, Settling who was right]
    - prompt: A stranger offers to take our picture. How does it come out?
      options: ["Lovely, annoyingly", One of us is blinking, One of us is explaining the camera, Mostly thumb]
    - prompt: What is our real sport?
      options: [Guessing about the next table, Choosing a film and not watching it, Taking an hour to say goodbye, Ordering too much]
    - prompt: There is a spider in the bath, and it has knees. Who goes in?
      options: [Sun, Moon, "One holds the glass, one shouts advice", We take up showering elsewhere]
    - prompt: We are given a boat. What do we name it?
      options: [A terrible pun, After somebody's grandmother, Something only we would understand, Boat]
    - prompt: Our flight is delayed by five hours. By hour four we are…
      options: [Asleep on each other, Wearing every perfume in the shop, Inventing a game with strict rules, Leading the other passengers in revolt]
    - prompt: We must enter a talent show tomorrow. What is the act?
      options: [Mind-reading, A dance learnt overnight, "Bickering, set to music", One saws the other in half]
    - prompt: We are eighty, on a bench. What are we discussing?
      options: [Lunch, Who that actor was, Our knees, The same thing as last Tuesday]
    - prompt: Which of us would be talked into a cult first?
      options: [Sun, Moon, "Both, for the free lunch", We'd be running it within a year]
    - prompt: The recipe says “serves six”. It serves…
      options: [Two, "Two, and tomorrow's lunch", "Eleven, somehow", Nobody. We've ordered in]
    - prompt: We find a wallet stuffed with cash and return it. The reward goes on…
      options: [One absurd dinner, Train tickets to anywhere, "Savings, after a struggle", A gadget that we use twice]
    - prompt: If we haunted a house together, our speciality would be…
      options: [Giggling in the walls, Moving the snacks, Adjusting the thermostat, Commenting on the new curtains]
    - prompt: One umbrella, two of us. Who gets wet?
      options: [Sun, Moon, One shoulder each, Both. It's still on the bus]
    - prompt: Our coat of arms needs a motto.
      options: [Five More Minutes, Shall We Just Get Both, It'll Probably Be Fine, I Thought You Had It]
    - prompt: Friends cancel dinner at the last minute. We feel…
      options: [Crushed, A joy that we must never reveal, Hungry, Too well dressed to stay in]
    - prompt: We have an hour in an enormous museum. We spend it…
      options: [Reading every label in one room, Finding paintings that look like friends, In the gift shop, Looking for each other]
    - prompt: One of us watched the next episode alone. The sentence is…
      options: ["Watching it again, acting surprised", Providing snacks for a month, "One spoiler, in return", There is no way back from this]
    - prompt: We dance at a wedding. Witnesses describe it as…
      options: [Surprisingly good, A gentle sway near the buffet, A danger to children, Not having happened]
    - prompt: It snows overnight, properly. By ten o'clock we have…
      options: [Built something with a face, Declared war on each other, Admired it through a window, Panic-bought bread]
    - prompt: The lights go out across the whole town. We…
      options: [Light far too many candles, Go outside to see the stars, "Eat the ice cream, to save it", "Go to sleep at eight, delighted"]
    - prompt: We must carry a sofa up four floors. Who says “no, your left”?
      options: [Sun, Moon, "Both, at once", "A neighbour, who can't bear to watch"]
    - prompt: Which small thing most means “I love you”, between us?
      options: [A drink that wasn't asked for, A picture of a ridiculous animal, “Text me when you get there”, The better half of something]
  predict:
    - prompt: I say “I'm five minutes away”. Where am I?
      options: [Five minutes away, "Already there, being casual", Looking for a shoe, In a towel]
    - prompt: At a hotel breakfast, my strategy is…
      options: [A full lap before committing, "Three courses, minimum", Smuggling out lunch, Sleeping through it]
    - prompt: If I were arrested, my friends would assume it was for…
      options: ["Trespassing, to see a view", Stealing a dog, Arguing with a sign, "Someone else's crime, out of politeness"]
    - prompt: I have a slight cold. I become…
      options: [A dying poet, A liar who is “fine”, A pharmacist, A heap of blankets with one demand]
    - prompt: Someone waves. I wave back. It wasn't for me. I…
      options: [Turn it into a hair adjustment, "Commit, and go over to chat", Laugh it off, Think about it for eleven years]
    - prompt: My most useless talent is remembering…
      options: [Jingles from old adverts, What everyone ordered, Which film that actor was in, Small injustices]
    - prompt: I wake at three in the morning. What is on my mind?
      options: [Something I said at school, Tomorrow's list, A snack, Whether fish get thirsty]
    - prompt: I'd pay silly money never again to…
      options: [Make a phone call, Queue, Hear an alarm clock, Try on trousers]
    - prompt: On a long car journey, my job is…
      options: ["Driving, and nobody else may", The music, Unwrapping things for people, "Sleeping, with my mouth open"]
    - prompt: I am given a very nice notebook. I…
      options: [Fill it in a month, Use four pages beautifully, Save it for a worthy thought, Put it with the others]
    - prompt: My villain's lair would be…
      options: ["A volcano, with good lighting", A library with a trapdoor, A submarine, "An ordinary flat, suspiciously tidy"]
    - prompt: The haircut has gone wrong. “Happy with that?” I say…
      options: ["“Perfect, thanks”, and tip extra", Exactly what I think, “It's different!”, Nothing. I am pricing hats]
    - prompt: I went in for milk. I came out with…
      options: [Milk, Milk and a little treat, A plant, "Eleven things, none of them milk"]
    - prompt: The quickest way to rescue my bad day is to…
      options: [Feed me, "Let me rant, and take my side", Hug me without a word, Leave me alone for exactly an hour]
    - prompt: When I'm losing at a board game, I…
      options: [Ask to see the rules, Go very quiet and dangerous, Make sure someone else loses too, Honestly don't mind]
    - prompt: I could talk for an hour, with no notes, about…
      options: [A show that ended badly, The right way to cook one thing, A bit of history nobody asked about, People I have never met]
    - prompt: In a horror film, I am the one who…
      options: [Goes to check on the noise, Says “let's leave” and is ignored, Survives by oversleeping, Turns out to be behind it all]
    - prompt: I pack for three nights away. The bag contains…
      options: [Exactly three nights' worth, Underwear for a month, Four books and no charger, Nothing yet. We leave in ten minutes]
    - prompt: Which compliment would I live on for a week?
      options: [“You're so funny”, “You were right”, “You look wonderful”, "“This is delicious. Did you make it?”"]
    - prompt: An unknown number is ringing. I…
      options: ["Answer, like an adult", "Watch it ring, then look it up", Assume that I'm going to prison, Find out on Thursday]
    - prompt: At a party where I know nobody, you'll find me…
      options: [With the pet, Guarding the crisps, Hearing a stranger's life story, Somehow doing the washing-up]
    - prompt: Alone in a lift with a mirror, I…
      options: [Check my teeth, Do a small dance, Rehearse a conversation, Behave. There are cameras]
    - prompt: The sea is freezing. I get in…
      options: ["At a run, screaming", One centimetre a minute, Only to say “it's lovely once you're in”, Never. Someone has to mind the bags]
    - prompt: The menu is nine pages long. I order…
      options: [What I chose online yesterday, What I always have, "In a panic, something I never saw", "Whatever, and then eat yours"]
    - prompt: I am made ruler for a day. I first ban…
      options: [Slow walkers, Speakerphones on trains, Meetings before ten, Packets that say “easy open”]
    - prompt: I win a fortune and tell nobody. The giveaway is…
      options: [The quality of the cheese, "Taxis, everywhere", A sudden number of animals, "My face, within four seconds"]
    - prompt: The present I'd secretly like best is…
      options: [The exact thing that I sent a link to, Something wonky and home-made, Tickets, A thing I mentioned once in March]
    - prompt: I trip in the street. I immediately…
      options: [Glare at the pavement, Break into a little jog, Check who saw, Apologise to it]
    - prompt: A houseplant comes into my care. It can expect…
      options: [A long and happy life, "A name, then drowning", "Drought, then remorse", To be quietly replaced by its twin]
    - prompt: The superpower that I'd really use is…
      options: ["Pausing time, for naps", Teleporting home from parties, Talking to animals, Having the comeback in time]
    - prompt: My phone is full. What is filling it?
      options: [Screenshots I'll never look at, Nine tries at the same photo, Other people's animals, Podcasts I mean to get to]
    - prompt: A magician asks for a volunteer. I…
      options: [Am already on the stage, Study my shoes, Point at you, Mutter how it's done]
    - prompt: When I was eight, I was the child who…
      options: [Ran the game and made the rules, Read under the table, "Was up a tree, or stuck in something", Preferred talking to the adults]
    - prompt: Everyone is singing Happy Birthday to me. I…
      options: [Conduct, Stare hard at the cake, "Join in, by mistake", Get a bit tearful]
    - prompt: I can keep one, and the rest vanish from the earth.
      options: [Bread, Cheese, Chocolate, Potatoes]
    - prompt: “Let's just have a quick look in here.” I am lost for an hour in…
      options: [A bookshop, A hardware shop, A foreign supermarket, A charity shop]
    - prompt: I have a secret that isn't mine. It is safe…
      options: [To the grave, From everyone but you, Until someone looks at me, Because I've forgotten it]
    - prompt: In a heist, I would be…
      options: [The one with the plan and the binder, The distraction, "The driver, eating", The one who brought the wrong van]
    - prompt: An unexpected free hour appears. I…
      options: [Lie down at once, Start a four-hour project, Go for a wander, Spend it deciding]
    - prompt: The sound I like best is…
      options: ["Rain, when I needn't go out", Something hitting a hot pan, A band tuning up, "You, trying not to laugh"]
    - prompt: My last words will probably be…
      options: [“I know a short cut”, “It smells all right to me”, “I think it's friendly”, “I told you so”]
    - prompt: You fall asleep on my arm. The arm goes dead. I…
      options: [Accept that it is your arm now, Extract it like a jewel thief, Wake you without remorse, Take a photo with the other one]
