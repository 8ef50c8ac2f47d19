nlu:
- intent: request_licence
  examples: |
    - license [Bridge of Sighs](song) for [Northern Lights](production)
    - I need a licence for [Feeling Good](song) in [Canada](territory)
    - we'd love [me and mrs jones](song) over the credits of [salt and vinegar](production)
    - clear [teardrop](song) please
    - need the rights from [1 March](start_date) to [30 September](end_date)
    - permission until [december](end_date), starting [july](start_date), for [jolene](song)
    - um i wanna use a track in my advert
- intent: ask_fee
  examples: |
    - how much is [Wild Is the Wind](song) for [Germany](territory)
    - what is the fee for a [Fela Kuti](artist) track
    - [clair de lune](song) price
    - would [simon and garfunkel](artist) blow our budget
    - cost through [next easter](end_date) if we begin [monday](start_date)
    - whats the damage for [pata pata](song) [worldwide](territory)
    - is it dear
- intent: swap_track
  examples: |
    - replace [Yellow](old_song) with [Holocene](new_song)
    - change the track on [SY-2291](licence_ref) to [River](new_song)
    - [ring of fire](new_song) instead of [hurt](old_song)
    - [black and gold](old_song) got cut, director now wants [glory box](new_song)
    - use [chan chan](new_song), not [oye como va](old_song)
    - [lovely day](old_song) isnt working in [the last ferryman](production) can we trade it
    - different tune same deal
- intent: extend_licence
  examples: |
    - extend [SY-8804](licence_ref) until [June 2029](end_date)
    - renew my licence for [Sinnerman](song)
    - [house of cranes](production) is running longer than planned so we need more time
    - [lx77a](licence_ref) another year
    - keep [dancing queen](song) covered till [halloween](end_date)
    - [mu-0412](licence_ref) is about to lapse and we're still on air
    - can we hang on to it a bit longer
- intent: cancel_licence
  examples: |
    - cancel licence [SY-1007](licence_ref)
    - terminate our licence for [Heroes](song)
    - [war of the allotments](production) has been shelved so we won't need the music
    - scrap [qq-519](licence_ref)
    - we no use [bella ciao](song) anymore, please end contract
    - get us out of the [sigur ros](artist) deal for [japan](territory)
    - call the whole agreement off
- intent: find_owner
  examples: |
    - who owns [House of the Rising Sun](song)
    - who publishes [Youssou N'Dour](artist) in [France](territory)
    - [misirlou](song) rights holder
    - [blue monday](song) belongs to whom exactly
    - cant work out who controls the [earth, wind and fire](artist) catalogue
    - er whose is [tezeta](song) the [mulatu astatke](artist) one
    - which label has the master
- intent: dispute_claim
  examples: |
    - dispute the copyright claim on [Tiny Kitchens](production)
    - appeal a takedown, my licence is [SY-6630](licence_ref)
    - [road of bones](production) got muted even though we paid
    - [take five](song) wrongly flagged
    - blocked in [south korea](territory) and [ab-9931](licence_ref) clearly covers it, fix this
    - [a. r. rahman](artist)'s people struck my video but i have permission
    - that strike is bogus
- intent: report_infringement
  examples: |
    - report unlicensed use of [Paper Moons](song)
    - [Cash and Carry](production) used my song without permission
    - [ashes of june](song) was stolen
    - heard my [low tide](song) on an ad in [brazil](territory) and nobody asked me
    - i manage [ji-woo park](artist) and [top of the class](production) has nicked her chorus
    - pirated [marta y los lobos](artist) track
    - someone's ripping off my music
- intent: greet
  examples: |
    - hello
    - good morning
    - hiya
    - yo anyone about
    - um hi there
    - greetings dear sirs
    - evening all
