nlu:
- intent: add_goal
  examples: |
    - add a goal: [cut churn by half](goal)
    - create a new objective for [Q1](period)
    - this year I'd really like to [lead a project](goal), note that
    - new okr [launch the app](goal)
    - um put down [learn SQL](goal) by [June](date)
    - I want write one more target
    - stick another aim on my list
- intent: update_progress
  examples: |
    - no new goal, mark the existing one as nearly done
    - set my goal progress to [60%](percent)
    - update progress on [hiring plan](goal)
    - two of the four workshops are behind me now
    - [migration](goal) [90%](percent)
    - er I'm about [seventy percent](percent) through that one
    - my target is advanced, please actualise
    - nearly nailed it, move the bar along
- intent: ask_for_feedback
  examples: |
    - request feedback from [Elena](person)
    - send a peer feedback request
    - I'd value hearing how [Sanjay](person) thinks I did
    - 360 invite [mo](person)
    - um could you get my team to write something about me by [Friday](date)
    - I want colleagues say opinion of my work
    - hit up [trish](person) for her take on me
- intent: give_feedback
  examples: |
    - I want to write feedback for a colleague, not request any
    - give feedback to [Carl](person)
    - write a peer review
    - [Yuki](person) was brilliant during the launch and it should go on record
    - kudos 4 [abe](person)
    - uh I've some thoughts on how my teammate's been doing
    - I want say opinion about work of colleague
    - got a few home truths for [neil](person)'s file
- intent: view_rating
  examples: |
    - I'm not appealing, I'd just like to see my score
    - show my rating for [2025](period)
    - what was my review result
    - heard the scores are out and I'm dying to know
    - my grade [H1](period)
    - um did I get [exceeds](rating) or not
    - which note gave me the chief
    - howd i do
- intent: appeal_rating
  examples: |
    - Seen my rating and I'm challenging it
    - appeal my rating
    - I disagree with my [Q3](period) review
    - hit every target yet got [needs improvement](rating), that can't stand
    - contest score
    - er I'd like someone other than [Diane](person) to reconsider it
    - my note is unjust, I protest
    - [average](rating)?! after that year? not having it
- intent: schedule_review
  examples: |
    - schedule my review for [12 December](date)
    - book a one-to-one with [Graham](person)
    - my manager and I still haven't sat down about my year
    - appraisal mtg [thurs](date)
    - um find us a slot for the [mid-year](period) chat
    - I need fix date for evaluation talk
    - get the dreaded chat in the diary
- intent: self_review_deadline
  examples: |
    - when is my self-assessment due
    - what is the review deadline
    - haven't written a word about myself yet, how long have I got
    - self eval cutoff [Q4](period)
    - uh does my part have to be in by [Monday](date)
    - until which day I fill auto-evaluation
    - can i leave the form til the wknd
- intent: promotion_criteria
  examples: |
    - Self review's submitted. What does it take to move up?
    - what are the promotion criteria
    - how do I get promoted to [senior](level)
    - three years at the same grade and I don't know what's missing
    - [L5](level) requirements
    - um what would I need to show to make [principal](level)
    - what is necessary for go up
    - whose arm do i twist to climb the ladder
