nlu:
- intent: join_club
  examples: |
    - join the club
    - apply for [family](membership) membership
    - we've moved near the lake and would love to be part of it
    - um how do i become one of you
    - signup [student](membership)
    - I want be associate of your club
    - loved the open day, sign me up
- intent: renew_membership
  examples: |
    - renew my membership
    - pay this year's subs for [M-2041](member_no)
    - got a letter saying I lapse on [31 March](date)
    - um same again for another season
    - renwal [senior](membership)
    - I continue one year more
    - go on, take your annual pound of flesh
- intent: resign
  examples: |
    - cancel my membership
    - I want to resign from the club
    - sold the boat so there's no reason to stay on
    - um were giving it up from [december](date)
    - leaving, no. [877](member_no)
    - remove me from the members
    - had enough of the committee, I quit
- intent: enter_race
  examples: |
    - enter a race
    - register my [Laser](boat_class) for the [Spring Series](event)
    - I fancy my chances in the [Commodore's Cup](event)
    - um put me on the start line [sunday](date)
    - entry [topper](boat_class)
    - I wish compete in the [regatta](event)
    - count me in, I'm thrashing [Nigel](person) this time
- intent: race_results
  examples: |
    - show race results
    - who won the [Frostbite](event)
    - I left before prizegiving and never heard
    - um where did [sue](person) come on handicap
    - [optimist](boat_class) placings
    - which position I finished [yesterday](date)
    - was I dead last again
- intent: find_crew
  examples: |
    - find crew
    - I need a crew member for my [Wayfarer](boat_class)
    - [Alan](person) has dropped out and I can't sail her alone
    - um is anyone free to do the jib [saturday](date)
    - crew wanted
    - searching partner for my boat
    - got any spare bodies who can pull a rope
- intent: swap_duty
  examples: |
    - swap my duty
    - change my [safety boat](duty) shift on [9 July](date)
    - I'm down for the [bar](duty) but it's my sister's wedding
    - um [karen](person) says shell trade with me
    - cover needed [race officer](duty)
    - I cannot do my turn, give other day
    - lumbered with [galley](duty) again, can I switch
- intent: boat_storage
  examples: |
    - request boat storage
    - I need a berth for my [Solo](boat_class)
    - the dinghy's blocking our drive and needs a home
    - um any room in the boat park over [winter](date)
    - mooring space
    - where I can leave my vessel
    - sick of towing it, got a spot?
- intent: guest_policy
  examples: |
    - can I bring a guest
    - what are the rules for visitors
    - my cousin's staying and isn't a member
    - um are friends allowed at the [summer ball](event)
    - plus ones ok?
    - outside person may enter with me?
    - will anyone moan if my mate tags along
