nlu:
- intent: book_repair
  examples: |
    - book a repair
    - book a [screen](part) repair for my [iPhone 13](device)
    - sat on my [Pixel 7](device), when can you take it
    - [battery](part) swap [tomorrow](date) [11am](time)
    - um I'd like to bring my phone in to be mended
    - fit me in, its smashed
    - I want appointment for arrange my mobile
- intent: repair_price
  examples: |
    - how much is a repair
    - price for a new [charging port](part)
    - is it worth fixing a [Galaxy A52](device) or will it cost more than a new one
    - [back glass](part) quote
    - er could you do it for under [£80](amount)
    - wots the damage for a [speaker](part)
    - how many I must pay for fix
- intent: repair_duration
  examples: |
    - price is ok, how long does it take
    - how long does a repair take
    - how long to replace a [camera](part)
    - could you do it during my lunch break
    - same day?
    - um if I came at [two](time) how long would I be without it
    - is it a while u wait job
    - generally how many hours needs
- intent: job_status
  examples: |
    - I booked it in already, is it ready?
    - is my phone ready
    - status of job [J-3381](job)
    - left my [iPad](device) with you on [Monday](date) and I'm lost without it
    - [5520](job) done?
    - uh just seeing how you're getting on with mine
    - u fixed it yet or wot
    - I can already come take it?
- intent: decline_repair
  examples: |
    - Leave it unrepaired, I don't need a new price
    - do not repair it
    - cancel job [j7704](job)
    - [£210](amount) is more than it's worth, leave it
    - stop work, ill collect as is
    - um I've bought a new one so don't go ahead
    - nah put it back together n forget it
    - I refuse the estimate
- intent: recover_data
  examples: |
    - Forget fixing it, I only want my photos off it
    - recover my data
    - recover photos from my [Huawei P30](device)
    - it's dead and all the baby videos are on there
    - contacts rescue no backup
    - er I don't care about the handset just what's on it
    - get me whatsapps off it pls
    - extract my files from broken telephone
- intent: wet_phone_advice
  examples: |
    - what should I do with a wet phone
    - give me water damage advice
    - it's just gone down the toilet, do I switch it off
    - rice trick real?
    - um my [OnePlus](device) had a swim is it safe to charge
    - hairdryer yes or no
    - fell in sea, how I dry it
- intent: ask_privacy
  examples: |
    - is my data safe during repair
    - do technicians need my passcode
    - there are pictures on there I'd hate anyone to see
    - wipe before handing over?
    - uh will your staff go through my messages
    - u lot gonna snoop
    - my private things remain secret?
- intent: borrow_phone
  examples: |
    - not worried about my data, but have you got a loan handset
    - I need a loan phone
    - lend me a phone until [Friday](date)
    - I'm on call and can't be unreachable while you have mine
    - courtesy handset
    - um have you a spare I could use meanwhile
    - gis a temp, any old [nokia](device)
    - borrow me substitute during the reparation
- intent: shop_location
  examples: |
    - where is your shop
    - address of the [Camden](branch) branch
    - I'm off the bus and can't see your sign
    - directions [stratford](branch)
    - er how do I get to you
    - where u at
    - indicate the way to your local
