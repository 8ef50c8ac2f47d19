nlu:
- intent: check_fit
  examples: |
    - does [BP-4471](part_number) fit a [Ford Focus](vehicle)
    - is this [alternator](part) compatible with a [Kia Ceed](vehicle)
    - [bosch](brand) [wipers](part) ok on [mx-5](vehicle)?
    - [0986-ab1](part_number) will go on my [land cruiser](vehicle) right
    - dont want to buy the [rack and pinion](part) and find it's wrong for a [saab 9-3](vehicle)
    - um would a [mann](brand) one suit the [dacia duster](vehicle)
    - will it bolt straight on
- intent: order_part
  examples: |
    - order a [water pump](part) for a [VW Polo](vehicle)
    - buy [NGK](brand) [spark plugs](part)
    - [w712/95](part_number), send it
    - my [hilux](vehicle) needs [discs and pads](part), [brembo](brand) if poss
    - i'll take the [clutch kit](part), put it by at [croydon](to_branch)
    - gimme a [gates](brand) [timing belt](part)
    - ring it up on my trade account
- intent: branch_transfer
  examples: |
    - transfer the [radiator](part) from [Derby](from_branch) to [Stoke-on-Trent](to_branch)
    - move [KX-220](part_number) to [Luton](to_branch)
    - get it over to [milton keynes](to_branch) from [bedford](from_branch)
    - [hull](from_branch) to [york](to_branch), [starter motor](part)
    - [isle of dogs](from_branch) has one but i can only reach [barking](to_branch)
    - [ayr](to_branch) needs the [valeo](brand) that [paisley](from_branch) is holding
    - can your van bring it to my local shop
- intent: return_part
  examples: |
    - return the [fuel filter](part) on invoice [88120](invoice)
    - I want a refund for [LR-0093](part_number)
    - [thermostat](part) wasn't needed in the end, still boxed
    - sending back [inv-773](invoice)
    - sold the [corsa](vehicle) so these [monroe](brand) [shocks](part) are no use, money back?
    - bought two [bulbs](part) by mistake take one back
    - unopened and unwanted
- intent: warranty_claim
  examples: |
    - claim warranty on a [Varta](brand) [battery](part)
    - the part on invoice [A-5519](invoice) has failed
    - [turbo](part) died already
    - [skf](brand) [wheel bearing](part) is howling after a month
    - [dn-6610](part_number) packed up on the [transit](vehicle), meant to be guaranteed
    - rubbish [coil pack](part) lasted a week i want it replaced
    - it's gone faulty inside the year
- intent: ask_price
  examples: |
    - how much is a [catalytic converter](part) for a [Prius](vehicle)
    - price of [Castrol](brand) [engine oil](part)
    - [hu-7008z](part_number) cost
    - whats a [wing mirror](part) go for these days
    - is [febi bilstein](brand) dear for an [alfa romeo giulia](vehicle)
    - uh quote me a [head gasket](part)
    - what's that with vat
- intent: cross_reference
  examples: |
    - what is the equivalent of [OC-90](part_number)
    - find a [Denso](brand) alternative to [90919-01253](part_number)
    - [1k0-615-301](part_number) is discontinued, what supersedes it
    - aftermarket for [pf48](part_number)?
    - who else makes the same [oxygen sensor](part) as [delphi](brand)
    - got the dealer code [11427566327](part_number) what's that in [mahle](brand)
    - any pattern version of it
- intent: copy_invoice
  examples: |
    - send me invoice [70042](invoice)
    - I need a receipt for the [exhaust](part)
    - accountant is chasing paperwork for [b-2218](invoice)
    - [tr/906](invoice) pdf
    - lost the slip for those [michelin](brand) [tyres](part)
    - proof of purchase for the [berlingo](vehicle) bits pls
    - email the bill again
- intent: insult
  examples: |
    - you are useless
    - stupid bot
    - thick as two planks
    - what a pile of junk u are
    - my spanner has more brains
    - honestly worst assistant ever
    - muppet
