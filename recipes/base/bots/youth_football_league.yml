nlu:
- intent: report_score
  examples: |
    - report that [Ashby Rovers](winner) beat [Holt United](loser) [3-1](score)
    - record a [2-0](score) win for [St Anne's](winner)
    - [dale tigers](loser) lost to [rushden and diamonds](winner)
    - [4-2](score) [kings of leyton](winner)
    - we got hammered [seven nil](score) by [real peckham](winner), this is [oak colts](loser)
    - [punjab fc](winner) edged [marsh end](loser) on [sunday](date) stick it in
    - here's our result
- intent: register_player
  examples: |
    - register [Kofi Annan-Lee](player) for [Brook Juniors](team)
    - add [Isla McRae](player) to the squad
    - [santiago ruiz](player) has just joined us, needs his card by [saturday](date)
    - new kid, [yusra ali](player)
    - my lad [tadhg](player) wants to play for [vale of avon](team)
    - um sign up [min-jun seo](player) with [hawks u11](team)
    - how bout enrolling my daughter
- intent: report_injury
  examples: |
    - report an injury to [Leo Fontaine](player)
    - [Zara Hussain](player) was injured on [5 March](date)
    - [emeka](player) broke his wrist
    - [anna-lena vogt](player) of [city sparks](team) took a knock to the head
    - [rhys](player) stretchered off
    - ambulance came to [hackney marshes](ground) for our keeper
    - need the accident form
- intent: postpone_match
  examples: |
    - postpone the [Elm Park](team) match on [12 April](date)
    - move our fixture to [19 April](date)
    - [victoria rec](ground) is waterlogged
    - half of [north stars](team) are on a trip, can we play another week
    - call off [tomorrow](date)
    - [meadow lane](ground) is frozen solid so [lions b](team) want it put back
    - we cant raise a side, rearrange?
- intent: next_fixture
  examples: |
    - when do [Harbour Boys](team) play next
    - who are we playing on [2 May](date)
    - [athletic sikhs](team) fixtures
    - anything on at [field of hope](ground) [this weekend](date)
    - need to know where to drive [niamh](player) for her game
    - what time's kickoff for [wasps](team)
    - who've we got coming up
- intent: ask_result
  examples: |
    - did [Fairfield](winner) beat [Moor Green](loser)
    - what was the score for [Red Kites](team)
    - [dynamo ely](team) result?
    - is it true [town reserves](loser) went down to [hope and glory](winner)
    - missed [yesterday](date) how did [otters](team) get on
    - was it really [5-5](score) at [the paddock](ground)
    - who won
- intent: appeal_card
  examples: |
    - appeal the red card for [Marco De Luca](player)
    - contest [Aiden Wu](player)'s suspension
    - [bilal](player) never touched him and got sent off
    - overturn [o'shea](player)'s ban
    - ref at [priory park](ground) booked the wrong [canal rangers](team) boy
    - [sipho nkosi](player) shouldn't have to miss [the 26th](date), that decision was a joke
    - we want that sending off looked at
- intent: request_referee
  examples: |
    - request a referee for [9 June](date)
    - assign a referee at [Jubilee Fields](ground)
    - [spartans](team) have nobody to officiate
    - ref needed [sat](date)
    - our usual whistle is away, got anyone for [abbey mead](ground) on [the 30th](date)
    - can u send an official to [falcons girls](team)
    - else a parent has to do it, find us someone qualified
- intent: goodbye
  examples: |
    - bye
    - goodbye
    - laters
    - off to training see ya
    - that's all for today
    - cheerio
    - signing off
