nlu:
- intent: enrol_module
  examples: |
    - enrol in a module
    - register me for [CS101](module)
    - I'm twenty credits short and [Ethics](module) looks good
    - um put me in [organic chemistry](module) for [spring](term)
    - add [psy210](module)
    - I want inscribe to this subject
    - grab me a seat before it fills
- intent: drop_module
  examples: |
    - drop a module
    - withdraw me from [Statistics](module)
    - five classes is too many and one has to go
    - i wanna um quit [latin](module)
    - unenrol [ma202](module)
    - erase me from this subject in [semester 2](term)
    - can't bear another lecture, get me out
- intent: swap_module
  examples: |
    - swap modules
    - change from [Microeconomics](old_module) to [Marketing](new_module)
    - [Film Studies](new_module) suits me far better than what I picked
    - can i do um [spanish](new_module) instead of [german](old_module)
    - trade [bio110](old_module) 4 another
    - I want replace one optional with other
    - ditch [Logic](old_module), give me [Drama](new_module)
- intent: exam_timetable
  examples: |
    - show my exam timetable
    - when is the [Anatomy](module) exam
    - booking flights home and need to know my last paper
    - have i got um anything to sit on [may 18](date)
    - finals dates
    - which day and room is my examination
    - when's the dreaded [calculus](module) one
- intent: request_extension
  examples: |
    - request an extension
    - I need [five days](duration) more for my essay
    - I've been in hospital and won't finish by [Friday](date)
    - could i um hand it in on the [22nd](date)
    - xtra [week](duration) pls
    - is possible deliver the work later
    - laptop died, cut me some slack on the deadline
- intent: view_grades
  examples: |
    - show my grades
    - what did I get in [Genetics](module)
    - people say marks are out and I daren't look
    - um did i pass [first term](term)
    - gpa?
    - I want know my notes of exam
    - put me out of my misery, what's the score
- intent: appeal_grade
  examples: |
    - appeal a grade
    - request a remark for [Tort](module)
    - the marker seems to have skipped my last two pages
    - i dont um think that mark is fair
    - regrade [eng305](module)
    - I am not agree with the note, revise please
    - that essay was never a fail, I'm contesting it
- intent: enrolment_letter
  examples: |
    - get proof of enrolment
    - I need a student status letter
    - the council wants evidence I study here
    - can you um write something for my landlord by [monday](date)
    - confirmation letter [s1902274](student_id)
    - embassy asks certificate that I am student
    - need a stamped thing saying I go here
- intent: replace_id_card
  examples: |
    - replace my student card
    - order a new ID for [40017732](student_id)
    - my wallet vanished and now the doors won't let me in
    - my um campus card snapped
    - lost id
    - I need duplicate of the badge
    - the stupid pass has died, issue another
