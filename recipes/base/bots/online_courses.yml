nlu:
- intent: find_course
  examples: |
    - find a course on [Python](topic)
    - show [beginner](level) classes
    - my new job needs [Excel](topic) and I'm clueless
    - got anything um [advanced](level) on [photography](topic)
    - learn [sql](topic)
    - I search lessons about [public speaking](topic)
    - something I can smash out in a [weekend](duration)
- intent: resume_course
  examples: |
    - resume my course
    - continue [Intro to UX](course)
    - I've a spare [half hour](duration), take me back to where I stopped
    - um carry on from last time
    - play [lesson 7](lesson)
    - I want follow my study again
    - right, back to the grind
- intent: check_progress
  examples: |
    - show my progress
    - how much of [Data Basics](course) have I completed
    - feels like I must be near the end
    - how many um units have i got left
    - % done
    - how far I arrived in the programme
    - am I even halfway through this slog
- intent: get_certificate
  examples: |
    - download my certificate
    - send the certificate for [Agile 101](course)
    - I've finished and want something to show on LinkedIn
    - wheres my um diploma thingy
    - cert pdf
    - give me document that I completed
    - passed days ago and still have nothing to print
- intent: certificate_recognition
  examples: |
    - is the certificate accredited
    - do employers recognise [Cloud Foundations](course)
    - I'm hoping it counts toward a degree
    - is it like a proper qualification
    - cpd approved?
    - this diploma has official value?
    - is it worth the paper it's printed on
- intent: retake_quiz
  examples: |
    - retake the quiz
    - reset my attempts on [module 3](lesson)
    - I got [58%](score) and know I can do better
    - can i um have another go at the test
    - redo [unit 9](lesson) assesment
    - I want try second time the exam
    - [69](score)?! let me at it again
- intent: ask_instructor
  examples: |
    - ask the instructor a question
    - message [Professor Diaz](instructor)
    - [chapter four](lesson) lost me and I need the tutor to explain
    - can i um get hold of [angela](instructor)
    - dm teacher
    - I have doubt for the professor about [recursion](topic)
    - who do I bug when I'm stuck
- intent: download_offline
  examples: |
    - download lessons for offline use
    - save [week 2](lesson) to my phone
    - I'll be on a plane for [nine hours](duration) with no wifi
    - can i um watch without internet
    - offline vids
    - I want keep the videos in tablet
    - streaming's eating my data, let me store them
- intent: refund_course
  examples: |
    - refund this course
    - I want my money back for [Guitar Zero](course)
    - it's far too basic and I regret paying
    - i um bought the wrong one can you reverse it
    - refnd pls
    - return me the payment, is not [intermediate](level)
    - what a con, reimburse me
