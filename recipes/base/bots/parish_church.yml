nlu:
- intent: service_times
  examples: |
    - what time is the service
    - when is [Mass](service) on [Sunday](date)
    - we're visiting at [Easter](date) and would like to worship with you
    - um is [evensong](service) still at six
    - [carol service](service) start
    - at which hour is the praying
    - turned up to locked doors, so when is it
- intent: watch_online
  examples: |
    - watch the service online
    - send the livestream link
    - I'm housebound but would love to join from my chair
    - is [last week](date)'s um sermon recorded
    - [morning prayer](service) youtube
    - can follow by internet?
    - overslept, where's the replay
- intent: prayer_request
  examples: |
    - submit a prayer request
    - please pray for [Margaret](person)
    - my brother [Sean](person) has surgery [tomorrow](date), do remember him
    - um could you add [baby isla](person) to the intercessions
    - prayers 4 my exams
    - ask God for health of my mother
    - we could do with a word upstairs
- intent: arrange_baptism
  examples: |
    - arrange a baptism
    - book a christening for [Theo](person)
    - we've a new daughter and godparents lined up
    - um i was never baptised and id like to be
    - christning [may](date)
    - I want my child receive the holy water
    - Nan won't rest till we get him to the font
- intent: arrange_wedding
  examples: |
    - book a wedding
    - we want to marry on [14 August](date)
    - he's proposed and I always pictured your aisle
    - would um [father john](clergy) do our vows
    - banns + ceremony
    - me and fiancée wish matrimony in your church
    - can we get hitched at yours
- intent: arrange_funeral
  examples: |
    - arrange a funeral
    - plan a memorial for [Harold Finch](person)
    - Mum passed away on [Tuesday](date) and wanted to be laid to rest here
    - um the undertaker said to contact you
    - burial service dad
    - my husband is died, we need ceremony
    - we want to give him a proper send-off
- intent: donate
  examples: |
    - make a donation
    - give [£25](amount) to the [roof fund](fund)
    - I never have cash when the plate comes round
    - um put [ten pounds](amount) toward [missions](fund)
    - tithe [200](amount)
    - I wish offer money for [food bank](fund)
    - let me chip in for the [organ appeal](fund)
- intent: volunteer
  examples: |
    - I want to volunteer
    - sign me up for the [choir](team)
    - newly retired with time on my hands
    - do you um need anyone for [welcoming](team)
    - [tea rota](team) count me in
    - I like to serve with [youth group](team)
    - put me to work
- intent: speak_to_clergy
  examples: |
    - speak to the priest
    - I'd like to meet [Reverend Okoro](clergy)
    - I'm struggling with my faith and need someone to listen
    - is um [pastor kim](clergy) around for a chat
    - vicar call me pls
    - I need private conversation with the father
    - this isn't one for a chatbot, get the minister
