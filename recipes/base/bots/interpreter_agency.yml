nlu:
- intent: report_absence
  examples: |
    - report [Nadia Rahimi](interpreter) absent on [Monday](date)
    - mark [Luc Tremblay](interpreter) as sick
    - [wei-jie tan](interpreter) is off sick
    - [oksana](interpreter) has flu, won't make job [4471](job_ref)
    - [abdi nur](interpreter) out [today](date)
    - um so [pilar de la torre](interpreter) rang her car's died she's not coming in
    - i'm too poorly to work
- intent: book_interpreter
  examples: |
    - book a [Polish](from_language) to [English](to_language) interpreter for [Friday](date)
    - I need an interpreter at [12 Mill Lane](address)
    - into [french](to_language) from [haitian creole](from_language), [3 feb](date)
    - [tigrinya](from_language) speaker [tomorrow](date)
    - client only speaks [kurdish sorani](from_language) and is due at [40 st john's road](address)
    - send someone who can put [mandarin](from_language) into [spanish](to_language)
    - we can't understand our patient, send somebody
- intent: cancel_job
  examples: |
    - cancel booking [INT-2098](job_ref)
    - cancel [Samir Haddad](interpreter) on [Tuesday](date)
    - hearing's adjourned so [ewa](interpreter) needn't come to [1 crown square](address)
    - scrap [b7731](job_ref)
    - [the 14th](date) is off, stand your [somali](from_language) person down
    - [int-550](job_ref) no longer required
    - we'll manage without after all
- intent: move_job
  examples: |
    - move [INT-6612](job_ref) to [9 March](date)
    - reschedule [Yuki Mori](interpreter) to [Thursday](date)
    - clinic slipped, can [fatou n'diaye](interpreter) do [next week](date) instead
    - [c-104](job_ref) now [weds](date)
    - push the [pashto](from_language) session back to [the 22nd](date)
    - same job at [7 quay street](address) just another day
    - that time's no good any more
- intent: translate_document
  examples: |
    - translate my [birth certificate](document) from [Arabic](from_language) to [German](to_language)
    - I need a [contract](document) translated
    - [italian](to_language) version of a [russian](from_language) [power of attorney](document)
    - [terms and conditions](document) into [welsh](to_language)
    - embassy won't take my [diploma](document) in [farsi](from_language)
    - [letter of intent](document) needs to be in [korean](to_language) by [saturday](date)
    - got some papers to put in another language
- intent: report_no_show
  examples: |
    - [Goran Ilic](interpreter) did not turn up
    - report a no-show for [INT-3145](job_ref)
    - we sat at [88 park row](address) for an hour and nobody came
    - [mehmet ali](interpreter) never showed
    - stood up [yesterday](date) by your [urdu](from_language) guy, disgraceful
    - [d-9920](job_ref) nobody arrived
    - judge waited and the chair stayed empty
- intent: ask_price
  examples: |
    - how much is [Japanese](from_language) to [Dutch](to_language)
    - what does a [marriage certificate](document) translation cost
    - [bsl](to_language) hourly rate
    - is it dearer into [icelandic](to_language) from [thai](from_language)
    - quote for a [deed of sale](document)
    - what'd we pay for [sunday](date) at [3 abbey gardens](address)
    - what are your fees like
- intent: praise_interpreter
  examples: |
    - [Ines Carvalho](interpreter) was excellent
    - leave positive feedback for [INT-7780](job_ref)
    - [bich ngoc](interpreter) is a star
    - the [amharic](from_language) lady [last night](date) put everyone at ease
    - five stars [jean-marc](interpreter)
    - pls tell [zeynep kaya](interpreter) the [medical report](document) was flawless
    - best one you've ever sent us
- intent: help
  examples: |
    - help
    - what can you do
    - options?
    - im lost how does this work
    - um what sort of things can i ask
    - show menu
    - first time here, guide me
