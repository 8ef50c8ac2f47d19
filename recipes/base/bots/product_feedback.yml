nlu:
- intent: request_feature
  examples: |
    - request a feature
    - please add [dark mode](feature)
    - my life would be easier with [bulk editing](feature)
    - um itd be cool if it had [voice notes](feature)
    - [pdf export](feature) on [ipad](platform) pls
    - I propose you make [Hindi keyboard](feature)
    - how is there still no [undo](feature)? build it
- intent: report_bug
  examples: |
    - report a bug
    - [search](feature) is broken in [4.2](version)
    - I tap save and my work disappears
    - so um on [windows](platform) the button does nothing
    - glitch [v5.0.1](version)
    - is coming error when I open [settings](feature)
    - [sync](feature) has packed up again
- intent: praise_product
  examples: |
    - I love the app
    - the new [dashboard](feature) is great
    - this saves me an hour every day
    - just um wanted to say nice work
    - [widgets](feature) r fire
    - congratulations for very beautiful program
    - you lot nailed it
- intent: dislike_change
  examples: |
    - I don't like the update
    - the old [sidebar](feature) was better
    - since [version 6](version) everything takes three more clicks
    - um the redesign is kind of ugly
    - new [icons](feature) suck
    - before was more comfortable
    - why fix what wasn't broken
- intent: upvote_idea
  examples: |
    - upvote this idea
    - add my vote to [#412](idea_id)
    - someone's already suggested [tags](feature) and I'm with them
    - yeah um me too on that one
    - +1 [IDEA-77](idea_id)
    - I support the proposal of other user
    - seconded, big time
- intent: idea_status
  examples: |
    - check the status of my suggestion
    - is [offline mode](feature) on the roadmap
    - I sent something in back in [April](date) and heard nothing
    - um did anything come of [903](idea_id)
    - [linux](platform) eta
    - the team has considered my proposal?
    - promised [last year](date), so where is it
- intent: withdraw_feedback
  examples: |
    - delete my feedback
    - withdraw post [FB-208](idea_id)
    - turns out it was my mistake so ignore what I sent
    - um can you take down my comment from [tuesday](date)
    - retract pls
    - erase the opinion I wrote
    - I was ranting, bin it
- intent: join_beta
  examples: |
    - join the beta
    - sign me up to test on [Android](platform)
    - I don't mind rough edges if I get things first
    - can i um try [7.0](version) early
    - testflight invite
    - I want be volunteer for trial versions
    - make me a guinea pig
- intent: leave_beta
  examples: |
    - leave the beta
    - return to the stable release on [Mac](platform)
    - I rely on this for work and can't risk previews now
    - um i dont want to be a tester any more
    - opt out early access
    - remove me from trial group
    - had it with half-baked builds, get me off
