nlu:
- intent: make_wish
  examples: |
    - I want a [bike](gift) for Christmas
    - add [Lego](gift) to my wish list
    - all my friends have a [scooter](gift) and I don't
    - um um can i have a [puppy](gift) please santa
    - i wud like a [dolls house](gift)
    - bring for my brother [Teo](child) one [football](gift)
    - there'd better be a [drone](gift) under that tree
- intent: change_wish
  examples: |
    - change my wish
    - swap the [train set](old_gift) for a [guitar](new_gift)
    - I've gone off [slime](old_gift), I like [paints](new_gift) now
    - wait um not that a [telescope](new_gift) instead
    - chanjed my mind
    - no more [robot](old_gift), better other thing
    - [teddies](old_gift) are for babies, make it [skates](new_gift)
- intent: nice_list
  examples: |
    - am I on the nice list
    - has [Ruby](child) been naughty or nice
    - I did pull my sister's hair once, does that count
    - um have i been good enough
    - [alfie](child) coal or prezzies
    - my name is with the good children?
    - I'm on the bad one, aren't I
- intent: track_santa
  examples: |
    - where are you now
    - track the sleigh
    - I'm looking out the window in [Belfast](place) and can't see you
    - have you um got to [australia](place) yet
    - santa locashun
    - over which country you fly this moment
    - hurry up, how far off are you
- intent: countdown
  examples: |
    - how many days until Christmas
    - show the countdown
    - it feels like the big day will never come
    - um how many more sleeps
    - xmas wen
    - how much time is missing for the 25
    - ugh, is it still ages away
- intent: ask_reindeer
  examples: |
    - tell me about the reindeer
    - how is [Rudolph](reindeer)
    - I hope [Dasher](reindeer) doesn't get tired pulling you
    - um how do they fly
    - [comet](reindeer) facts
    - what are names of your animals
    - what's the deal with the glowing nose
- intent: offer_snack
  examples: |
    - I'll leave you [cookies](snack)
    - what snack should I put out
    - Mum's baking [mince pies](snack) and one is for you
    - would you um like some [milk](snack)
    - [carrot](snack) 4 [blitzen](reindeer) ok?
    - I prepare [cake](snack) for you on table
    - grub's by the fire, help yourself
- intent: how_get_in
  examples: |
    - how do you get into the house
    - we don't have a chimney
    - our flat in [Toronto](place) is on the ninth floor and always locked
    - um wont you get stuck coming down
    - no fireplace wat now
    - by where you enter
    - no way you fit through there, so how
- intent: are_you_real
  examples: |
    - are you real
    - does Santa exist
    - [Harvey](child) says it's just our parents
    - um are you the actual one or pretend
    - u fake?
    - you are true or only story
    - I'm not five, prove it
