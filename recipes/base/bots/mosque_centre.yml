nlu:
- intent: prayer_times
  examples: |
    - show prayer times
    - what time is [Maghrib](prayer) [today](date)
    - I leave work at [1pm](time), will I catch the congregation
    - um when is [fajr](prayer) jamaat
    - [isha](prayer) iqamah
    - at which hour is [Jumuah](prayer) brother
    - timetable's changed again, when's [Asr](prayer)
- intent: pay_zakat
  examples: |
    - pay my zakat
    - donate [£150](amount) as zakat
    - I've worked out what's due and am ready to send it
    - um take [forty pounds](amount) for the needy
    - fitrana x[5](count) pay
    - I want give my obligatory charity
    - been putting it off, here's [300](amount)
- intent: calculate_zakat
  examples: |
    - calculate my zakat
    - how much zakat is due on [£8,000](amount)
    - I've some gold and savings and no idea what I owe
    - um am i over the nisab
    - 2.5% of [12400](amount)
    - help me count the correct sum for give
    - maths isn't my thing, work mine out
- intent: enrol_class
  examples: |
    - enrol in a class
    - register [Yusuf](person) for [Quran](class)
    - I've always wished I could read [Arabic](class)
    - um any space in [tajweed](class) on [saturdays](date)
    - signup [seerah](class)
    - my daughter [Amina](person) must join the lessons
    - put my name down for the evening one
- intent: book_hall
  examples: |
    - book the hall
    - reserve a room for [80](count) people on [12 June](date)
    - we need somewhere to hold the aqiqah meal
    - um could we use upstairs from [four](time)
    - venue hire [sun](date)
    - I want rent the big salon for family
    - house is too small for [sixty](count), can we have yours
- intent: arrange_visit
  examples: |
    - arrange a visit
    - book a tour for [25](count) people
    - I'm not Muslim but would love to look around
    - um can our scouts come and see inside on [tuesday](date)
    - open day slot
    - we are tourists, wish to view the building
    - walked past for years, can I pop in at [11am](time)
- intent: visitor_etiquette
  examples: |
    - what should visitors wear
    - what is the etiquette
    - I'd hate to offend anyone by accident
    - do i um need to cover my hair
    - shoes off?
    - how I must behave inside
    - give me the dos and don'ts
- intent: ask_imam
  examples: |
    - speak to the imam
    - book a meeting with [Sheikh Hamza](person)
    - I've an inheritance matter that needs religious guidance
    - um is [imam bilal](person) free after [dhuhr](prayer)
    - scholar callback pls
    - I have private question for the teacher of mosque
    - the internet says ten things, I need someone learned
- intent: lost_property
  examples: |
    - report lost property
    - I left my [coat](item) there on [Friday](date)
    - came out and my [trainers](item) weren't on the rack
    - um has anyone handed in a [watch](item)
    - missing [car keys](item)
    - I forgot my [ring](item) in washing area
    - someone's walked off with my [brolly](item)
