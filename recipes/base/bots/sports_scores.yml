nlu:
- intent: live_score
  examples: |
    - what's the score
    - live score for [Arsenal](team)
    - stuck at a wedding, are we winning
    - um how are the [lakers](team) getting on
    - [celtic](team) latest
    - how is going the match now
    - tell me we're not still behind
- intent: past_result
  examples: |
    - who won [yesterday](date)
    - result of [Spain](team) against [Italy](opponent)
    - I fell asleep at half time, how did it end
    - did [leeds](team) uh beat [hull](opponent)
    - ft score [last nite](date)
    - how finished the game of [Sunday](date)
    - go on, how badly did we lose
- intent: next_fixture
  examples: |
    - when is the next game
    - when do [Liverpool](team) play [Everton](opponent)
    - need to keep the derby free in my diary
    - who have we got um [this weekend](date)
    - [nba](league) fixtures
    - at what hour starts [Porto](team)
    - what time's kick-off then
- intent: standings
  examples: |
    - show the table
    - [Premier League](league) standings
    - wondering if we're out of the relegation zone
    - whos um top of [serie a](league)
    - [spurs](team) position
    - which place has [Ajax](team) in classification
    - how many points adrift are we now
- intent: player_stats
  examples: |
    - show player stats
    - how many goals has [Haaland](player) scored
    - my mate reckons [Curry](player) averages thirty, true?
    - whats [kohli](player) batting like [this season](date)
    - [saka](player) assists
    - give me numbers of the goalkeeper
    - has that donkey up front netted even once
- intent: injury_news
  examples: |
    - injury update
    - is [Salah](player) fit
    - saw [Mahomes](player) limp off and I'm worried
    - um whos ruled out for [chelsea](team)
    - [kane](player) hamstring back when
    - the captain is still hurt?
    - how long's he crocked for this time
- intent: where_to_watch
  examples: |
    - where can I watch the game
    - what channel is the [Champions League](league) on
    - no ticket, so I'm hoping it's televised
    - is anyone uh streaming [wrexham](team)
    - tv coverage [tonight](date)
    - who transmits the match
    - don't tell me it's behind a paywall
- intent: follow_team
  examples: |
    - follow [Barcelona](team)
    - turn on goal alerts
    - I want my phone to buzz whenever [Napoli](team) score
    - keep me um posted on the [nhl](league)
    - add [bills](team) 2 favs
    - please notify always for my club
    - ping me for every goal
- intent: unfollow_team
  examples: |
    - unfollow [Juventus](team)
    - turn off goal alerts
    - your notifications keep spoiling the highlights
    - i dont um care about [la liga](league) any more
    - mute [jets](team)
    - no more message of this club
    - done with that shower, take them off my list
