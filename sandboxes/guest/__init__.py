"""All the code that runs inside a sandbox. Python 3.8; it imports nothing from the host.

    host ── stream ── supervisor (process 1) ── pipes ── candidate: runs one answer
      └──── stream ── supervisor (process 1) ── pipes ── judge: collects one problem's checks
                                                           └─ a fork of it runs them

Each line is a sandbox of its own, and the host relays between them. Every process is unprivileged and
under the filter in confine.py. Only a supervisor holds its stream, so an answer cannot speak for it. An
answer can replace anything in the candidate, so what comes from there is taken as a claim, never a fact.

The host sends this source down the stream when a sandbox starts, and sends the candidate none of the judge.
"""
