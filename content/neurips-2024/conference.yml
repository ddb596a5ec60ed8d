full_name: 38th Conference on Neural Information Processing Systems
dates: 10–15 December 2024
place: Vancouver, Canada
url: https://neurips.cc/Conferences/2024
summary: So many wanted to come that places went by lottery. The Test of Time awards went to GANs and sequence-to-sequence learning.

sources:
  - NeurIPS 2024 fact sheet (December 2024)
  - name: OpenReview (metadata CC0)
    url: https://openreview.net/group?id=NeurIPS.cc/2024/Conference

attendance:
  unit: registrations
  total: 19,756
  in_person: 16,777
  virtual: 2,978
  acknowledged: All three are as the fact sheet prints them.
  note: >-
    A lottery capped the places in person. The sheet puts the changes on 2023 at +21% overall, +27%
    in person and −4% virtual; those above are computed from its counts.

history:
  - {year: 2023, place: "New Orleans, United States", format: hybrid, total: 16382, in_person: 13307, virtual: 3075}
  - {year: 2022, place: "New Orleans, United States", format: hybrid, total: 15390, in_person: 9835, virtual: 5555}
  - {year: 2021, format: virtual, total: 17091}
  - {year: 2020, format: virtual, total: 22823}
  - {year: 2019, place: "Vancouver, Canada", total: 13000}
  - {year: 2018, place: "Montreal, Canada", total: 8648}
  - {year: 2017, place: "Long Beach, United States", total: 8008}
  - {year: 2016, place: "Barcelona, Spain", total: 5231}
  - {year: 2015, place: "Montreal, Canada", total: 3852}
  - {year: 2014, place: "Montreal, Canada", total: 2581}
  - {year: 2013, place: "Lake Tahoe, United States", total: 1994}
  - {year: 2012, place: "Lake Tahoe, United States", total: 1676}
  - {year: 2011, place: "Granada, Spain", total: 1452}
  - {year: 2010, place: "Vancouver, Canada", total: 1354}

submissions:
  submitted: 17,491
  accepted: 4,497
  note: The reported total leaves out the journal track. Datasets and benchmarks had 987 submissions in 2023.
  tracks:
    Main: {submitted: 15671, accepted: 4037, rate: 25.8%}
    Datasets and benchmarks: {submitted: 1820, accepted: 460, rate: 25.3%}

reviewing:
  ethics_reviewers: 377
  flagged_for_ethics: 958
  tracks:
    Main: {reviewers: 13640, area_chairs: 1393, senior_area_chairs: 195}
    Datasets and benchmarks: {reviewers: 1844, area_chairs: 203, senior_area_chairs: 36}

figures:
  Conference tracks: 11
  Oral sessions: 69
  Submissions flagged for ethics review: 5.48%
  Flagged in 2023: 502 (3.77%)

programme:
  - name: Invited talks
    count: 7
    entries:
      - title: "The Golem vs. Stone Soup: Understanding How Children Learn Can Help Us Understand And Improve AI"
        speakers: Alison Gopnik
      - title: Toward Industrial Artificial Intelligence
        speakers: Sepp Hochreiter
      - title: "From Seeing to Doing: Ascending the Ladder of Visual Intelligence"
        speakers: Fei-Fei Li
      - title: "A Match Made in Silicon: The Co-Evolution of Systems and AI"
        speakers: Lidong Zhou
      - title: From Diffusion Models to Schrödinger Bridges
        speakers: Arnaud Doucet
      - title: Learning for Interaction and Interaction for Learning
        speakers: Danica Kragic
      - title: How to optimize what matters most?
        speakers: Rosalind Picard
  - {name: Workshops, count: 56}
  - {name: Tutorials, count: 14}
  - {name: Competitions, count: 16}
  - {name: Creative AI, count: 6}
  - {name: Socials, count: 8}
  - {name: Affinity events, count: 11}
  - name: Affinity groups
    count: 9
    entries:
      - Black in AI
      - Global South in AI
      - Indigenous in AI/ML
      - LatinX in AI
      - Muslims in ML
      - Neurodivergent Community
      - New in ML
      - Queer in AI
      - Women in ML
  - name: High school projects
    note: A new track, on the theme of machine learning for social impact.
    figures: {Submitted: 330, Spotlights: 21, Awards: 4}
  - name: Expo
    count: 58
    note: Exhibitors' talks, panels, workshops and demonstrations.

notices:
  - The venue was the Vancouver Convention Centre. The 2025 edition was announced for San Diego.
  - The papers are in the [proceedings](https://proceedings.neurips.cc/).
