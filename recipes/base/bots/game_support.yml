nlu:
- intent: recover_account
  examples: |
    - recover my account
    - I can't log in as [DarkFox22](player)
    - new phone and I've no idea what my password was
    - um it keeps saying wrong details on [xbox](platform)
    - locked out halp
    - I lose access of my profile
    - let me back in, I've got 900 hours on there
- intent: missing_purchase
  examples: |
    - my purchase is missing
    - I didn't receive my [500 gems](item)
    - [$9.99](amount) left my account but the inventory's empty
    - bought the [battle pass](item) and uh nothing showed up
    - wheres my loot i paid
    - I pay but [gold chest](item) not arrive
    - cough up what I bought
- intent: refund_purchase
  examples: |
    - refund a purchase
    - I want my money back for the [dragon skin](item)
    - my six-year-old spent [£80](amount) without asking
    - i um clicked buy by mistake can you undo it
    - refnd [season dlc](item)
    - please return me the [15 euro](amount)
    - total ripoff, reverse the charge
- intent: report_player
  examples: |
    - report a player
    - [xXsniperXx](player) is cheating
    - someone keeps shooting me through solid walls
    - this guy [toad99](player) is like screaming abuse in voice
    - aimbot in my lobby
    - one user insult me all the match
    - ban [Grimlock](player) already
- intent: appeal_ban
  examples: |
    - appeal my ban
    - please unban [MiaPlays](player)
    - I've been suspended and honestly did nothing
    - it was um my cousin on my account can you review it
    - false ban lift it
    - why you punish me, I am innocent
    - I never cheated, overturn this garbage
- intent: report_crash
  examples: |
    - the game crashes
    - I get error [CE-108](error_code) on [PS5](platform)
    - black screen then straight back to desktop
    - it just uh freezes at loading on [switch](platform)
    - ctd [0x887A](error_code)
    - application close itself in [Android](platform)
    - dies every five minutes since the patch
- intent: server_status
  examples: |
    - are the servers down
    - server status for [Europe](region)
    - none of my squad can find a match, is it your end
    - is there um maintenance going on
    - [oce](region) up?
    - when [Asia](region) is online again
    - another outage, really?
- intent: link_accounts
  examples: |
    - link my accounts
    - connect my [Steam](platform) profile
    - I'd like my progress to follow me onto [PC](platform)
    - how do i um merge console and mobile
    - cross save setup
    - I want same character in two device
    - not grinding it all again, sync them
- intent: insult
  examples: |
    - you are useless
    - this bot is stupid
    - my toaster gives better support
    - wow um you really are thick
    - trash bot lol
    - you have no brain
    - get lost, tin can
