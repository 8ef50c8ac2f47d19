nlu:
- intent: run_build
  examples: |
    - run a build on [main](branch)
    - trigger the pipeline for [api](service)
    - just pushed a fix, see if it compiles
    - kick off ci [feat/login](branch)
    - um can you start the tests for [checkout](service)
    - please launch compilation of my code
    - give it another spin
- intent: cancel_build
  examples: |
    - cancel build [4412](build_id)
    - stop the running pipeline
    - pushed the wrong commit, no point letting that finish
    - kill [#982](build_id)
    - er abort whatever's going on [develop](branch)
    - please interrupt the job
    - it's been hogging the runner for an hour, nuke it
- intent: build_status
  examples: |
    - not cancelling, is it green yet
    - what is the status of build [7710](build_id)
    - did the pipeline pass
    - waiting to merge [fix/cache](branch), are we green
    - ci done?
    - um how far along is the [search](service) job
    - compilation is finished or not yet
    - is [305](build_id) STILL queued
- intent: get_logs
  examples: |
    - don't rerun it, show me the output
    - show logs for build [1209](build_id)
    - get the job output
    - I need to see what it printed before it died
    - stack trace [worker](service)
    - uh dump the console from the [nightly](branch) run
    - give me text of the errors
    - tail [6634](build_id) plz
- intent: deploy
  examples: |
    - deploy [v2.4](version) to [staging](environment)
    - release the [billing](service) service
    - QA signed off so customers can have it now
    - ship it 2 [prod](environment)
    - um push [3.1.0](version) out to [UAT](environment)
    - please put new code on the server
    - yolo send [gateway](service) live
- intent: rollback
  examples: |
    - Revert to the previous release rather than deploying a fix
    - roll back [production](environment)
    - revert [auth](service) to [v1.9](version)
    - errors shot up after that release, we need the old one
    - undo deploy
    - er put [sandbox](environment) back how it was
    - return to before version please
    - [5.0.2](version) is a dumpster fire, back it out
- intent: current_version
  examples: |
    - Deploy's finished, which version is live?
    - which version is on [preprod](environment)
    - show the deployed release of [mailer](service)
    - not sure whether customers have my change yet
    - live sha?
    - um is [demo](environment) running [4.7](version) or something older
    - what number of release is now in server
    - whats on [qa](environment) rn
- intent: freeze_deploys
  examples: |
    - freeze deployments until [Monday](date)
    - lock [canary](environment)
    - big sale [tomorrow](date), nobody should be shipping anything
    - code freeze on
    - uh block all releases of [payments](service) for now
    - forbid to everybody the deploy
    - no more pushes to [live](environment), I mean it
- intent: unfreeze_deploys
  examples: |
    - we froze deploys earlier, open them back up
    - lift the deployment freeze
    - unlock [test](environment)
    - incident's over, people can ship again
    - code freeze off
    - um let releases of [frontend](service) through from [tonight](date)
    - permit again the deploy
    - open the floodgates
- intent: praise
  examples: |
    - good bot
    - you are great
    - wish all our tools worked this well
    - legend
    - oh wow that was slick
    - very excellent working
    - u rock
