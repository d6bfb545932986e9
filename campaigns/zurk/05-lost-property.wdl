// A story on the standard library, with containers, darkness, a battery, a purse and conversation.
// The torch can be charged again and nothing can be wasted, so there is no dead end.

World {
  Title = "Lost Property";
  Intro = "Everything that is lost on the Underground comes to your office in the end. You have handed back teeth, "
    + "tubas and a judge’s wig. But it is five past midnight, the last train has gone, and the old lady at the counter "
    + "has filled in her form as follows. ARTICLE: one tune.";
  Library = Standard;
  Darkness = "It is perfectly dark. You can keep one hand on the wall and walk, but that is all.";
}

// ---- Above ground

Room(office) {
  Name = "Lost Property Office";
  Description = cond {
    (!visited(office)) {
      print("Mrs Adeyemi waits with her handbag on her knees, like someone who has been told to try the next window "
        + "at eleven windows running. The shelves begin to the west, and the ticket hall is north.\n"
        + "(You can talk to people, or ask them about things. Try: ask Mrs Adeyemi about the tune.)");
    }
    default { print("Mrs Adeyemi has not moved. The shelves begin to the west, and the ticket hall is north."); }
  }
  Movements = { Move(north) = ticket_hall; Move(west) = umbrellas; }
}

Room(umbrellas) {
  Name = "Umbrella Aisle";
  Description = "Nine thousand umbrellas hang asleep by their handles. You walk softly, since they are apt to open. "
    + "The luggage bay is west, and the office east.";
  Movements = { Move(east) = office; Move(west) = luggage_bay; }
}

Room(luggage_bay) {
  Name = "Luggage Bay";
  Description = "Here are the things that you would think a person would notice putting down: a canoe, a door, half "
    + "a pantomime horse. The umbrellas are east.";
  Movements = { Move(east) = umbrellas; }
}

Room(ticket_hall) {
  Name = "ticket hall";
  Description = "Empty, it turns out to have a rather beautiful floor. The café is east and your office south. Steps "
    + "go up to the street, and beyond the barrier the escalator goes down.";
  Movements = {
    Move(south) = office;
    Move(east) = cafe;
    Move(up) = street;
    Move(down) { cond {
      (ticket.location = Inventory) { Player.location = escalator; }
      default { refuse("The barrier has known you for six years, and would like to see your ticket."); }
    } }
  }
}

Room(cafe) {
  Name = "café";
  Description = "The urn is ticking as it cools. Dot has a rule that she does not go home until the last "
    + "of the humbugs is sold, and another that she finishes the crossword. The ticket hall is west.";
  Movements = { Move(west) = ticket_hall; }
}

Room(street) {
  Description = "A thin rain is falling through the lamplight. A telephone box glows to the east, and the steps go down.";
  Movements = { Move(down) = ticket_hall; Move(east) = telephone_box; }
}

Room(telephone_box) {
  Description = "It smells of pennies and bad news. The street is west.";
  Movements = { Move(west) = street; }
}

// ---- Below

Room(escalator) {
  Description = "It has been switched off, and your legs refuse to believe it. The ticket hall is up, and the platform down.";
  Movements = { Move(up) = ticket_hall; Move(down) = platform; }
}

Room(platform) {
  Description = "A warm wind comes from nowhere, with a crisp packet in it. The signal cabin is east and the escalator "
    + "up. At the north end, a gate leads to the tunnel.";
  Objects = { ObjRef(gate) }
  Movements = {
    Move(up) = escalator;
    Move(east) = signal_cabin;
    Move(north) { cond {
      (gate.open = yes) { Player.location = tunnel; }
      default { refuse("The gate is shut. Its sign says NO ENTRY, and in smaller letters, ASK BRENDA."); }
    } }
  }
}

Room(signal_cabin) {
  Description = "The whole line is laid out on the wall in little lights. One branch has been painted over, but its "
    + "bulb still glows through the paint. The platform is west.";
  Movements = { Move(west) = platform; }
}

Room(tunnel) {
  Description = "Cables run along the wall, furred with a century of soot. The platform is south, and the rails curve north.";
  Vars = { dark = yes }
  Objects = { ObjRef(gate) }
  Movements = { Move(south) = platform; Move(north) = junction; }
}

Room(junction) {
  Description = "The bright rails go on to places that are still on the map. Rusty ones lead west to a siding, and "
    + "north under a sign for NIGHTINGALE LANE. The tunnel is south.";
  Vars = { dark = yes }
  Movements = { Move(south) = tunnel; Move(west) = siding; Move(north) = nightingale_lane; }
}

Room(siding) {
  Description = "Every glove that was ever dropped on the line has blown here, and they lie in drifts, waving. A "
    + "wooden carriage stands to the west. The junction is east.";
  Vars = { dark = yes }
  Movements = { Move(east) = junction; Move(west) = carriage; }
}

Room(carriage) {
  Description = "Red plush, brass lamps, and an advertisement for a cigarette that is good for the throat. The siding is east.";
  Vars = { dark = yes }
  Movements = { Move(east) = siding; }
}

Room(nightingale_lane) {
  Name = "Nightingale Lane";
  Description = "The station that closed in 1932. Green tiles, every hundredth one with a bird on it. A spiral stair "
    + "goes up, and the junction is south.";
  Vars = { dark = yes }
  Movements = {
    Move(south) = junction;
    Move(up) { cond {
      (!near(pym)) { Player.location = spiral_stair; }
      (dark) { refuse("You tread on somebody. “Not at all,” he says. You will need a light to get any further."); }
      default { refuse("Mr Pym and his luggage fill the stair. “I would move,” he says, “but I might miss it.”"); }
    } }
  }
}

Room(spiral_stair) {
  Description = "Something goes up ahead of you, always just round the bend: a cough, a giggle, somebody saying "
    + "“Mind how you go.” The dome is up, and the station down.";
  Vars = { dark = yes }
  Movements = { Move(down) = nightingale_lane; Move(up) = dome; }
}

Room(dome) {
  Description = "The old booking hall is as round as the inside of a bell. Wherever you point the torch there is a "
    + "small, startled silence. The stair goes down.";
  Vars = { dark = yes }
  Movements = { Move(down) = spiral_stair; }
}

// ---- People

Object(lady) {
  Name = "Mrs Adeyemi";
  Words = { woman }
  Description = "She has put on her best hat to come, and a man’s wristwatch.";
  Motility = Sessile; Location = office;
}

Object(dot) { Name = "Dot"; Description = "She has been about to close since 1998."; Motility = Sessile; Location = cafe; }

Object(busker) {
  Words = { man, musician }
  Description = cond {
    (busker.happy = no) { print("He is playing the accordion to a bare patch of pavement, where a hat should be."); }
    default { print("He has put the hat on, and is playing for nothing."); }
  }
  Motility = Sessile; Location = street;
  Vars = { happy = no }
}

Object(brenda) {
  Name = "Brenda";
  Words = { signalwoman }
  Description = "She gave up smoking on Monday, and has eaten most of a pencil.";
  Motility = Sessile; Location = signal_cabin;
}

Object(pym) {
  Name = "Mr Pym";
  Words = { man, gentleman, passenger }
  Description = "Bowler hat, rolled umbrella, and a good deal of dust. He is looking up the tunnel for his train.";
  Motility = Scenery; Location = nightingale_lane;
}

Topic(husband) { Words = { samuel, sam, driver } }
Topic(station) { Words = { nightingale_lane, branch, bulb } }
Topic(train);

// ---- Things

Variable(purse.pounds) { Values = {0..5} InitVal = 1; }
Variable(torch.battery) { Values = {0..16} InitVal = 3; }
Variable(Player.knows_opening) = no;

Object(purse) {
  Words = { money, pounds }
  Description = cond { default { print("It has £" + purse.pounds + " in it."); } }
  Motility = Sessile; Location = Inventory;
}

Object(torch) {
  Words = { flashlight, lamp, light, battery }
  Description = cond {
    (torch.battery = 0) { print("Railway issue, and quite flat. There is a charger in the signal cabin."); }
    default { print("Railway issue. The gauge on its battery stands at " + torch.battery + ", out of 16."); }
  }
  Motility = Mobile; Location = drawer;
  Vars = { lit = no }
}

Object(drawer) { Description = "Yours."; Motility = Sessile; Location = office; Holds = In; Fits = { } Vars = { open = no } }

Object(trunk) {
  Description = "The label says THIS WEEK: HATS.";
  Motility = Sessile; Location = luggage_bay; Holds = In; Fits = { }
  Vars = { open = no }
}

Object(hat) {
  Name = "battered hat";
  Description = "It has been worn upside down, on a pavement. There is an accordion button in the band.";
  Motility = Mobile; Location = trunk;
}

Object(flap) {
  Name = "coin flap";
  Words = { telephone, phone, slot }
  Description = "Nobody has ever walked past one of these without opening it.";
  Motility = Sessile; Location = telephone_box; Holds = In; Fits = { }
  Vars = { open = no }
}

Object(coin) { Name = "pound coin"; Description = "Lost, technically."; Motility = Mobile; Location = flap; }

Object(machine) {
  Name = "ticket machine";
  Description = "PLATFORM TICKET, £2. You would have to buy one like anybody else.";
  Motility = Sessile; Location = ticket_hall; Holds = In; Fits = { }
}

Object(ticket) { Description = "Good for standing about, but not for going anywhere."; Motility = Mobile; Location = machine; Vars = { price = 2 } }

Object(shelf) { Description = "Very clean."; Motility = Sessile; Location = cafe; Holds = On; Fits = { } }

Object(jar) {
  Name = "sweet jar";
  Words = { lid }
  Description = cond {
    (tune.location = jar) { print("It is warm, and hums against your fingers."); }
    (jar.location = shelf) { print("Thick glass, full of humbugs, with a lid that would keep anything in. You can buy it for £3."); }
    default { print("Thick glass, with a lid that would keep anything in."); }
  }
  Motility = Mobile; Location = shelf; Holds = In; Fits = { tune }
  Vars = { open = no, price = 3 }
}

Object(humbugs) {
  Words = { sweets, mints }
  Description = "They have become one humbug, and would keep a jaw busy for a week.";
  Motility = Mobile; Location = jar;
}

Object(charger) { Words = { socket } Description = "You could charge a railway torch here, as often as you liked."; Motility = Sessile; Location = signal_cabin; }
Object(key) { Name = "gate key"; Description = "Slightly chewed."; Motility = Mobile; Location = Nowhere; }
Object(gate) { Description = "Iron bars, with darkness between them."; Motility = Sessile; Vars = { open = no, locked = yes, key = key } }

Object(mailbag) {
  Words = { bag, sack }
  Description = "It is marked URGENT, and has a mushroom growing on it.";
  Motility = Sessile; Location = carriage; Holds = In; Fits = { }
  Vars = { open = no }
}

Object(notice) {
  Words = { letter }
  Description = "“4th May, 1932. To be handed to any passenger waiting. The 6.12 is cancelled. So is the station.”";
  Motility = Mobile; Location = mailbag;
}

Object(tune) { Words = { song, echo, echoes } Description = "You can’t see it, but the jar looks happier."; Motility = Scenery; Location = Nowhere; }

// ---- Conversation

Action(talk, 1) { cond {
  ($1 = lady) { print("“I know it is not the usual thing,” she says. “But I had the tune when my husband was alive, and I had it at the funeral, and on Tuesday I went to hum it and it was gone.”"); }
  ($1 = dot) { print("“If you want to know where things end up, love, ask Brenda in the signal cabin. And don’t go empty-handed. She’s given up smoking.”"); }
  ($1 = busker & busker.happy = no) { print("“Left my hat on the Circle Line. No hat, no wages, no requests. I don’t suppose you know anyone in Lost Property?”"); }
  ($1 = busker) { print("“I know every tune that ever went down those steps. Ask me.”"); }
  ($1 = brenda & key.location = Nowhere) { print("“No,” says Brenda. “Sorry. What was the question? I’d be nicer with something to chew.”"); }
  ($1 = brenda) { print("“Current’s off till five. Charge your torch before you go, and give my regards to the station.”"); }
  ($1 = pym) { print("“Good evening. I am waiting for the 6.12 train. It is a little late, but one doesn’t like to make a fuss. And the echoes are company.”"); }
} }

Action(ask, 2) { cond {
  ($1 = lady & $2 = tune) { print("“My husband made it up. He whistled it every night for thirty-one years, coming up your steps, so that I would know to put the rice on. I never thought to learn it. It was always just there.”"); }
  ($1 = lady & $2 = husband) { print("“Samuel drove the last train. He said that nothing is ever lost down there, it only goes further along. He whistled in the street too. The busker used to complain.”"); }
  ($1 = busker & ($2 = tune | $2 = husband) & busker.happy = no) { print("“Might do. I can’t think with a cold head.”"); }
  ($1 = busker & ($2 = tune | $2 = husband)) {
    Player.knows_opening = yes;
    print("“Sam’s tune? I only ever got the start, he was such a quick walker.” He plays three notes, going up like someone "
      + "taking stairs two at a time. You whistle them until you have them.");
  }
  ($1 = dot & $2 = husband) { print("“Tea, two sugars, and never a cross word. She’ll be missing the noise of him.”"); }
  ($1 = dot & ($2 = jar | $2 = humbugs)) { print("“Three pounds, jar and all. Airtight, that is. You could keep a sneeze in it.”"); }
  ($1 = brenda & ($2 = gate | $2 = key) & key.location = Nowhere) { print("“More than my job’s worth. Mind you, just now I’d swap my job for a boiled sweet.”"); }
  ($1 = brenda & ($2 = tune | $2 = husband)) { print("“Sounds don’t stop, you know. The trains push them along. They all fetch up at the old station, north of here. Take something with a lid.”"); }
  ($1 = brenda & $2 = station) { print("“Nightingale Lane. They shut it in a hurry, and the post never got through. I’ve always wondered if everyone was told.”"); }
  ($1 = pym & $2 = train) { print("“I shall wait until I hear otherwise. In writing. I believe that the mail comes by way of the siding.”"); }
  ($1 = pym & $2 = tune) { print("“They roost upstairs, in the dome. Put your light out, for they are very shy, and whistle the beginning of the one you want.”"); }
  ($1 = pym & $2 = station) { print("“It has been quiet lately.”"); }
  ($1 = lady | $1 = dot | $1 = busker | $1 = brenda | $1 = pym) { refuse(the($1) + " thinks about that, but knows nothing to the purpose. Somebody else may, and it never hurts just to talk."); }
} }

Action(give, 2) { cond {
  ($1 = hat & $2 = busker) {
    hat.location = Nowhere; busker.happy = yes; purse.pounds = purse.pounds + 3;
    print("He feels in the lining, finds three pounds, and insists. “Now I can think,” he says. “Ask me about any tune you like.”");
  }
  ($1 = humbugs & $2 = brenda) {
    humbugs.location = Nowhere; key.location = Inventory;
    print("Brenda puts the whole lump in her cheek, and peace spreads over her face. She hands you the gate key. “Mever shaw you,” she says.");
  }
  ($1 = notice & $2 = pym) {
    notice.location = Nowhere; pym.location = Nowhere;
    print("He reads it twice. “Ah,” he says. “Then I shall walk.” He gathers his luggage, and turns back to raise his hat. “If it is "
      + "an echo you are after, they roost in the dome. Put out your light, and whistle the beginning.”");
  }
  ($1 = jar & $2 = lady & tune.location = jar) { refuse("Her hands are shaking. “You open it,” she says."); }
  ($1 = jar & $2 = brenda & humbugs.location = jar) { refuse("“Just the humbugs,” says Brenda. “You’ll want the jar.”"); }
} }

// ---- Actions. These clauses are tried before the library's own.

Action(take, 1) { cond {
  ($1 = coin) { coin.location = Nowhere; purse.pounds = purse.pounds + 1; print("You put it in your purse, and will do the paperwork later."); }
  ($1.price > 0 & ($1.location = machine | $1.location = shelf)) { refuse("You would have to buy it, for £" + $1.price + "."); }
  ($1 = tune) { refuse("It would go straight through your fingers."); }
} }

Action(buy, 1) { cond {
  ($1 = humbugs & jar.location = shelf & near(jar)) { refuse("“They come with the jar,” says Dot. “They’ve got attached.”"); }
  (!visible($1)) { refuse("You can’t see that here."); }
  ($1.location != machine & $1.location != shelf) { refuse("That is not for sale."); }
  (purse.pounds >= $1.price) {
    purse.pounds = purse.pounds - $1.price; $1.location = Inventory;
    print("You buy " + the($1) + ", which leaves you £" + purse.pounds + ".");
  }
  default { refuse("It costs £" + $1.price + ", and you have £" + purse.pounds + "."); }
} }

Action(drop, 1) { cond { default { refuse("You never leave things lying about. It only makes work."); } } }

Action(put, 2) { cond {
  ($1 = torch & $2 = charger) { torch.battery = 16; print("You hold it in the charger until the gauge is full."); }
  ($1 = jar & $2 = jar) { refuse("To put the lid on, close the jar."); }
  ($1 != humbugs | $2 != jar) { refuse("You had better hold on to " + the($1) + "."); }
} }

Action(charge, 1) {
  Words = { recharge }
  cond {
    ($1 != torch | torch.location != Inventory) { refuse("You would need to be holding a torch."); }
    (!near(charger)) { refuse("The only charger is in the signal cabin."); }
    default { torch.battery = 16; print("You hold it in the charger until the gauge is full."); }
  }
}

Action(open, 1) { cond {
  ($1 = jar & jar.location = shelf) { refuse("“Buy first,” says Dot."); }
  ($1 = jar & tune.location = jar & near(lady)) {
    print("It comes out a little at a time: three notes going up, and then all the rest, slightly flat, with the sound "
      + "of big boots on the steps behind it and a pause where he always looked for his keys.");
    print("Mrs Adeyemi listens to the end. Then she whistles it back, all the way through, to be sure. “Yes,” she says. "
      + "“That is mine.”\nYou turn the form round, and show her where to sign.");
    win;
  }
  ($1 = jar & tune.location = jar & jar.open = no) { refuse("Not here. It belongs to Mrs Adeyemi."); }
} }

Action(close, 1) { cond { ($1 != jar & $1.open = yes) { refuse("It can stay open. There is nobody about."); } } }
Action(lock, 2) { cond { ($1 = gate) { refuse("Brenda will see to that."); } } }

Action(light, 1) { cond {
  ($1 = torch & torch.location != Inventory) { refuse("Pick it up first."); }
  ($1 = torch & torch.battery = 0) { refuse("The battery is flat. There is a charger in the signal cabin."); }
} }

Action(whistle, 0) {
  Words = { hum, sing }
  cond {
    (Player.knows_opening = no) { refuse("You don’t know how it starts. Somebody who plays by the station steps might."); }
    (near(lady)) { print("“Yes,” she says, leaning forward. “Yes! And then?” But that is all you have."); }
    (Player.location != dome | tune.location = jar) { print("Three notes, going up. Nothing answers."); }
    (!dark) { print("Something stirs overhead, but it will not come into the light."); }
    (jar.open = no | jar.location != Inventory) { print("A fourth note answers, and circles you, looking for somewhere to land. You need an open jar."); }
    default {
      tune.location = jar;
      print("Three notes, going up. Far overhead, among the old goodbyes, something answers with the fourth. It comes down "
        + "round and round the dome, and drops into the jar like a bee. Quick, close the lid!");
    }
  }
}

Action(listen, 0) {
  Free = yes;
  cond {
    (Player.location = dome & dark) { print("Thousands of them, rustling: sneezes, proposals, the ends of jokes. You could never pick out one, unless you called it."); }
    default { print("Somewhere a long way down, the railway is breathing in its sleep."); }
  }
}

Turn { cond {
  (tune.location = jar & jar.open = yes & Player.location != dome) {
    tune.location = Nowhere;
    print("The tune slips out of the open jar and flutters back up to the dome.");
  }
} }

Turn { cond { (torch.lit = yes) {
  torch.battery = torch.battery - 1;
  cond {
    (torch.battery = 0) { torch.lit = no; print("The torch turns brown, and goes out."); }
    (torch.battery <= 3) { print("The torch is growing dim."); }
  }
} } }
