nlu:
- intent: agree_to_survey
  examples: |
    - start the survey
    - yes, I'll take part
    - I've a few minutes while the kettle boils, ask away
    - um sure go ahead
    - k lets do it
    - I accept to answer
    - fine, fire away
- intent: postpone_survey
  examples: |
    - ask me later
    - contact me on [Wednesday](date)
    - I'm driving at the moment, [this evening](date) is better
    - uh could you try again after [five](time)
    - busy rn, [2pm](time)?
    - now I cannot, other day yes
    - terrible timing, catch me [tomorrow](date)
- intent: opt_out
  examples: |
    - stop sending me surveys
    - unsubscribe
    - I buy one [kettle](product) and get questionnaires forever, no more
    - um take my number off your list
    - STOP
    - never contact me for this
    - quit pestering me
- intent: give_rating
  examples: |
    - [8](score)
    - I rate it [4](score) out of five
    - for [delivery](aspect) I suppose a solid [seven](score)
    - um maybe like a [six](score)
    - [10](score)/10
    - my note for [quality](aspect) is [9](score)
    - [zero](score), and that's generous
- intent: change_answer
  examples: |
    - change my answer
    - change my rating from [2](old_score) to [5](score)
    - I had the scale upside down on the last one
    - oh wait i said [three](old_score) i meant [eight](score)
    - typo, not [1](old_score)
    - I want correct what I put for [staff](aspect)
    - hang on, scrub that, let me redo it
- intent: skip_question
  examples: |
    - skip this question
    - next question
    - I never used the [app](aspect) so can't say
    - um id rather not answer that
    - n/a
    - this one I leave empty
    - none of your business, move on
- intent: clarify_question
  examples: |
    - explain the question
    - what do you mean by [value](aspect)
    - I can't tell if high is good or bad here
    - sorry um are you asking about the [blender](product) or the shop
    - huh wdym
    - I not understand what you ask
    - who wrote this? say it more simply
- intent: questions_left
  examples: |
    - how many questions are left
    - how long is this survey
    - I need to leave at [noon](time), will we be finished
    - um are we nearly done
    - much more?
    - it remains many still?
    - does this thing ever end
- intent: ask_incentive
  examples: |
    - is there a reward
    - do I get a voucher for this
    - the email mentioned a prize draw
    - so um whats in it for me
    - freebies?
    - you pay something for my answers?
    - I don't do these for nothing, you know
