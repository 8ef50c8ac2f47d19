nlu:
- intent: minimum_length
  examples: |
    - what is the minimum password length
    - how long must my [VPN](system) password be
    - mine's [nine](count) characters and I'm not sure that'll do
    - min chars
    - um is [12](count) letters enough
    - how many signs must have the password
    - too short AGAIN, how big does it want
- intent: allowed_characters
  examples: |
    - length is fine, which symbols can I use
    - which special characters are allowed
    - do I need a number and a capital
    - it seems to choke on my [ampersand](character)
    - [spaces](character) ok?
    - er must there be a symbol in it for [Oracle](system)
    - I can use [accented letters](character) inside?
    - does it rly need an [exclamation mark](character) or smth
- intent: expiry
  examples: |
    - how often do passwords expire
    - when does my [Windows](system) password run out
    - set mine in [February](date), wondering how long it's good for
    - rotation [90 days](duration)?
    - um will it make me pick a new one before [Easter](date)
    - for how much time is valid
    - how often do i have to go thru this faff
- intent: reuse
  examples: |
    - can I reuse an old password
    - how many previous passwords are remembered
    - I was fond of the one I had [last year](date), may I go back to it
    - history last [5](count)?
    - uh could I have the same one as before on [Workday](system)
    - is permitted repeat my ancient password
    - can i just flip between [two](count) forever
- intent: sharing
  examples: |
    - can I share my password with a colleague
    - is sharing logins allowed
    - [Meg](person) is covering for me and asked for my sign-in
    - team login [Canva](system) ok?
    - um is it alright if my assistant knows it
    - my chief [Mr Braun](person) wants my password, I give?
    - any harm lettin [dev](person) use mine for [a day](duration)
- intent: storage
  examples: |
    - I won't share it, but may I keep it in a password manager?
    - where should I store my passwords
    - which password manager is approved
    - I've [thirty](count) of them and they're on a sticky note
    - save in [Chrome](system) ok?
    - er am I allowed to write them in a notebook
    - in what place is safe to keep them
    - is [bitwarden](system) cool with IT
- intent: lockout_rule
  examples: |
    - not asking about expiry, how many wrong tries do I get
    - how many wrong attempts before lockout
    - what is the lockout policy
    - I've missed [twice](count) and daren't try again
    - max failed tries [citrix](system)
    - um does it freeze you for [15 minutes](duration) if you keep getting it wrong
    - after how many errors it blocks
    - is it [three](count) strikes n ur out
- intent: how_to_change
  examples: |
    - How do I set a new one? It hasn't expired
    - how do I change my password
    - where is the change password page in [Okta](system)
    - I know my current one and want a new one but can't find the setting
    - steps update pw
    - uh what do I click to set a different one
    - explain procedure for modify it
    - why is the option buried, walk me through it
- intent: sync_delay
  examples: |
    - Changed it already, why does email still want the old one
    - how long does a new password take to sync
    - when will my new password work in [Teams](system)
    - changed it [an hour](duration) ago and my mail still wants the old one
    - propagation time
    - um does it carry across to everything straight away
    - after changing, how much wait for other programs
    - did it [this morning](date), when's [slack](system) gonna catch up
