nlu:
- intent: first_day_time
  examples: |
    - Not changing my start date, just what time should I show up
    - what time do I start on my first day
    - when should I arrive on [Monday](date)
    - booking my train and don't want to be late on day one
    - start [9am](time)?
    - um is [half eight](time) too early to turn up
    - at which hour I must come
    - wen do u want me in
- intent: first_day_place
  examples: |
    - I've got the time, but where do I go?
    - where do I go on my first day
    - what is the address of the [Manchester](office) office
    - there seem to be three buildings and I don't know which
    - entrance [Soho](office)
    - er do I report to reception or somewhere else
    - to which place I present myself [tuesday](date)
    - where am i even headed
- intent: change_start_date
  examples: |
    - change my start date to [15 September](date)
    - I need to start later
    - my current employer is holding me to my full notice
    - [1 Oct](old_date) > [8 Oct](date) pls
    - um I could actually join sooner than [the 22nd](old_date)
    - visa is delayed, can begin other day?
    - house move's a nightmare, push me back
- intent: submit_document
  examples: |
    - upload my [passport](document)
    - I want to send my [signed contract](document)
    - got the [P45](document) from my last place, here you go
    - attach [visa](document) scan
    - uh I've filled in that form and it's ready for you
    - I give you now my [diploma](document)
    - heres the ID u keep nagging about
- intent: outstanding_tasks
  examples: |
    - documents are uploaded, anything else left to do
    - what do I still need to complete
    - show my onboarding checklist
    - I think I've done everything but I'm not certain
    - todo before [friday](date)
    - um are you waiting on anything from me
    - what is missing from my side
    - how many more forms, honestly
- intent: background_check
  examples: |
    - Has my vetting cleared? I've picked my laptop already
    - has my background check cleared
    - status of my references
    - I daren't resign until the screening's through
    - [DBS](document) back yet
    - er did [Mr Ellis](person) reply to your vetting people
    - verification of my past is finished?
    - vetting's dragged on since [May](date), whats up
- intent: choose_equipment
  examples: |
    - I would like a [MacBook](equipment)
    - choose my work equipment
    - I've always used Linux so a [ThinkPad](equipment) would suit me
    - [second monitor](equipment) pls
    - um put me down for the [ergonomic mouse](equipment)
    - I prefer computer with French keyboard
    - gimme the [16 inch](equipment) one
- intent: dress_code
  examples: |
    - met my buddy but forgot to ask what people wear
    - what is the dress code
    - what should I wear in the [Zurich](office) office
    - don't want to be the only one in a suit
    - jeans ok?
    - uh is it smart or pretty relaxed
    - which clothes are correct for work
    - can i rock up in trainers
- intent: who_is_my_buddy
  examples: |
    - who is my onboarding buddy
    - who will show me around
    - I won't know a soul, is anyone looking after me
    - mentor name
    - um is it [Yasmin](person) I'm paired with
    - which colleague will guide me in [Austin](office)
    - am i shadowing [pete](person) or who
- intent: repeat
  examples: |
    - please repeat that
    - say that again
    - sorry, I missed the last bit
    - come again?
    - um what was that
    - one more time please I not catch
    - u wot
