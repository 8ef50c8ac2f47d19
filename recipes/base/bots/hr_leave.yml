nlu:
- intent: book_leave
  examples: |
    - book leave from [3 June](start_date) to [10 June](end_date)
    - I want to request time off
    - sister's getting married so I'll be away [Friday](start_date)
    - hols [aug 4](start_date) til [aug 15](end_date)
    - um put me down for [three days](duration) starting [the 20th](start_date)
    - I like to take [unpaid](leave_type) vacation [one week](duration)
    - I'm fried, block me out [next Monday](start_date)
- intent: cancel_leave
  examples: |
    - cancel my leave on [9 July](start_date)
    - withdraw my holiday request
    - trip fell through so I'll be working after all
    - scrap my [study](leave_type) days
    - uh I don't need [thursday](start_date) off any more
    - delete pto [oct 2](start_date) pls
    - I will not go vacation, give back the days
- intent: move_leave
  examples: |
    - shift my holiday instead of cancelling it
    - move my leave from [5 May](old_date) to [12 May](start_date)
    - change my holiday dates
    - airline shifted our flight so my break needs to begin a day later
    - swap [tues](old_date) off for [weds](start_date)
    - er can the week I booked be in [September](start_date) instead
    - is possible postpone my vacation by [two weeks](duration)
    - thanks to this deadline I have to push my days off back again
- intent: leave_balance
  examples: |
    - not booking, how many days have I got left
    - what is my leave balance
    - how many [annual](leave_type) days do I have left
    - have I got enough for [a fortnight](duration) away
    - pto remaining
    - um I've lost count of what I've used this year
    - how much vacation is still for me
    - ne hols left?
- intent: approval_status
  examples: |
    - Booked it already, has my manager signed off?
    - has my leave been approved
    - check my request for [14 April](start_date)
    - I want to buy tickets but don't know if [Sandra](manager) said yes
    - holiday signed off yet?
    - so uh is my [parental](leave_type) request still pending
    - has [mr okafor](manager) even looked at my days off
    - boss accepted or no my vacation
- intent: report_sick
  examples: |
    - This isn't annual leave, I'm ill
    - I am sick [today](start_date)
    - record a sickness absence
    - been throwing up all night, won't make it in
    - migraine. tell [Priya](manager)
    - yeah hi doctor's signed me off until [the 28th](end_date)
    - I have fever, cannot come [2 days](duration)
    - feel like death, stayin in bed
- intent: carry_over_policy
  examples: |
    - I know my balance, can unused days roll over?
    - can I carry over unused leave
    - what is the rollover policy
    - what happens to days I haven't taken by year end
    - use it or lose it?
    - um if I've [four days](duration) spare in December do they just vanish
    - old vacation is valid also in next year?
    - dont tell me my leftover hols expire
- intent: who_is_off
  examples: |
    - who is on leave [tomorrow](start_date)
    - show team absences
    - planning a workshop and need to know who won't be around
    - is [Tomasz](colleague) off
    - er when's [helen](colleague) back from her holiday
    - which colleagues are not in work this week
    - anyone else away [xmas eve](start_date)
- intent: greet
  examples: |
    - hello
    - good morning
    - anyone there?
    - heya
    - um hi there
    - greetings dear HR
    - yo
