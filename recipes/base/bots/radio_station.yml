nlu:
- intent: request_song
  examples: |
    - play [Dancing in the Dark](song)
    - request [Essence](song) by [Wizkid](artist)
    - [florence and the machine](artist) please
    - [sultans of swing](song) would make my commute
    - any chance of some [angélique kidjo](artist) on [drivetime](show)
    - um could you spin [rhythm and blues](song) next
    - stick a banger on for me
- intent: send_dedication
  examples: |
    - dedicate [At Last](song) to [Beatriz](recipient) from [Owen](sender)
    - give a shout-out to [Grandad Joe](recipient)
    - from [anh-thu](sender) to [marcus](recipient)
    - [precious moyo](recipient) turns forty, tell her on air [the night shift](sender) love her
    - its [gurpreet](sender) say hi to [simran and the twins](recipient) on [breakfast](show)
    - big up [dj kwesi](recipient)
    - can you read out a birthday message
- intent: identify_song
  examples: |
    - what song played at [8:15](time)
    - what was the last track on [Late Junction](show)
    - which [little simz](artist) tune was that
    - heard something gorgeous around [noon](time) and missed the name
    - [half four](time) track id?
    - was that [house of cards](song) just now on [the chill zone](show)
    - who sings this
- intent: ask_schedule
  examples: |
    - when is [Sounds of the Sixties](show) on
    - what is on at [9pm](time)
    - [jazz and beyond](show) times
    - don't want to miss the [burna boy](artist) interview, when's it air
    - has [desi beats](show) moved from [seven](time)
    - whos presenting after [midnight](time)
    - tonight's lineup
- intent: listen_again
  examples: |
    - replay [The Folk Hour](show)
    - I want to listen back to the [6am](time) news
    - slept through [farming today](show), is there a recording
    - [mitski](artist) session catch-up
    - my nephew was on at [ten past two](time) can i hear it again
    - link to yesterday's [word of mouth](show) pls
    - is it on demand
- intent: enter_competition
  examples: |
    - enter the competition on [Weekend Wake-Up](show)
    - enter me for the [Coldplay](artist) tickets
    - my answer is [purple rain](song)
    - mystery voice: [dolly parton](artist)
    - i'd kill to win those [bad bunny](artist) passes put me in the draw
    - wanna be a contestant on [beat the intro](show)
    - count me in for the prize
- intent: report_traffic
  examples: |
    - report a crash on the [A38](road)
    - there is a traffic jam on [Kingsway](road)
    - [ring road north](road) is gridlocked
    - [m62](road) shut
    - warn folks a tree came down across [vale of leven road](road) about [5.30](time)
    - er lorry's shed its load [tyne bridge](road) nothing moving
    - tailbacks for miles here
- intent: complain_content
  examples: |
    - I want to complain about [The Phone-In](show)
    - [Killing in the Name](song) was inappropriate at [3pm](time)
    - [talk of the town](show) was offensive
    - enough [ed sheeran](artist)!
    - swearing at [quarter to eight](time) with my kids in the car, shame on you
    - [baby shark](song) again are you serious
    - that presenter was bang out of order
- intent: thanks
  examples: |
    - thanks
    - thank you very much
    - nice one
    - made my day cheers
    - ta pal
    - tysm
    - so kind of you
