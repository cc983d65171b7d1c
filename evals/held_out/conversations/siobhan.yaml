# Model-written and held out: never tune against these.
# Siobhan, 55, Cork; chatty Irish English.
defaults:
  tags: [held-out]
  today: 2027-01-11
  trip: {destination: Edinburgh, start_date: 2027-08-12, end_date: 2027-08-16, travelers: 2, budget: 1600, currency: GBP}
  setup:
    - add_hotel: {name: Ardmor House, cost: 175 a night}
    - add_transport: {mode: flight, origin: Cork, destination: Edinburgh, day: 1, time: 09:25, cost: 80 each}
    - add_activity: {name: Whisky tasting, day: 2, time: 15:00, cost: 30 each}
    - add_activity: {name: Ghost walk, day: 2, time: 21:00, cost: 36}
    - add_activity: {name: Tattoo, day: 3, time: 21:30, cost: 190}
---
name: siobhan-01-would-you-throw-in
say: "Would you throw in a comedy gig on the Sunday at half seven in the evening"
expect:
  added: [{name: comedy, day: 4, time: 19:30}]
---
name: siobhan-02-himself-won-t-do
say: "Himself won't do the ghost walk, so get rid of it"
expect:
  removed: [Ghost]
---
name: siobhan-03-the-flight-s-been
say: "The flight's been changed to 10.40"
expect:
  changed: {flight: {time: 10:40}}
---
name: siobhan-04-what-s-the-damage
say: "What's the damage so far?"
expect:
  reply: ["1,146"]
---
name: siobhan-05-we-re-flying-back
say: "We're flying back to Cork Monday at 6pm, £70 each"
expect:
  added: [{mode: flight, destination: Cork, day: 5, time: 18:00, cost: 140}]
---
name: siobhan-06-shift-all-of-friday
say: "Shift all of Friday's stuff to Sunday"
expect:
  changed: {Whisky: {day: 4}, Ghost: {day: 4}}
---
name: siobhan-07-what-s-the-name
say: "What's the name of the place we're staying again?"
expect:
  reply: ["Ardmor"]
---
name: siobhan-08-declan-is-coeliac-so
say: "Declan is coeliac, so gluten free for us"
expect:
  brief: {diet: gluten, names: any}
---
name: siobhan-09-the-tattoo-is-all
say: "The Tattoo is all booked, ref TT6043"
expect:
  changed: {Tattoo: {status: booked, confirmation: TT6043}}
---
name: siobhan-10-stick-the-rain-jackets
say: "Stick the rain jackets on the packing list"
expect:
  added: [{name: rain jackets, kind: packing}]
---
name: siobhan-11-parking-at-cork-airport
say: "Parking at Cork airport is €52, add that to the costs"
expect:
  added: [{name: parking, kind: expense, cost: 52, currency: EUR}]
---
name: siobhan-12-better-make-the-budget
say: "Better make the budget 1800"
expect:
  trip: {budget: 1800}
---
name: siobhan-13-put-a-note-on
say: "Put a note on Ardmor House to ask for a quiet room"
expect:
  changed: {Ardmor: {notes: quiet room}}
---
name: siobhan-14-grand-so-thanks-a
tags: [no-change]
say: "Grand so, thanks a million"
expect: {}
---
name: siobhan-15-sure-we-ll-be
tags: [no-change]
say: "Sure we'll be wrecked after the Tattoo"
expect: {}
---
name: siobhan-16-we-nearly-went-to
tags: [no-change]
say: "We nearly went to Glasgow instead"
expect: {}
---
name: siobhan-17-what-time-is-the
tags: [conversation]
say: ["What time is the whisky?", "Make it four so"]
expect:
  changed: {Whisky: {time: 16:00}}
---
name: siobhan-18-add-arthur-s-seat
tags: [conversation]
say: ["Add Arthur's Seat Saturday at 10am", "Ah no, Sunday would be better", "Give it three hours"]
expect:
  added: [{name: Arthur, day: 4, time: 10:00, minutes: 180}]
---
name: siobhan-19-add-the-zoo-on
tags: [no-change, conversation]
say: ["Add the zoo on the 18th", "Ah don't bother"]
expect: {}
---
name: siobhan-20-take-out-the-whisky
tags: [no-change, conversation]
say: ["Take out the whisky tasting", "Actually no, put that back"]
expect: {}
---
name: siobhan-21-how-much-is-ardmor
tags: [conversation]
say: ["How much is Ardmor House?", "She's doing it for 160 a night now"]
expect:
  changed: {Ardmor: {cost: 640}}
---
name: siobhan-22-add-a-spa-day
tags: [conversation]
say: ["Add a spa day Sunday at 11am for £600", "Go on so, raise the budget"]
expect:
  trip: {budget: 1746..}
  added: [{name: spa, day: 4, time: 11:00, cost: 600}]
---
name: siobhan-23-lunch-with-aoife-on
tags: [conversation]
say: ["Lunch with Aoife on Saturday", "One o'clock"]
expect:
  added: [{name: Aoife, day: 3, time: 13:00}]
---
name: siobhan-24-there-ll-be-three
tags: [conversation]
say: ["There'll be three of us now", "What do the flights come to?"]
expect:
  trip: {travelers: 3}
  reply: ["240"]
  changed: {flight: {cost: 240}, Whisky: {cost: 90}}
---
name: siobhan-25-i-need-to-get
tags: [conversation]
say: ["I need to get sterling, put it on the to-do list", "That's done now"]
expect:
  added: [{name: sterling, kind: todo, done: true}]
---
name: siobhan-26-when-s-the-ghost
tags: [conversation]
say: ["When's the ghost walk?", "Move it to Thursday", "And it's £40"]
expect:
  changed: {Ghost: {day: 1, cost: 40}}
