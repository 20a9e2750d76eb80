id: in-sync-deep-cuts
engine: sync
category: co-op
title: "In Sync: Deep Cuts"
tagline: Anyone can know the hits. These are the tracks that only you two have heard.
estimatedMinutes: 25
difficulty: 3
players: {min: 2, max: 2}
cover: art/in-sync-deep-cuts/cover.svg
theme:
  primary: "#c9a7f5"
  accent: "#f59ab5"
  background: "#141126"
  headingFont: Playfair Display
roles:
  A:
    name: Sun
    blurb: When a card says Sun, it means you. Tonight you give the second answer, the one behind the usual one.
  B:
    name: Moon
    blurb: When a card says Moon, it means you. Tonight you show a little of the far side.
intro: |
  It is late, the guests have gone, and somebody has turned the record over.

  There are six tracks of five questions. You will pick, predict, put things in order, and try to think of the same word out of all the words there are. You answer in secret, and the cards turn over together. **Each track has a key**, and one replay if you miss it.

  Some of these go a little deeper. Answer truthfully, and take as long as you like over the ones that you get wrong.

rounds:
  - id: needle-drop
    title: Needle Drop
    type: match
    intro: The story of you two. See whether you have been telling the same one.
    keyName: Needle Key
  - id: the-charts
    title: The Charts
    type: rank
    subjectPattern: [A, B]
    pointsForKey: 2
    intro: One of you puts four things in order, and the other predicts it. Only the top and the bottom count.
    keyName: Gold Disc Key
  - id: one-note
    title: One Note
    type: telepathy
    pointsForKey: 2
    intro: No options now. Type the one word that you think the other is typing.
    keyName: Tuning Key
  - id: liner-notes
    title: Liner Notes
    type: predict
    subjectPattern: [B, A]
    intro: The small print, which only a devoted listener reads. It changes sides with each question.
    keyName: Minor Key
  - id: the-remix
    title: The Remix
    type: rank
    subjectPattern: [B, A]
    pointsForKey: 2
    intro: Top and bottom again. You know more than you did twenty minutes ago.
    keyName: Key Change
  - id: hidden-track
    title: Hidden Track
    type: telepathy
    intro: After the silence at the end of the record, one more. This time you need three words in common.
    keyName: Home Key

endings:
  allKeys: |
    Six keys. Out of all the words there are, you kept reaching for the same ones.

    The record has finished, and the needle is ticking round in the last groove. Neither of you has to get up just yet.
  someKeys: |
    You knew some of these by heart, and some you were hearing for the first time. That is the best that can be said of any record: that it still has something in it after all those plays.

    Choose one answer that you didn't see coming, and ask for the long version.
  noKeys: |
    No keys, and two people singing quite different notes at the same time. Musicians go to some trouble to arrange that. They call it harmony.

    Every card you turned is something that you didn't know this morning. Ask for the long version.

questions:
  match:
    - prompt: We may live one of our days again, changing nothing. Which?
      options: [The day we met, The first trip away, An ordinary one that we didn't notice, The one that went wrong and became the story]
    - prompt: When did this become “us”?
      options: [Almost at once, During one very long conversation, When something went wrong and we stayed, Nobody noticed. It just had]
    - prompt: After a quarrel, what is the first sign of spring?
      options: [A drink appears, A bad joke is risked, A foot touches a foot, Somebody really says sorry]
    - prompt: If our story so far is a book, this chapter is called…
      options: [The Plot Thickens, "In Which Very Little Happens, Happily", "Uphill, with Sandwiches", A Door Opens]
    - prompt: A museum of us has room for one exhibit.
      options: [The earliest messages, A ticket that one of us kept, "A borrowed jumper, never returned", A dictionary of our made-up words]
    - prompt: What do other people get wrong about us?
      options: [Who is in charge, Who is the funny one, That we are sensible, Nothing. We are very obvious]
    - prompt: We get a postcard from ourselves, twenty years on. It says…
      options: [“Worry less”, “Go on the trip”, “Take more photos of normal days”, “Stretch”]
    - prompt: Who knew first?
      options: [Sun, Moon, "Both, on the same evening", Everybody else]
    - prompt: Where do our best conversations happen?
      options: [Walking, "In the dark, meaning to sleep", "Side by side, going somewhere", Over empty plates]
    - prompt: We can skip to the last page and read how it all turns out. We…
      options: [Read it together, Burn it, Keep it sealed in a drawer, "Say we won't, and each peek"]
    - prompt: What could we use a little more of?
      options: [Slow mornings, Small adventures, Other people, Phones in another room]
    - prompt: In another life we meet anyway. We are…
      options: [Rival stallholders, Spies on opposite sides, Two monks who get the giggles, A lighthouse keeper and the supply boat]
    - prompt: What is our silence usually made of?
      options: [Contentment, Two separate screens, Chewing, One of us composing a speech]
    - prompt: We have a year off and just enough money. We…
      options: ["Keep moving, with one bag each", Pick one village and become regulars, Build something, Stay put and finally sleep]
    - prompt: Which of us has changed the other more?
      options: [Sun has changed Moon, Moon has changed Sun, We have simply swapped habits, Neither has budged an inch]
    - prompt: What are most of our arguments really about?
      options: [Being tired, Being hungry, Wanting to be noticed, "The actual thing, believe it or not"]
    - prompt: We must each get the same tiny tattoo. It is…
      options: [A date, A food, A word that we say wrong, "A dot, after long negotiation"]
    - prompt: Something terrible happens at four in the morning. Who is calm?
      options: [Sun, Moon, We take it in shifts, "Both, until it's over"]
    - prompt: What would our first-date selves be most surprised by?
      options: [That it lasted, How silly we've become, What we have got through, How early we go to bed]
    - prompt: If we were a building, we would be…
      options: [A cottage with many extensions, A railway station, "A tent, but a very good one", A library with a noisy café]
    - prompt: We start a tradition tonight and keep it for ever.
      options: [A yearly letter to each other, Breakfast for dinner on Thursdays, The same photo in the same spot, A holiday that only we observe]
    - prompt: One of us has wonderful news. How does the other find out?
      options: [A call within nine seconds, A message in capitals, "It is saved up, to see the face", "Casually, on the following Tuesday"]
    - prompt: What have we got better at?
      options: [Saying sorry, Saying what we want, Leaving each other alone, Ordering the right amount]
    - prompt: Apart for a month, what do we miss first?
      options: [The running commentary, Being leaned on, Having someone to eat with, Having someone to look at when people are odd]
    - prompt: Which promise would be hardest for us to keep?
      options: [Never go to bed cross, Always be on time, No phones at the table, Only one episode]
    - prompt: We are given a wall and one photograph, three metres high.
      options: [The one where we look amazing, "The blurry one, laughing", The very first one, One of a meal]
    - prompt: Who says the difficult thing first?
      options: [Sun, Moon, "Whoever is asked “what's wrong?” thrice", We both wait until it becomes funny]
    - prompt: A young couple asks for our secret. We say…
      options: [“Talk about everything”, "“Eat first, then discuss it”", “Find the same things funny”, “We assumed that you'd know”]
    - prompt: Our kind of weather is…
      options: [The first warm evening, "A storm, watched from indoors", Bright and freezing, Four seasons before lunch]
    - prompt: We can forget one thing, to have it again for the first time.
      options: [The first kiss, Our favourite series, That one meal, Hearing each other's best story]
    - prompt: Which of us keeps the memories?
      options: [Sun has the dates and places, Moon has the dates and places, We hold two rival versions, The camera roll does]
    - prompt: We throw a party for no reason but us. It is…
      options: [Six people and a long table, Everyone we have ever met, A picnic that gets out of hand, "Cancelled, blissfully"]
    - prompt: What was the luckiest part of our meeting?
      options: [One of us nearly didn't turn up, The timing, Somebody meddled, The first impression didn't stick]
    - prompt: We bury a tin for fifty years. On top goes…
      options: ["A letter each, unread", Today's receipt, A recording of us talking nonsense, A note saying who was right]
    - prompt: If one of us is the kite, who holds the string?
      options: [Sun, Moon, We swap without warning, Two kites. Nobody has the string]
    - prompt: When are we most ourselves?
      options: ["First thing, before words", On the way home from something, In a kitchen, Somewhere that nobody knows us]
    - prompt: The world ends on Friday. On Thursday we…
      options: [Gather everyone for dinner, Go to the sea, Do what we always do, Are still choosing a restaurant]
    - prompt: What do we do for each other that nobody sees?
      options: [Translate each other's moods, Do the chore that the other dreads, Listen to the rehearsal, Pretend it's a new story]
    - prompt: What is the bravest thing that we have done?
      options: [Starting, Waiting, Having that conversation, Travelling with each other's friends]
    - prompt: Our last dance of the night is to…
      options: [Something slow and obvious, Something loud from our teens, The song that began as a joke, The sound of chairs being stacked]
  predict:
    - prompt: When I go quiet, it most often means…
      options: [I'm perfectly happy, I'm working out how to say something, My battery is flat, I'm thinking about food]
    - prompt: The first thing that I noticed about you was…
      options: [Your voice, Your face when you were listening, Something that you were wearing, That you were trouble]
    - prompt: I'd most like to be remembered as…
      options: [Kind, Very good at something, A great laugh, The one who turned up]
    - prompt: I get ten minutes with myself at fifteen. I say…
      options: [“It gets so much better”, “Nobody is looking at you”, “You're right about them”, “Not that haircut”]
    - prompt: When I bring you a problem, I usually want…
      options: [A plan, An ally in outrage, To be held, To be made to laugh at it]
    - prompt: The hardest thing for me to say is…
      options: [“I was wrong”, “I need help”, “No”, “That hurt”]
    - prompt: I feel most looked after when you…
      options: [Remember a tiny thing, Take a job off my hands, Reach for me without thinking, Boast about me to someone]
    - prompt: The life I sometimes imagine instead involves…
      options: [A stage, A smallholding, A small flat in a foreign city, "A shed, and being left alone in it"]
    - prompt: What I envy in you is…
      options: [Your nerve, Your patience, Your way with people, How you fall asleep]
    - prompt: Before our first date, I…
      options: [Changed clothes three times, Did some light research, Nearly cancelled, Didn't know that it was one]
    - prompt: I'm proudest of something that…
      options: [I made, I got through, I walked away from, "I did for someone, and never mentioned"]
    - prompt: The bit of childhood I'd have back for an afternoon is…
      options: [One particular kitchen, The first day of the summer holidays, An animal, Being carried in from the car]
    - prompt: If I could hear your thoughts for one minute, I'd pick when…
      options: [You first saw me, You say “nothing”, You're staring out of a window, I wouldn't dare]
    - prompt: I know that I'm overwhelmed when I start…
      options: [Tidying, Snapping at objects, Scrolling, Agreeing to even more things]
    - prompt: What I'm most afraid of wasting is…
      options: [Time, A talent, A friendship, Leftovers]
    - prompt: I apologise best…
      options: ["At once, and too much", After a long walk, In writing, By way of food]
    - prompt: An oracle will answer one question. I ask…
      options: ["“Am I doing this right?”", "“Is anyone else out there?”", "“What do animals think of me?”", "“Where did that thing I lost go?”"]
    - prompt: Home, for me, is mostly…
      options: [A place on a map, A smell, Certain people, Wherever I can take my shoes off]
    - prompt: I most like catching you…
      options: [Concentrating, Singing to yourself, Being kind to a stranger, Laughing at your own joke]
    - prompt: As an old person, I intend to be…
      options: [Scandalous, Serene, Extremely busy, A menace to the council]
    - prompt: When someone praises me, I…
      options: [Argue, Praise them back in a panic, Store it and replay it for years, Ask them to go on]
    - prompt: The thing that I pretend to mind less than I do is…
      options: [Being left out, Being interrupted, Losing, Being teased about that one thing]
    - prompt: I cry most reliably at…
      options: [Reunions in airports, Someone trying very hard, A certain piece of music, "Nothing for a year, then a dropped spoon"]
    - prompt: I make big decisions by…
      options: [Spreadsheet, "Instinct, then a spreadsheet to agree", Asking everyone and ignoring them, Waiting until there's one option left]
    - prompt: If I lost my memory, you should first show me…
      options: [Our messages, My favourite meal, My music, "Just you, doing something ordinary"]
    - prompt: The part of me that few people meet is…
      options: [Much sillier, Much softer, Fiercely ambitious, Keeping score]
    - prompt: A perfect day alone ends with me…
      options: [Having spoken to nobody, Having finished something, Miles from where I started, Bursting to tell you about it]
    - prompt: I'd be most tempted by a guarantee of…
      options: [Never worrying about money, Always sleeping well, Never being misunderstood, One truly great adventure]
    - prompt: What I've caught from you is…
      options: [A phrase, A taste in food, A bit of courage, A grudge against someone I've never met]
    - prompt: When I miss you, I…
      options: [Say so, Send something stupid, Wear or use something of yours, Get irritable and wonder why]
    - prompt: The rule from my upbringing that I still obey is…
      options: [Don't make a fuss, Never arrive empty-handed, Finish what's on your plate, Keep the good things for best]
    - prompt: I'd like to be braver about…
      options: [Speaking up, Being a beginner, Resting, Dancing]
    - prompt: When you're across a crowded room, I'm thinking…
      options: [“That one's with me”, "“Do you need rescuing?”", “Please rescue me”, “You're telling it wrong”]
    - prompt: If I wrote you a love letter, it would be…
      options: [Nine pages, Three perfect lines, A numbered list, "Mostly jokes, and one sentence that isn't"]
    - prompt: I forgive…
      options: ["Quickly, and forget too", "Quickly, but I keep the file", "Slowly, and then completely", Anyone who brings cake]
    - prompt: The age that I feel inside is…
      options: [About nine, "Seventeen, with a bank card", Exactly what I am, "Seventy, and always have been"]
    - prompt: I knew that I trusted you when I…
      options: [Let you see me ill, Told you the embarrassing version, Fell asleep mid-conversation, Stopped tidying up for you]
    - prompt: The question I'd like to be asked more is…
      options: ["“How are you really?”", "“What do you think?”", "“Shall I do that?”", "“Shall we get chips?”"]
    - prompt: On my worst day, the words that I need are…
      options: [“It's not your fault”, “We'll sort it out”, “I'm not going anywhere”, “Get your coat”]
    - prompt: If I could give you one thing, it would be…
      options: [A month of proper rest, A look at yourself through my eyes, The thing you gave up on, A sense of direction]
  telepathy:
    - prompt: The food that could end any argument between us
    - prompt: The animal that we would adopt against all advice
    - prompt: The city that we would run away to
    - prompt: The colour of us
    - prompt: The month when we are at our best
    - prompt: The thing that one of us is always looking for
    - prompt: A drink that tastes like our first few weeks
    - prompt: The room where we laugh the most
    - prompt: The friend we would ring from a police station
    - prompt: The word that one of us says far too often
    - prompt: What we would grab in a fire, after everything that breathes
    - prompt: The topping that we would defend in court
    - prompt: The one thing that always ends up in our shopping basket
    - prompt: The chore that we would both pay to escape
    - prompt: The animal that Sun becomes when sleepy
    - prompt: The animal that Moon becomes when hungry
    - prompt: A smell that means we're on holiday
    - prompt: The day of the week that belongs to us
    - prompt: What we would name a very large, very stupid dog
    - prompt: The singer or band for the last hour of a long drive
    - prompt: The country whose food we could eat for ever
    - prompt: The object that has heard most of our conversations
    - prompt: The fruit that we buy with hope and throw out with shame
    - prompt: The instrument that neither of us should ever be given
    - prompt: The part of the body that is always cold
    - prompt: The app that steals us from each other
    - prompt: Our password, if we had to get past a guard tonight
    - prompt: The pudding that we order “to share”
    - prompt: What we would grow, if we could grow only one thing
    - prompt: The game that we should not be allowed to play together
    - prompt: The vehicle for our triumphant retirement tour
    - prompt: One word for how we felt before our first date
    - prompt: The piece of clothing most likely to be stolen by the other
    - prompt: What we will be eating at this time tomorrow
    - prompt: The person who would give the most dangerous speech about us
    - prompt: The sport at which we might just beat two strangers
    - prompt: The luxury that we would take to a desert island
    - prompt: The thing that we keep saying we'll do, and haven't
    - prompt: The language that we would learn, to gossip in public
    - prompt: A place where we have been completely happy
    - prompt: The mythical creature that we would make the best owners for
    - prompt: What the other one is, in a single fond insult
  rank:
    - prompt: Small joys, from best to least
      items: [Clean sheets, A cancelled plan, The first sip, Money in an old coat]
    - prompt: Crimes, from most to least forgivable
      items: [Being late, Spoiling the ending, Eating my leftovers, Saying “calm down”]
    - prompt: Potatoes, from finest to least fine
      items: [Roast, Chips, Mash, Crisps]
    - prompt: Ways to be woken, from best to worst
      items: [The smell of breakfast, Sunlight, A kiss, An animal standing on me]
    - prompt: Nightmares, from worst to most bearable
      items: [Giving a speech, A surprise party, A week of camping, A group chat with 94 people]
    - prompt: What I'd save from the flames, first to last
      items: [The photographs, The laptop, A thing from childhood, The really good pan]
    - prompt: Things to hear, from most to least welcome
      items: [“I'm proud of you”, “I missed you”, “You were right”, “I've already paid”]
    - prompt: Places to grow old, from best to worst
      items: [By a cold sea, Above a café, Up a mountain, On a slow boat]
    - prompt: Second careers, from most to least tempting
      items: [Detective, Baker, Astronaut, Keeper of baby elephants]
    - prompt: Hours of the day, from most to least mine
      items: [Six in the morning, Noon, Six in the evening, One in the morning]
    - prompt: Kinds of touch, from best to least
      items: [A long hug, A head scratch, A hand in mine, A foot rub]
    - prompt: Dates, from most to least appealing
      items: [A tasting menu, A night walk with chips, "A tiny, loud gig", A garden centre]
    - prompt: Things I'd give up, from first to last
      items: [Hot showers, Music, My phone, Dessert]
    - prompt: Talents to wake up with, from most to least wanted
      items: [Every language, The piano, Perfect comic timing, Falling asleep at will]
    - prompt: Noises, from most to least maddening
      items: [Chewing, A dripping tap, Someone else's videos, A smoke alarm's one beep]
    - prompt: Trips in a time machine, from first to last
      items: [The dinosaurs, "My grandparents, young", The year 3000, "You, the day before we met"]
    - prompt: Seats, from best to worst
      items: [The window on a train, The corner of the sofa, The front of a roller coaster, A stool by whoever is cooking]
    - prompt: Things to be called, from most to least pleasing
      items: [Clever, Gorgeous, Dependable, A bad influence]
    - prompt: Apologies, from most to least effective on me
      items: [A proper speech, A hug, Never doing it again, A pastry]
    - prompt: Companions for a year, from best to worst
      items: [An old dog, A rude parrot, A goat with ideas, A cat who prefers you]
    - prompt: Secret rooms, from most to least wanted
      items: [A library, A cinema, A greenhouse, An enormous bath]
    - prompt: Parts of a holiday, from best to least
      items: [Planning it, The first evening, The day we get lost, My own bed afterwards]
    - prompt: Embarrassments, from worst to most survivable
      items: [Replying to all, Forgetting a name mid-hug, Being caught singing, Saying “love you” to the dentist]
    - prompt: What I need after a hard week, from most to least
      items: [Sleep, Friends, Fresh air, Melted cheese]
    - prompt: Things to find in my pocket, from best to least
      items: [A note from you, A banknote, A forgotten sweet, The thing I accused you of losing]
    - prompt: Waters to be in, from best to worst
      items: [A warm sea, A freezing lake, A bath, "A downpour, running"]
    - prompt: Ways to be famous, from most to least bearable
      items: [One great novel, One summer hit, An Olympic bronze, A beetle named after me]
    - prompt: Jobs at our dinner party, from most to least mine
      items: [Cooking, Telling the story, Topping up glasses, Hinting that it's late]
    - prompt: Things to be trusted with, from most to least gladly
      items: [A secret, A baby, The playlist, The map]
    - prompt: Smells, from best to least
      items: [Toast, Rain on a hot street, Old books, A bonfire on a coat]
    - prompt: Fears, from largest to smallest
      items: [Heights, Deep water, Things with many legs, "“Can we have a quick chat?”"]
    - prompt: Messages from you, from most to least thrilling
      items: [“I have gossip”, “I'm outside”, “I've made too much food”, “Don't make plans for Saturday”]
    - prompt: Weather to kiss in, from best to worst
      items: [Snow, A thunderstorm, A heatwave, "Light drizzle, at a bus stop"]
    - prompt: Things to inherit, from most to least wanted
      items: [A crumbling castle, A book of recipes, A vintage car, A feud]
    - prompt: Games, from most to least likely to bring out my worst
      items: [Charades, Cards, Crazy golf, Anything with pretend money]
    - prompt: Evenings alone, from best to least
      items: [A film I've seen nine times, A long call with a friend, Reorganising something, Bed at half past eight]
    - prompt: Virtues in a friend, from most to least prized
      items: [Keeps secrets, Tells me the truth, Makes me laugh, Owns a van]
    - prompt: Fictional homes, from most to least tempting
      items: [A burrow with a full pantry, A starship, A school of magic, A village with weekly murders]
    - prompt: Things to do badly together, from most to least fun
      items: [Pottery, The tango, Rowing, Wallpapering]
    - prompt: Things to keep for ever, from most to least precious
      items: [Your handwriting, "Your laugh, recorded", Our first photo, The way you say my name]
