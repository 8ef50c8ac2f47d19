nlu:
- intent: opening_hours
  examples: |
    - what are your opening hours
    - are you open on [Monday](date)
    - our train gets in at [4pm](time), is that too late
    - um when do you shut
    - last entry [boxing day](date)
    - from what hour can enter
    - don't want to find the doors locked again, what time?
- intent: admission_price
  examples: |
    - how much is admission
    - ticket price for [students](visitor_type)
    - we're on a tight budget, is it free
    - what do [pensioners](visitor_type) er pay
    - entry fee [kids](visitor_type)
    - how much costs for [4](count) persons
    - is [Tutankhamun](exhibit) going to set me back extra
- intent: locate_exhibit
  examples: |
    - where is the [Rosetta Stone](exhibit)
    - which floor are the [dinosaurs](exhibit) on
    - I'm by the gift shop and my son wants the [mummies](exhibit)
    - how do i get to the um painting gallery
    - [viking ship](exhibit) room no?
    - in which hall I find it
    - been round in circles looking for the thing
- intent: explain_exhibit
  examples: |
    - tell me about this object
    - who made the [bronze horse](exhibit)
    - I'm curious what the [astrolabe](exhibit) was used for
    - so whats the uh story behind this one
    - [sunflowers](exhibit) history
    - from which century it comes
    - what on earth am I looking at
- intent: book_tour
  examples: |
    - book a guided tour
    - reserve a tour in [French](language) at [11](time)
    - [twelve](count) of us would love someone to show us round
    - can we um join the curator walk [tomorrow](date)
    - guide 4 [sat](date) pls
    - we want person who explains in [Spanish](language)
    - stick me on the [2:30](time) group
- intent: audio_guide
  examples: |
    - get an audio guide
    - is there an audio guide in [German](language)
    - I prefer wandering alone with commentary in my ears
    - do you have those um headset things
    - [mandarin](language) narration app
    - I want rent machine for listening
    - where'd everyone get the headphones
- intent: photo_policy
  examples: |
    - can I take photos
    - is flash photography allowed
    - I was planning to bring my tripod
    - am i ok to um film the [crown jewels](exhibit)
    - selfies ok?
    - camera is forbidden?
    - will a guard yell if I snap a pic
- intent: donate_object
  examples: |
    - donate an object
    - I want to give an item to the collection
    - we found Grandad's war medals and think they belong with you
    - would you um want a box of old maps
    - got a fossil u can have
    - I offer antique vase as present to museum
    - take this old loom off my hands?
- intent: accessibility
  examples: |
    - is the museum accessible
    - do you have wheelchair access
    - my wife can't manage stairs
    - is there a lift up to the uh [roman gallery](exhibit)
    - step free?
    - you have facility for blind visitor
    - will my mobility scooter get through
