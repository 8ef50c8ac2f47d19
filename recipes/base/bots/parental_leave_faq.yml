nlu:
- intent: eligibility
  examples: |
    - am I eligible for [maternity](leave_type) leave
    - who qualifies for parental leave
    - only been here [five months](duration) and just found out I'm expecting
    - [contractor](worker_type) entitled?
    - um do [part-time](worker_type) people get it too
    - I have right for baby leave as [agency worker](worker_type)?
    - do dads even count here
- intent: length
  examples: |
    - how long is [paternity](leave_type) leave
    - how many weeks can I take
    - hoping to be home until she's one, is that too long
    - max duration [adoption](leave_type)
    - er is it [52 weeks](duration) or less
    - how much time I can stay with baby
    - is [a fortnight](duration) srsly all i get
- intent: pay
  examples: |
    - I know I'm eligible, how much will I get?
    - how much is maternity pay
    - what will I be paid on leave
    - I earn [£32,000](amount) and need to know if we'll cover the rent while I'm off
    - full salary or statutory
    - um what does the money drop to after [six weeks](duration)
    - during baby time I receive which salary
    - am i gonna be livin on [£180](amount) a week
- intent: when_to_notify
  examples: |
    - when must I tell my manager I am pregnant
    - how much notice do I need to give
    - due in [November](date) and I'd rather keep it quiet as long as I can
    - notification deadline [shared parental](leave_type)
    - uh does [Claire](manager) have to know yet
    - until when I must inform company
    - how late can i break the news to [rob](manager)
- intent: documents
  examples: |
    - I've notified my manager, what paperwork is needed?
    - what documents do I need
    - which form do I fill in for leave
    - midwife gave me a [MATB1](document), is that all you want
    - paperwork list
    - um do you need to see the [birth certificate](document)
    - which papers I must bring from doctor
    - will a pic of the [matching letter](document) do
- intent: earliest_start
  examples: |
    - how soon can it begin, not how long it lasts
    - when can my leave start
    - what is the earliest start date
    - I'm shattered already and the baby's not here until [20 June](date)
    - begin [11 weeks](duration) before due?
    - er could I finish up as soon as [April](date)
    - from which day I may stop before birth
    - how soon can i put my feet up
- intent: holiday_accrual
  examples: |
    - do I accrue holiday while on leave
    - what happens to my annual leave during maternity
    - I'll be off over [Christmas](date), do I get those bank holidays later
    - pto builds up?
    - um do my vacation days keep adding while I'm away
    - normal holidays continue to grow in this period?
    - do i lose my hols if im gone [a year](duration)
- intent: keeping_in_touch
  examples: |
    - Not coming back early, can I just work the odd day
    - can I work occasional days during leave
    - how do keeping in touch days work
    - [Anil](manager) invited me to the offsite on [3 October](date) but I'll still be off
    - KIT days
    - uh if I pop in for training does that end everything
    - is allowed come office one day in middle of leave
    - can i do the odd shift while im off
- intent: return_early
  examples: |
    - can I return to work early
    - how do I shorten my leave
    - a nursery place came up for [January](date), sooner than planned
    - back [2 months](duration) ahead possible?
    - um what if I don't want the whole time after all
    - I may restart job before the agreed date?
    - climbing the walls here, can i come back already
- intent: job_protection
  examples: |
    - Pay isn't my concern, will my role still be there
    - will I get my job back after leave
    - is my role protected
    - worried they'll prefer my cover and keep her instead
    - same position on return?
    - er could I be made redundant while I'm off as a [fixed-term](worker_type) employee
    - my place will wait for me?
    - can they quietly demote me when im gone
