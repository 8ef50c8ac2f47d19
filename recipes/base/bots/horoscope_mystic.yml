nlu:
- intent: horoscope
  examples: |
    - read my horoscope
    - horoscope for [Leo](sign) [today](date)
    - big interview [tomorrow](date), what have the stars got planned
    - um hows [next month](date) looking for [pisces](sign)
    - [virgo](sign) [career](area)
    - what says zodiac for my [love life](area)
    - any luck coming my way for once
- intent: find_sign
  examples: |
    - what is my star sign
    - which sign is [July 23](birth_date)
    - born on [19 February](birth_date) and never sure which side I fall
    - um my birthdays the [second of may](birth_date) what does that make me
    - [11/30](birth_date) zodiac?
    - I born [8 October](birth_date), I am what
    - no clue which one I am, work it out
- intent: compatibility
  examples: |
    - check compatibility
    - is [Aries](sign) compatible with [Libra](partner_sign)
    - I've started seeing a [Scorpio](partner_sign), is it doomed
    - would um me and a [taurus](partner_sign) get on
    - [gemini](sign) x [cancer](partner_sign)
    - our two signs make good couple?
    - should I run a mile from this [Aquarius](partner_sign)
- intent: sign_traits
  examples: |
    - describe [Capricorn](sign) personality
    - what are the traits of my sign
    - people say I'm a typical [Sagittarius](sign), meaning what
    - um what are fire signs like
    - [ARIES](sign) strengths weaknesses
    - how is character of these persons
    - are they all this stubborn
- intent: draw_tarot
  examples: |
    - draw a tarot card
    - do a tarot reading about [money](area)
    - I'm at a crossroads, shuffle the deck for me
    - um pull three for [family](area)
    - spread pls
    - throw the cards for me
    - go on witch, deal
- intent: card_meaning
  examples: |
    - what does the [Tower](card) mean
    - explain the [Three of Cups](card)
    - I keep getting [Death](card) and it's freaking me out
    - is the um [hanged man](card) bad
    - [empress](card) reversed
    - which significance has this picture
    - the [Fool](card)? what's that supposed to say about me
- intent: interpret_dream
  examples: |
    - interpret my dream
    - what does dreaming of [snakes](dream) mean
    - three nights running I've been [falling](dream) in my sleep
    - so um i dreamt about [losing my teeth](dream)
    - nightmare [flood](dream) symbol
    - in sleeping I saw [white horse](dream), why
    - my brain showed me the weirdest thing last night, decode it
- intent: moon_phase
  examples: |
    - what is the moon phase
    - when is the next full moon
    - planning a ritual on [Saturday](date), will it be waxing
    - is it um a new moon [tonight](date)
    - lunar calendar
    - the moon is growing or going small
    - everyone's acting mad, is it full or what
- intent: sceptical
  examples: |
    - I don't believe this
    - astrology is not real
    - that could apply to absolutely anyone
    - um yeah i think you just made that up
    - lol fake
    - this has no science
    - what a load of mumbo jumbo
