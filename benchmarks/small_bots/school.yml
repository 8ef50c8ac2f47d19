language: en
nlu:
- intent: report_absence
  examples: |
    - my child is sick
    - [Tom Brown](child) is sick [today](date)
    - I want to report an absence
    - [Emma](child) will be absent [tomorrow](date)
    - my son won't be in school on [Monday](date)
    - my daughter is ill and staying home
    - report [Jack](child) absent
    - [Emma Smith](child) can't come to school [today](date)
- intent: report_late
  examples: |
    - my child will be late
    - [Tom](child) will be late [today](date)
    - we are running late
    - [Emma](child) will arrive at [10am](time)
    - my son is going to be late [tomorrow](date)
    - [Jack Brown](child) will be in at [9:30](time)
    - report a late arrival
    - sorry we will be late for school
- intent: early_pickup
  examples: |
    - I need to pick up my child early
    - I will pick up [Tom](child) at [2pm](time)
    - [Emma](child) needs to leave early [today](date)
    - early pickup on [Friday](date)
    - can I collect my son early
    - I'm collecting [Jack](child) early at [1pm](time)
    - my daughter has to leave at [2pm](time) [tomorrow](date)
    - request an early pickup
- intent: pay_lunch
  examples: |
    - I want to pay for lunch
    - top up lunch money
    - add [£10](amount) to the lunch account
    - pay [£20](amount) for [Tom](child)'s lunches
    - pay for school dinners
    - top up [Emma](child)'s account with [£10](amount)
    - how do I pay for school meals
    - add money for lunch
- intent: term_dates
  examples: |
    - when does term start
    - when does term end
    - what are the term dates
    - when is half term
    - when are the holidays
    - when is the last day of school
    - school calendar please
    - when does school start again
- intent: meet_teacher
  examples: |
    - I want to meet the teacher
    - book a meeting with the [maths](subject) teacher
    - can I see [Tom](child)'s teacher
    - I'd like to talk to the [English](subject) teacher on [Monday](date)
    - arrange a teacher meeting at [4pm](time)
    - I need an appointment with the [science](subject) teacher
    - can I meet the teacher [tomorrow](date)
    - set up a parent teacher meeting
slots:
  child: {type: name, ask: ["What is your child's name?"]}
  date: {type: date, ask: ["Which day?"]}
  time: {type: time, ask: ["What time?"]}
  amount: {type: money, ask: ["How much?"]}
  subject:
    values: {maths: [math, mathematics], English: [], science: [], history: [], art: [], music: [], PE: [physical education, sport]}
    ask: ["Which subject?"]
