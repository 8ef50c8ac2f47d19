nlu:
- intent: register
  examples: |
    - register to vote
    - register [Maya Singh](name) at [6 Larch Way](address)
    - finally old enough and I want my say
    - add me electoral roll
    - um I've never been on the list and I'd like to be
    - sign me up b4 the [general](election)
    - I became citizen, inscribe me as elector
- intent: check_registration
  examples: |
    - don't register me again, just see if I'm on the roll
    - am I registered to vote
    - check the registration for [Tom Reilly](name)
    - everyone in the house got a poll card but me, am I on there
    - on roll? [N16 8JH](postcode)
    - er I can't remember if I ever did the form
    - u got me down at [40 canal st](address)?
    - my name figures in the census or no
- intent: find_polling_place
  examples: |
    - where is my polling station
    - find the polling place for [G12 8QQ](postcode)
    - is it the church hall again this year
    - where 2 go [thursday](date)
    - um I'm on [Beech Avenue](address) which building is mine
    - nearest ballot box
    - in which locale I must present
- intent: apply_postal
  examples: |
    - apply for a postal vote
    - I want to vote by mail in the [mayoral](election) election
    - I'm housebound, can the paper come to me instead
    - absentee ballot [2 May](date)
    - er set me up to do it through the post
    - cba queuing, mail it
    - I prefer elect by correspondence
- intent: cancel_postal
  examples: |
    - My ballot came fine, but take me off postal voting
    - cancel my postal vote
    - stop sending mail ballots
    - I'd like to go back to turning up in person
    - no more postal for [j. okoro](name)
    - um I don't trust the post so take me off that
    - ditch the envelope thing
    - I renounce correspondence method
- intent: ballot_not_arrived
  examples: |
    - I applied for a postal vote and nothing has come
    - my ballot has not arrived
    - where is my postal ballot
    - the [referendum](election) is on [Tuesday](date) and my letterbox is empty
    - pack missing [ex2 4an](postcode)
    - uh my wife's came last week but not mine
    - still waitin on the papers
    - envelope never reached to me
- intent: appoint_proxy
  examples: |
    - Can my son vote for me instead of me doing it by post?
    - appoint a proxy
    - let [Helen Ward](proxy_name) vote for me
    - I'll be offshore on [7 June](date), my brother can go in my place
    - nominate [sam adeyemi](proxy_name)
    - um I want someone else to cast it on my behalf
    - get me mum to do mine
    - I delegate to [Luis](proxy_name) my suffrage
- intent: ask_id
  examples: |
    - Know where the polling station is, what ID do I take
    - what ID do I need to vote
    - is a [bus pass](document) accepted as ID
    - all I have is an [expired passport](document), will they turn me away
    - [student card](document) ok?
    - er do I have to prove who I am at the desk
    - do i need 2 bring anything w my face on
    - which identification they demand
- intent: list_candidates
  examples: |
    - who are the candidates
    - list candidates for the [council](election) election
    - no idea who's standing round here
    - runners [B13](postcode)
    - um what names will be on the paper
    - is there a green i can pick
    - which politicians compete in my zone
