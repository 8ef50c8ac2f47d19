nlu:
- intent: log_mood
  examples: |
    - log my mood
    - record that I feel [sad](mood) [today](date)
    - put me down as a [4](rating) out of ten
    - um checking in im kinda [flat](mood)
    - mood [happy](mood)
    - please note I was [nervous](mood) [yesterday](date)
    - another [lousy](mood) one for the chart
- intent: mood_history
  examples: |
    - show my mood history
    - how did I feel [last week](date)
    - I can't tell whether I've been getting any better
    - how often was i uh [irritable](mood)
    - trend graph [march](date)
    - let me see my before feelings
    - have I always been this up and down
- intent: breathing_exercise
  examples: |
    - start a breathing exercise
    - do [two minutes](duration) of box breathing
    - my heart's racing, count me in and out
    - can we do the um inhale exhale thing
    - breathwork pls
    - guide me for take slow air
    - I'm hyperventilating, slow me down
- intent: sleep_help
  examples: |
    - help me sleep
    - play a bedtime story for [20 minutes](duration)
    - it's [3am](time) and I'm still staring at the ceiling
    - i just cant um drop off
    - insomnia again
    - I am tired but eyes not closing
    - knock me out with something dull
- intent: write_journal
  examples: |
    - open my journal
    - add a journal entry: [proud I spoke up](entry)
    - I want to get some thoughts on paper
    - jot down uh [i miss my sister](entry)
    - dear diary
    - write in my notebook [long walk helped me](entry)
    - gimme a blank page to vent on
- intent: find_therapist
  examples: |
    - find a therapist
    - book a counsellor for [Tuesday](date)
    - I think I need more than an app can give
    - is there like a professional i could see weekly
    - cbt referral
    - I search psychologist who speaks with me
    - reckon it's time I saw a shrink
- intent: enable_checkins
  examples: |
    - turn on daily check-ins
    - remind me to check in at [8pm](time)
    - I forget to open this unless you nudge me
    - could you ask how i am every day around [noon](time)
    - prompts on
    - please message to me each morning
    - fine, go ahead and nag me daily
- intent: disable_checkins
  examples: |
    - turn off check-ins
    - stop the [7am](time) reminder
    - the daily pings are adding to my stress
    - um leave me be for a [fortnight](duration)
    - no more notifs
    - don't send to me question every day
    - quit asking how I am
- intent: ask_privacy
  examples: |
    - is this confidential
    - who can see my data
    - my employer pays for this and that worries me
    - does anyone like read what i put
    - u sell my info?
    - my words stay secret?
    - this had better stay between us
