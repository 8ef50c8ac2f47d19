nlu:
- intent: create_repo
  examples: |
    - create a repository called [ledger](repo)
    - make a new repo
    - starting something fresh and the code needs a home
    - init [ml-notes](repo)
    - um set me up an empty project named [tiny-cli](repo)
    - I want open new depository
    - spin one up for the hackathon
- intent: archive_repo
  examples: |
    - archive [old-site](repo)
    - make this repository read-only
    - nobody maintains it now but keep it for reference
    - mothball [v1-client](repo)
    - er retire that project without deleting anything
    - please conserve it frozen
    - put [flashgames](repo) out to pasture
- intent: grant_access
  examples: |
    - give [octavia](user) [write](role) access
    - add a collaborator to [backend](repo)
    - our new contractor can't see the code and should
    - invite [jmoss](user) [admin](role)
    - um let [Ravi](user) into [infra](repo)
    - permit my colleague to enter the project
    - hook [bex](user) up with perms
- intent: revoke_access
  examples: |
    - Leave the repo unarchived, just kick the contractor off it
    - remove [tkline](user) from [mobile-app](repo)
    - revoke a user's access
    - he left on Friday and can still push
    - kick [dev42](user)
    - uh [Sonia](user) shouldn't be a [maintainer](role) any more
    - forbid this person from the project
    - get that guy outta our code
- intent: open_pr
  examples: |
    - open a pull request from [feat/export](source_branch) to [main](target_branch)
    - create a PR
    - my changes are pushed and ready to be proposed
    - new mr [bugfix-12](source_branch) > [develop](target_branch)
    - um raise a draft against [release](target_branch)
    - I want propose my modifications
    - throw [wip-nav](source_branch) up as a pr
- intent: merge_pr
  examples: |
    - review's been done so land it
    - merge PR [482](pr_number)
    - merge this into [master](target_branch)
    - two approvals and checks are green, in it goes
    - squash [#91](pr_number)
    - er go ahead and land [thirty six](pr_number)
    - please integrate my changes in principal branch
    - lgtm ship it
- intent: close_pr
  examples: |
    - don't merge that, close it
    - close PR [205](pr_number) without merging
    - abandon my pull request
    - we took another approach so that one's obsolete
    - discard [#77](pr_number)
    - um forget the [retry-logic](source_branch) proposal
    - I retire my modifications, not needed
    - dead end, bin it
- intent: request_review
  examples: |
    - PR's open already, get someone to look at it
    - request a review from [Hana](user)
    - add a reviewer to [619](pr_number)
    - I'd like a second pair of eyes on this
    - ptal [gus](user)
    - uh get [Pedro](user) to look over [1033](pr_number)
    - ask somebody for control my code
    - its been sat for days, tag someone to read it
- intent: my_reviews
  examples: |
    - What's waiting on me to review? Not requesting one
    - which PRs need my review
    - list reviews assigned to me in [docs](repo)
    - got a spare half hour, is anybody waiting on me
    - review queue
    - um has [Olga](user) sent me anything to look at
    - what codes I must control today
    - who am i blocking
