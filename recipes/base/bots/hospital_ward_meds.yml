nlu:
- intent: switch_drug
  examples: |
    - switch [Mr Okafor](patient) from [warfarin](old_drug) to [apixaban](new_drug)
    - replace [ramipril](old_drug) with [losartan](new_drug)
    - [oxycodone](new_drug) instead of [morphine sulfate](old_drug)
    - [mei-ling chao](patient) can't tolerate [metformin](old_drug) so consultant wants [gliclazide](new_drug)
    - um put her on [doxycycline](new_drug) in place of the [co-amoxiclav](old_drug)
    - [omeprazole](old_drug) out, [famotidine](new_drug) in
    - need to swap him onto something else
- intent: order_stock
  examples: |
    - order [saline](drug) for [Ward 7](ward)
    - send more [enoxaparin](drug) to [cardiology](ward)
    - [ondansetron](drug) has run out
    - [maple ward](ward) is down to its last box of [senna](drug)
    - top up [gaviscon advance](drug)
    - any chance of some [calcium and vitamin d](drug) up here on [4 east](ward)
    - our cupboard's bare
- intent: stop_drug
  examples: |
    - stop [ibuprofen](drug) for [Ana de Souza](patient)
    - discontinue [Digoxin](drug)
    - [tariq al-hassan](patient) has finished his course, cross off the [flucloxacillin](drug)
    - no more [tramadol](drug)
    - [furosemide](drug) isn't needed now for [mrs o'dwyer](patient)
    - reg says take [amlodipine](drug) off the chart
    - she's not to have it again
- intent: check_dose
  examples: |
    - what is the dose of [gentamicin](drug) for [Piotr Zielinski](patient)
    - is [40 mg](dose) of [prednisolone](drug) correct
    - [paracetamol](drug) how much
    - [2g](dose) seems a lot for someone as tiny as [edith van dijk](patient)
    - cant read the chart is the [levothyroxine](drug) really [250 mcg](dose)
    - [vancomycin](drug) renal dosing
    - how many mils do i draw up
- intent: record_given
  examples: |
    - record [5 mg](dose) [diazepam](drug) given to [Sunil Rao](patient)
    - log [insulin glargine](drug) as administered
    - [kwame boateng](patient) had his [bisoprolol](drug)
    - gave [10ml](dose) [lactulose](drug)
    - just pushed [1.2 g](dose) of [benzylpenicillin](drug) sign it off for me
    - [Ceftriaxone](drug) went in fine, tick it
    - she's swallowed the lot, note that down
- intent: record_refused
  examples: |
    - [Hana Novak](patient) refused [sertraline](drug)
    - mark [Atorvastatin](drug) as refused
    - [mr fitz-gerald](patient) spat out his [donepezil](drug)
    - [movicol](drug) declined
    - tried three times and [yusuf demir](patient) won't touch it
    - lady on [birch unit](ward) says no way to the [heparin](drug) jab
    - he's not having any of it
- intent: report_reaction
  examples: |
    - report a reaction to [penicillin](drug)
    - [Leila Haddad](patient) had a side effect from [codeine](drug)
    - [trimethoprim](drug) gave him hives
    - [jo-anne pike](patient) came up in a rash after [500mg](dose) [naproxen](drug)
    - [teicoplanin](drug) swollen lips
    - patient in [ICU](ward) went wheezy straight after the [aspirin](drug)
    - need to do a yellow card
- intent: discharge_meds
  examples: |
    - prepare discharge medication for [Tomas Berg](patient)
    - take-home pack of [clopidogrel](drug) please
    - [nomvula dlamini](patient) goes home today and needs her tablets bagged
    - ttos for [mr abe](patient)
    - transport's coming to [stroke unit](ward), he needs [edoxaban](drug) to leave with
    - er [ines ferreira](patient) is leaving [6b](ward) can you do her going home bits
    - sort a week's supply for him to take away
- intent: human
  examples: |
    - talk to a pharmacist
    - connect me to a person
    - bleep whoever's on call
    - real human pls
    - i haven't time for a machine get me someone
    - anyone actually in the dispensary i can speak with
    - put me through
