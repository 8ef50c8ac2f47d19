nlu:
- intent: submit_actor
  examples: |
    - submit [Ayo Balogun](actor) for [Mercutio](role) in [Romeo and Juliet](production)
    - put [Freya Lund](actor) forward for [Line of Duty](production)
    - [chen jie](actor) would be perfect as [the stranger](role)
    - suggesting [noa ben-ami](actor)
    - throw my hat in for [lady bracknell](role)
    - um please consider [raúl](actor) for [house of glass](production)
    - i'd like to go up for it
- intent: book_audition
  examples: |
    - book an audition for [Imogen Achebe](actor) on [Tuesday](date)
    - schedule a reading for [Hedda](role)
    - get [tariq](actor) in the room for [king of the road](production)
    - casting slot [friday](date)
    - director wants to see [marie-ange](actor) do [nurse 2](role), find a time
    - can [seo-yeon](actor) come in and read [3 march](date)
    - set up a screen test
- intent: recast
  examples: |
    - replace [Dan Frost](old_actor) with [Kemal Aydın](actor)
    - recast [Ophelia](role) with [Tia Ngata](actor)
    - [lupe](actor) in, [harriet vane-smith](old_actor) out
    - [jonah](old_actor) walked so [sandeep gill](actor) takes over on [the crucible](production)
    - we're going with [o'malley](actor) rather than [de wit](old_actor)
    - [ghost of christmas past](role) needs someone other than [bill](old_actor)
    - switch our lead
- intent: report_sick
  examples: |
    - [Elena Popa](actor) is sick [today](date)
    - report [Kwaku Mensah](actor) absent from [Cabaret](production)
    - [jun](actor) is off sick
    - our [tevye](role) has lost his voice
    - [anaïs](actor) did her ankle, no way she's on [tonight](date)
    - [abdel-karim](actor) tested positive and will miss [much ado](production)
    - im too ill for set
- intent: check_availability
  examples: |
    - is [Rhea Kapoor](actor) available on [12 May](date)
    - check [Milo Santangelo](actor)'s availability
    - [zuri](actor) free [june](date)?
    - would [pádraig](actor) be tied up with [call the midwife](production) then
    - what's [hye-kyo](actor)'s diary like [next month](date)
    - anyone who could do [santa](role) not working [xmas eve](date)
    - has she got a gap
- intent: make_offer
  examples: |
    - offer [Sol Herrera](actor) the part of [Iago](role)
    - send an offer of [£2,000](fee) to [Wren Adair](actor)
    - [thandeka](actor) got it, tell her [650 a week](fee)
    - hire [yosef](actor)
    - we want [mina al-jabri](actor) for [queen of the night](role) at [5k](fee)
    - draw up terms, [300 a day](fee), [east of eden](production)
    - the job's his if he wants it
- intent: decline_offer
  examples: |
    - decline the offer for [Macbeth](production)
    - [Greta Holm](actor) is turning down [Nora](role)
    - [ikenna](actor) passes
    - [150 quid](fee) is insulting so it's a no
    - flattered but [second guard](role) isn't for me
    - [paz](actor) won't be doing [sons and lovers](production) she took something else
    - thanks but we'll walk away
- intent: chase_payment
  examples: |
    - [Otis Reed](actor) has not been paid for [Casualty](production)
    - chase my [£900](fee) fee
    - [1,200](fee) still outstanding
    - wrapped [tides of war](production) in [january](date) and not a penny
    - [linh dao](actor) is owed for playing [barista](role)
    - rent's due wheres my [475](fee)
    - when do i see the money
- intent: are_you_a_bot
  examples: |
    - are you a robot
    - is this automated
    - real agent or ai
    - darling are you even alive
    - who's typing, a person?
    - bot?
    - i speak with machine yes
