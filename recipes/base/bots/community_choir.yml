nlu:
- intent: rehearsal_info
  examples: |
    - when is rehearsal
    - where do we rehearse on [Thursday](date)
    - I heard the hall's being painted, are we meeting elsewhere
    - um is it still [seven thirty](time)
    - practice [tonite](date)?
    - at what place is next repetition
    - nobody tells the [basses](voice) anything, what time
- intent: report_absence
  examples: |
    - report an absence
    - I will miss rehearsal on the [18th](date)
    - lost my voice so you'll be one [alto](voice) short
    - um tell [miriam](person) im away
    - cant come soz
    - excuse me, [next week](date) I not assist
    - stuck at work, gonna have to bail
- intent: get_sheet_music
  examples: |
    - get the sheet music
    - send the score for [Messiah](piece)
    - I left my folder on the bus and have nothing to read from
    - um is there a pdf of [ave verum](piece)
    - [tenor](voice) dots pls
    - I need paper with the notes
    - tired of peering over [Geoff](person)'s copy, give me my own
- intent: practice_track
  examples: |
    - play the practice track
    - play the [soprano](voice) line of [Hallelujah](piece)
    - I can't read music and learn by ear
    - um let me hear how [africa](piece) goes
    - [baritone](voice) mp3
    - there is audio for study at home?
    - keep fluffing bar 40, play it to me
- intent: audition_solo
  examples: |
    - audition for a solo
    - I want to try for the solo in [Pie Jesu](piece)
    - I think I'm finally brave enough to sing a verse alone
    - um could [david](person) hear me for the lead
    - solo tryout [6pm](time)
    - I candidate for the single part
    - about time I had the spotlight
- intent: change_section
  examples: |
    - change my section
    - move me to [second alto](voice)
    - the top notes are beyond me these days
    - um i think i belong with the [tenors](voice)
    - switch part
    - my voice is more low, put in other group
    - sick of screeching, shift me down
- intent: concert_tickets
  examples: |
    - buy concert tickets
    - reserve [four](count) tickets for the [Christmas concert](event)
    - my whole family want to come and listen
    - um save me [two](count) seats for [spring gala](event)
    - [6](count) tix [sat](date)
    - I take entrances for my friends
    - nab me a few before they go
- intent: dress_code
  examples: |
    - what is the dress code
    - what do we wear for the [summer showcase](event)
    - I only own navy trousers, will that do
    - is it um all black again
    - outfit?
    - which clothes for the stage
    - please not those awful scarves
- intent: hire_choir
  examples: |
    - hire the choir
    - book you to perform on [2 May](date)
    - our residents would adore a few songs at their [garden party](event)
    - um do you sing at weddings
    - [20](count) singers wanted [charity dinner](event)
    - we invite your group for make show
    - fancy doing a gig at our pub
